"""Descriptions of a word that the cues of every kind share."""

from npe.scoring.neighbours import EDGE
from npe.text.passage import Word


def spelling(word: Word) -> str:
    return EDGE if word.lower in ("", ".", "?", "!") else word.lower


def tag(word: Word) -> str:
    return EDGE if word.tag in ("", ".") else word.tag
