"""A text to analyse, and its division into pieces of bounded size."""

import math
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any, cast

from npe.errors import NpeError
from npe.text import OVERLAP
from npe.text.turns import Message, Turn, is_message, latest_turns, other_party, speaker_of, text_of
from npe.text.verbatim import overlapping, verbatim_spans

MAX_CHARACTERS = 50_000_000
PIECE_CHARACTERS = 50_000

Context = str | Message | Sequence[str | Message | Turn]


@dataclass(frozen=True, slots=True)
class Request:
    """A text, with the earlier turns that may supply antecedents and a prior over readings."""

    text: str
    context: Context | None = None
    """Held as its latest turns, so the caller's list may go on growing."""
    salience: Mapping[str, float] | None = None
    speaker: str | None = None
    """By default, the other party than that of the last turn."""
    start: int = 0
    """The text before this has been analysed already, and only supplies antecedents."""
    protected: Sequence[range] = ()
    """Spans that the text's format marks as code, in which nothing may be rewritten."""

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise NpeError(f"text must be a string, not {type(self.text).__name__}")
        if len(self.text) > MAX_CHARACTERS:
            raise NpeError(f"a text may have at most {MAX_CHARACTERS:,} characters; split it")
        if self.context is not None:
            object.__setattr__(self, "context", latest_turns(self.context))
        if self.salience is not None:
            check_weights("salience", self.salience)

    @property
    def turns(self) -> Sequence[Turn]:
        return cast("Sequence[Turn]", self.context or ())

    def pieces(self) -> Iterator["Piece"]:
        """At least one piece. The cuts depend on the text alone, so results never vary."""
        protected = verbatim_spans(self.text, self.protected)
        speaker = self.speaker or other_party(self.turns)
        for start in range(self.start, max(len(self.text), self.start + 1), PIECE_CHARACTERS):
            end = start + PIECE_CHARACTERS
            offset = line_start_before(self.text, start - OVERLAP)
            turns = () if offset else self.turns
            window = self.text[offset : end + OVERLAP]
            owns = range(start, end)
            spans = overlapping(protected, owns)
            yield Piece(window, offset, owns, turns, self.salience, spans, speaker)


@dataclass(frozen=True, slots=True)
class Piece:
    """A window on a text. It reports the sites that start within `owns`."""

    text: str
    offset: int
    owns: range
    turns: Sequence[Turn]
    salience: Mapping[str, float] | None
    protected: Sequence[range] = ()
    """Spans of the whole text, in order, in which nothing may be rewritten."""
    speaker: str | None = None


def request_of(record: Mapping[str, Any], key: str = "text") -> Request:
    """For a chat message or a record with a text. Either may have "context" and "salience"."""
    if key not in record and not is_message(record):
        raise NpeError(f"no key {key!r}; the keys are {', '.join(map(repr, record)) or 'none'}")
    text = record[key] if key in record else text_of(record)
    return Request(text, record.get("context"), record.get("salience"), speaker_of(record))


def line_start_before(text: str, position: int) -> int:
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
