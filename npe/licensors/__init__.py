"""Anchoring a possible licensor in the parse."""

from npe.screen import Spot
from npe.text.passage import Word


class Licensor:
    """The last word before a possible gap. `start` and `end` index the sentence's text."""

    def __init__(self, spot: Spot, word: Word) -> None:
        self.sentence = spot.sentence
        self.start = spot.start
        self.end = spot.end
        self.category = spot.category
        self.word = word
        """The token that the gap follows."""


def words_at(spot: Spot) -> list[Word]:
    """The parser may split what the screen took for one word, as in *Ana's* or *twenty-five*."""
    return [w for w in spot.sentence.words if w.start < spot.end and w.end > spot.start]
