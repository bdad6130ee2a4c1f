"""Bare *one* either counts ("she has only one") or is the pronoun for *a* ("have you got one?")."""

from npe import syntax
from npe.english import numbers, words
from npe.kinds.nominal.fill.number import is_plural
from npe.kinds.nominal.licensors import Remnant
from npe.stages import Wordings
from npe.text.passage import Word

OF_QUANTITY = words.word_set("only just exactly almost except save least")
DISTRIBUTIVE = words.word_set("each per apiece or")
RELATIVES = words.word_set("that which who whose where")


def means_article(site: Remnant, noun: Word, wordings: Wordings) -> bool:
    """A firm rule decides first, then a model's judgement if there is one, then the likelier."""
    if _stresses_number(site):
        return False
    if _repeats_indefinite(site, noun):
        return True
    if wordings:
        return wordings.get("article", 0.0) > wordings.get("insert", 0.0)
    return not _seems_to_count(site, noun)


def takes_either(site: Remnant, noun: Word) -> bool:
    """I found five flights. There is *one* at noon: "a flight" and "one flight" say the same."""
    is_presented = site.frame.role == "existential" or site.frame.predicate == "find"
    return is_presented and _is_one_of_several(noun) and not _stresses_number(site)


def _stresses_number(site: Remnant) -> bool:
    """She has only *one*; *one* each; more than *one*."""
    before = site.first.before
    if site.after.lower in RELATIVES and before.lower != "only":
        return False
    is_compared = before.lower == "than" and before.before.lower in ("more", "less", "fewer")
    is_rate = site.after.lower == "a" and syntax.is_noun(site.after.after)  # one a day
    is_floated = before.before.lower == "only" and syntax.is_verb(before)
    is_marked = before.lower in OF_QUANTITY or site.after.lower in DISTRIBUTIVE
    return is_marked or is_compared or is_rate or is_floated


def _repeats_indefinite(site: Remnant, noun: Word) -> bool:
    """Shall I book a taxi? I don't need *one*."""
    is_indefinite = noun.child("det").lower in ("a", "an") and not _is_asked_how_many(noun)
    return is_indefinite and site.frame.role == "object"


def _seems_to_count(site: Remnant, noun: Word) -> bool:
    if _is_asked_how_many(noun) or (
        site.before.lower in ("not", "but") and syntax.is_punctuation(site.after)
    ):
        return True
    if is_plural(noun) and _is_contrasted(site):
        return True
    role, before = site.frame.role, site.first.before
    if site.after.lower in RELATIVES:
        return _numeral_of(noun) > 1 and role != "object"
    if before.lower == "for" and syntax.is_punctuation(site.after) and is_plural(noun):
        return True
    if role == "subject":
        return before.lower not in ("if", "when", "where") and noun.child("det").lower not in (
            "a",
            "an",
        )
    if role in ("object", "oblique", "predicate", "existential", "fragment"):
        return _numeral_of(noun) > 0
    return is_plural(noun) or _numeral_of(noun) > 0


def _is_contrasted(site: Remnant) -> bool:
    """*One* is red, the other blue; *one* for Ana and one for Ben."""
    return any(
        word.lower in ("one", "other", "another")
        and word is not site.word
        and not syntax.is_noun(word.after)
        and word.before.tag not in ("JJ", "WDT")
        and word.before.lower not in ("this", "that", "any", "each", "no")
        for word in (*site.word.preceding(8), *site.word.following(12))
    )


def _is_one_of_several(noun: Word) -> bool:
    return is_plural(noun) and not _is_asked_how_many(noun)


def _is_asked_how_many(noun: Word) -> bool:
    return any(word.lower == "many" and word.before.lower == "how" for word in noun.preceding(3))


def _numeral_of(noun: Word) -> float:
    """How many of the noun the text speaks of; 0 if it does not say."""
    if any(child.lower in ("several", "both") for child in noun.children):
        return 2
    return numbers.value(syntax.numeral_of(noun).lower) or 0
