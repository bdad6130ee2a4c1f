"""Giving sentences their words, tags and dependencies."""

from collections.abc import Iterable
from typing import Protocol

from npe.text.passage import Sentence


class Parser(Protocol):
    def parse(self, sentences: Iterable[Sentence]) -> None:
        """Set the words of those sentences that have none yet."""


def unparsed(sentences: Iterable[Sentence]) -> list[Sentence]:
    return [sentence for sentence in dict.fromkeys(sentences) if not sentence.words]
