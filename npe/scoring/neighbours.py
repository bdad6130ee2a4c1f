"""What the words on either side say about a possible licensor, before any tagging."""

from collections.abc import Sequence
from functools import lru_cache

from npe.english import lexicon, numbers, words
from npe.scoring.rules import Rules

EDGE = "edge"


class Neighbourhood:
    """Token `i` of a sentence, with the word classes around it."""

    __slots__ = ("after", "after_next", "before", "category", "i", "lower", "tokens", "word")

    def __init__(self, tokens: Sequence[str], lower: Sequence[str], i: int, category: str) -> None:
        self.tokens, self.lower, self.i, self.category = tokens, lower, i, category
        self.word = numbers.shape(lower[i]) if lower[i][0].isdigit() else lower[i]
        self.before = word_class(tokens[i - 1]) if i else EDGE
        self.after = word_class(tokens[i + 1]) if i + 1 < len(tokens) else EDGE
        self.after_next = word_class(tokens[i + 2]) if i + 2 < len(tokens) else EDGE


@lru_cache(maxsize=50_000)
def word_class(token: str) -> str:
    """A function word or a punctuation mark stands for itself, any other word for its tags."""
    lower = token.lower()
    if lower in (".", "?", "!"):
        return EDGE  # so that a missing full stop changes nothing
    if lower in words.FUNCTION_WORDS or not lower[:1].isalnum():
        return lower
    if lower[0].isdigit() or numbers.value(lower) is not None:
        return "number"
    stem, apostrophe, clitic = lower.partition("'")
    if apostrophe:
        return "contraction" if stem in words.FUNCTION_WORDS or clitic != "s" else "possessive"
    if token[0].isupper():
        return "name"
    return lexicon.likely_tags(lower) or ("NNS" if lower.endswith("s") else "unknown")


NEIGHBOURS = Rules[Neighbourhood]()


@NEIGHBOURS
def licensor(place: Neighbourhood) -> list[str]:
    """Some words are nearly always sites, and others seldom.
    That seat is *mine*.
    """
    return [place.category, place.word]


@NEIGHBOURS
def followed_by(place: Neighbourhood) -> list[str]:
    """She sold *six* and left.
    Against: she sold *six* pies.
    """
    return [place.after, f"{place.after} after {place.word}"]


@NEIGHBOURS
def next_word(place: Neighbourhood) -> str | None:
    """*Some* say so.
    Not: I want *some*.
    """
    return place.lower[place.i + 1] if place.after != EDGE else None


@NEIGHBOURS
def followed_by_pair(place: Neighbourhood) -> str:
    """I found *two* broken in the box.
    Against: I found *two* broken cups.
    """
    return f"{place.after}, {place.after_next[:3]}"


@NEIGHBOURS
def preceded_by(place: Neighbourhood) -> list[str]:
    """Bring your *own*.
    Against: we *own* it.
    """
    return [place.before, f"{place.before} before {place.word}"]
