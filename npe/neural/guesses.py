"""Nouns for a gap that has no antecedent in the text."""

from collections.abc import Mapping

from npe.english import lexicon
from npe.kinds.nominal.antecedents.candidates import NOT_ANTECEDENTS

MIN_PROBABILITY = 0.03
MAX_GUESSES = 5


def likely_nouns(pieces: Mapping[str, float]) -> list[tuple[str, float]]:
    """The common nouns among the model's likeliest word pieces, in the same order."""
    words = [(piece[1:], p) for piece, p in pieces.items() if piece.startswith(" ")]
    return [(word, p) for word, p in words if p >= MIN_PROBABILITY and _is_noun(word)][:MAX_GUESSES]


def _is_noun(word: str) -> bool:
    is_word = word.isalpha() and word.islower() and len(word) > 1
    is_noun = word == "people" or lexicon.likely_tags(word).startswith("NN")
    return is_word and is_noun and word not in NOT_ANTECEDENTS
