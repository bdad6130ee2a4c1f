"""A text to analyse, and its division into pieces of bounded size."""

import math
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real

from npe.errors import NpeError
from npe.text import OVERLAP
from npe.text.verbatim import overlapping, verbatim_spans

MAX_CHARACTERS = 50_000_000
PIECE_CHARACTERS = 50_000


@dataclass(frozen=True, slots=True)
class Request:
    """A text, with the earlier turns that may supply antecedents and a prior over readings."""

    text: str
    context: str | Sequence[str] | None = None
    salience: Mapping[str, float] | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise NpeError(f"text must be a string, not {type(self.text).__name__}")
        if len(self.text) > MAX_CHARACTERS:
            raise NpeError(f"a text may have at most {MAX_CHARACTERS:,} characters; split it")
        if not isinstance(self.turns, Sequence) or not all(isinstance(t, str) for t in self.turns):
            raise NpeError("context must be a string or a list of strings")
        if self.salience is not None:
            check_weights("salience", self.salience)

    @property
    def turns(self) -> Sequence[str]:
        if self.context is None:
            return ()
        return (self.context,) if isinstance(self.context, str) else self.context

    def pieces(self) -> Iterator["Piece"]:
        """At least one piece. The cuts depend on the text alone, so results never vary."""
        protected = verbatim_spans(self.text)
        for start in range(0, len(self.text) or 1, PIECE_CHARACTERS):
            end = start + PIECE_CHARACTERS
            offset = _line_start_before(self.text, start - OVERLAP)
            turns = () if offset else self.turns
            window = self.text[offset : end + OVERLAP]
            owns = range(start, end)
            yield Piece(window, offset, owns, turns, self.salience, overlapping(protected, owns))


@dataclass(frozen=True, slots=True)
class Piece:
    """A window on a text. It reports the sites that start within `owns`."""

    text: str
    offset: int
    owns: range
    turns: Sequence[str]
    salience: Mapping[str, float] | None
    protected: Sequence[range] = ()
    """Spans of the whole text, in order, in which nothing may be rewritten."""


def _line_start_before(text: str, position: int) -> int:
    """A window that opened inside a line or a word would be read differently."""
    if position <= 0:
        return 0
    earliest = max(0, position - OVERLAP)
    breaks = (text.rfind(mark, earliest, position) for mark in ("\n\n", "\n\r\n", "\n", ". ", " "))
    return next((found + 1 for found in breaks if found >= 0), position)


def check_weights(name: str, weights: Mapping[str, float]) -> None:
    """Refuse anything but a mapping from readings to numbers that can be normalised."""
    if not isinstance(weights, Mapping):
        raise NpeError(f'{name} must map readings to numbers, as in {{"pen": 0.2, "pencil": 0.8}}')
    for reading, weight in weights.items():
        if not isinstance(reading, str) or not reading.strip():
            raise NpeError(f"each key of {name} must be the words of a reading, not {reading!r}")
        is_number = isinstance(weight, Real) and not isinstance(weight, bool)
        if not (is_number and 0 <= weight < math.inf and int(weight) <= sys.float_info.max):
            raise NpeError(
                f"{name} of {reading!r} must be a finite number, 0 or more, not {weight!r}"
            )
    if not any(weights.values()):
        raise NpeError(f"{name} needs at least one reading with a number above 0")
