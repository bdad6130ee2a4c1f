"""The words that can license noun phrase ellipsis, by category."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from npe.english import lexicon, numbers, words

ORDINAL_DIGITS = re.compile(r"\d+(?:st|nd|rd|th)")
CATEGORY_OF = {
    **dict.fromkeys(words.ORDINALS, "ordinal"),
    **dict.fromkeys(words.DEMONSTRATIVES, "demonstrative"),
    **dict.fromkeys(words.QUANTIFIERS, "quantifier"),
    **dict.fromkeys(words.IRREGULAR_SUPERLATIVES, "superlative"),
    **dict.fromkeys(words.POSSESSIVE_PRONOUNS, "pronoun_possessive"),
    **dict.fromkeys(words.INTERROGATIVES, "interrogative"),
}


def word_list(tokens: Sequence[str]) -> Iterator[tuple[int, str]]:
    for i, category in enumerate(map(category_alone, tokens)):
        if category is None:
            continue
        previous = tokens[i - 1] if i else ""
        if category == "adjective":
            if previous in ("most", "least"):
                yield i, "superlative"
            elif previous in words.OPENS_NOUN_PHRASE:
                yield i, category
        elif previous == "how" and tokens[i] in ("many", "much"):
            yield i, "interrogative"
        else:
            yield i, category


@lru_cache(maxsize=50_000)
def category_alone(word: str) -> str | None:
    """The category that a word would have as a licensor, whatever its neighbours."""
    if word in CATEGORY_OF:
        return CATEGORY_OF[word]
    if numbers.value(word) is not None:
        return "cardinal"
    if word.endswith(("'s", "s'")):
        stem = word.removesuffix("'s")
        if stem in ("one", "other") or stem in words.POSSESSIVE_PRONOUNS:
            return category_alone(stem)  # "Mine's cold"
        return None if stem in words.NEVER_POSSESSORS else "noun_possessive"
    last = word.rpartition("-")[2]
    if last in words.ORDINALS or ORDINAL_DIGITS.fullmatch(word):
        return "ordinal"
    tags = lexicon.likely_tags(last)
    if "JJS" in tags or (not tags and last.endswith("iest")):
        return "superlative"
    return "adjective" if "JJ" in tags else None
