"""How much of its antecedent a nominal fill repeats."""

from npe import syntax
from npe.english import inflect, lexicon, words
from npe.english.idioms import LEXICAL_COMPOUNDS
from npe.kinds.nominal.licensors import Remnant
from npe.stages import Phrase
from npe.text.passage import Word

# These ask whether more of the same sort exist, so the sort has to be named in full.
EXISTENTIAL = words.word_set("any many few more none some another one others")
SEXES = words.word_set("female male")


def repeated(site: Remnant, phrase: Phrase) -> Phrase:
    """The head noun, with those of the words before it that the gap is sure to share."""
    first = phrase.whole_head.first
    if f"{first.before.lower} {inflect.lemma(phrase.head.lower)}" in LEXICAL_COMPOUNDS:
        first = first.before
    elif _shares_compound(site, phrase):
        first = phrase.first
    if adjective := _needed_adjective(site, phrase.first.before):
        first = adjective
    return Phrase(phrase.head, first, phrase.last)


def _shares_compound(site: Remnant, phrase: Phrase) -> bool:
    """Two train tickets and three *train* tickets; but a rock song and that *song*."""
    head = phrase.whole_head.first
    modifiers = phrase.words[: head.i - phrase.first.i]
    if phrase.head.tag == "NNP" and not lexicon.likely_tags(phrase.head.lower):
        return True  # No common noun can be taken out of "a Jack Daniels".
    if len(modifiers) != 1:
        return False  # A longer string describes one thing, and seldom names a sort.
    [modifier] = modifiers
    if syntax.is_capitalised(modifier) and not modifier.text.isupper():
        return False  # A name picks out the antecedent: the Boston flight.
    is_restricted = site.form == "those" and site.after.tag in ("IN", "WP", "WDT", "VBN")
    if is_restricted or site.category in ("one", "adjective", "superlative"):
        # Their own modifier takes its place, unless it is the object of the head: a tin opener.
        return inflect.lemma(head.lower).endswith("er") and site.opening is site.first
    # In "big game hunters" and "cattle and sheep farms" it may belong with the words before it.
    before = modifier.before
    is_coordinated = before.tag == "CC" and syntax.is_noun(before.before)
    return not (is_coordinated or before.tag in ("JJ", "NN", "VBG", "VBN") or modifier.tag == "CD")


def _needed_adjective(site: Remnant, word: Word) -> Word | None:
    """The first word of an adjective without which the sense would change."""
    if word.lower in ("favorite", "favourite"):
        return word if site.category.endswith("possessive") or _is_bare_one(site) else None
    is_bare = site.category != "one" or site.form == "others"
    if not (
        (site.form in EXISTENTIAL and is_bare) or site.first.before.lower in ("only", "another")
    ):
        return None
    if word.lower.endswith("ed") and word.before.lower in ("left", "right"):
        return word.before
    if word.lower.endswith("ed") and syntax.is_hyphen(word.before):
        return word.before.before  # any blue-eyed cats
    if site.form == "any" and word.dep == "amod" and word.tag in ("JJ", "VBN"):
        is_compared = site.before.lower in ("than", "as", "to")
        return None if is_compared or word.lower in words.QUANTIFIERS else word
    return word if word.lower in SEXES else None


def _is_bare_one(site: Remnant) -> bool:
    return site.category == "cardinal" and site.form == "one"
