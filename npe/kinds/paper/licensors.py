"""The paper's Table 1: the categories that license ellipsis, told by their tags.

Its non-licensors are what no rule here admits: other adjectives, *this* and *that*, the
articles, and the quantifiers *every* and *no*.
"""

from dataclasses import replace

from npe.english import words
from npe.kinds.nominal.licensors import Remnant, category_alone
from npe.scoring.rules import Rules
from npe.scoring.screen import TOKEN
from npe.stages import Spot, words_at
from npe.text.passage import Sentence, Word

CATEGORIES = Rules[Word]()


def every_word(sentence: Sentence) -> list[Spot]:
    """The paper has no screen: it parses every sentence and tries every word."""
    tokens = TOKEN.finditer(sentence.text)
    return [Spot(sentence, *token.span(), category="") for token in tokens if token[0][0].isalnum()]


def licensor_by_tag(spot: Spot) -> Remnant | None:
    tokens = words_at(spot)
    category = CATEGORIES.first(tokens[-1]) if tokens else None
    return Remnant(replace(spot, category=category), tokens) if category else None


@CATEGORIES
def cardinal(word: Word) -> bool:
    """I read three essays and she read *four*."""
    return word.tag == "CD"


@CATEGORIES
def ordinal(word: Word) -> bool:
    """The first try failed but the *second* worked."""
    return word.tag == "JJ" and category_alone(word.lower) == "ordinal"


@CATEGORIES
def demonstrative(word: Word) -> bool:
    """Those boots leak, so wear *these*."""
    return word.tag == "DT" and word.lower in words.DEMONSTRATIVES


@CATEGORIES
def quantifier(word: Word) -> bool:
    """I made soup; do you want *some*?"""
    return word.lower in words.QUANTIFIERS and word.tag in ("DT", "PDT", "JJ", "JJR", "JJS", "NN")


@CATEGORIES
def superlative(word: Word) -> bool:
    """Of all her books this is the *shortest*."""
    return word.tag == "JJS"


@CATEGORIES
def noun_possessive(word: Word) -> bool:
    """My bike is older than *Ana's*."""
    return word.tag == "POS"


@CATEGORIES
def pronoun_possessive(word: Word) -> bool:
    """The tagger has no one tag for these.
    Your tea is hot but *mine* is cold.
    """
    return word.tag == "PRP$" or (word.lower in words.POSSESSIVE_PRONOUNS and word.lower != "own")


@CATEGORIES
def interrogative(word: Word) -> bool:
    """There are two keys and I forget *which* fits."""
    return word.tag in ("WDT", "WP$") and word.lower != "that"
