"""What the networks are asked about a licensor, as plain numbers."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from npe import stages
from npe.english import inflect
from npe.kinds.nominal.antecedents import exophora
from npe.kinds.nominal.licensors import Remnant
from npe.neural.prompts import CLOZE_REACH, PLAIN_REACH, Window
from npe.neural.vocabulary import MASK, Tokens, Vocabulary
from npe.syntax.casing import cased

SORTS = ("in the window", "beyond the window", *exophora.CLASSES)


class Doubt(NamedTuple):
    """Is the licensor in focus a site?"""

    tokens: Tokens
    by_rules: float
    """The rules' logit."""


class Candidate(NamedTuple):
    sort: int
    """An index into SORTS."""
    token: int = 0
    singular: int = 0
    """The noun's first piece. For a word seen in the text, the other pieces all but follow."""
    plural: int = 0
    is_split: bool = False


class Cloze(NamedTuple):
    """Which candidate belongs where the mask is?"""

    tokens: Tokens
    by_rules: Sequence[float]
    """The rules' log probability of each candidate."""
    candidates: Sequence[Candidate]


def doubt(site: Remnant, score: float, vocabulary: Vocabulary) -> Doubt:
    tokens = vocabulary.tokens(Window(site, PLAIN_REACH).plain())
    return Doubt(tokens, math.log(score / (1 - score)))


def cloze(
    site: Remnant,
    options: Sequence[stages.Candidate],
    by_rules: Sequence[float],
    vocabulary: Vocabulary,
) -> Cloze:
    window = Window(site, CLOZE_REACH)
    tokens = vocabulary.tokens(window.cloze(), MASK)

    def candidate(option: stages.Candidate) -> Candidate:
        if not option.phrase:
            return Candidate(SORTS.index(option.key))
        noun = option.phrase.head
        place = window.place_of(noun)
        token = 0 if place is None else bisect_right(tokens.ends, place) % len(tokens.ends)
        forms = [option.key, inflect.form(option.key, "NNS")]
        if cased(noun).istitle():
            forms = [form.capitalize() for form in forms]
        singular, plural = map(vocabulary.pieces, forms)
        return Candidate(int(token == 0), token, singular[0], plural[0], len(singular) > 1)

    return Cloze(tokens, by_rules, [candidate(option) for option in options])
