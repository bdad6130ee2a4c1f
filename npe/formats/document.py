"""What a reader yields. Between them, the parts of an input hold its every character."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from npe.errors import NpeError
from npe.formats.files.lines import TOO_LONG, Line
from npe.request import Request
from npe.site import Site


class Unit(NamedTuple):
    """An utterance, sentence or cue that the format marks. It lasts until the next one starts."""

    start: int
    """In the document's text."""
    speaker: str | None = None
    id: str | None = None
    """Such as a sentence's id or a cue's time."""


@dataclass(frozen=True, slots=True)
class Document:
    """A text to analyse, and where it came from."""

    request: Request
    source: str | None
    id: Any
    """Its own id; failing that the number of its line or row, or the name of its file."""
    meta: Mapping[str, Any] = field(default_factory=dict)
    first_line: int | None = 1
    """The line of the file on which the text starts; None for a field of a record."""
    units: Sequence[Unit] = ()
    """In the order of the text."""

    @property
    def text(self) -> str:
        return self.request.text

    def turn(self, position: int) -> str:
        """The text of the turn of context that an antecedent's `turn` names."""
        return next(turn.text for turn in self.request.turns if turn.position == position)

    def labels_at(self, offset: int) -> dict[str, str]:
        """The `speaker` and `unit` of a place in the text, where the format has them."""
        index = bisect_right(self.units, offset, key=lambda unit: unit.start)
        unit = self.units[index - 1] if index else Unit(0)
        labels = {"speaker": unit.speaker, "unit": unit.id}
        return {name: label for name, label in labels.items() if label is not None}


@dataclass(frozen=True, slots=True)
class Record:
    """A document as its file spells it."""

    document: Document
    rewrite: Callable[[Sequence[Site]], str]
    """The record with the sites' edits made, and every other character as it was."""


@dataclass(frozen=True, slots=True)
class Skipped:
    """What holds no document: a header, a blank line, or a line that has a `fault`."""

    raw: str
    fault: str | None = None
    encoding: str | None = None
    """The codec that writes this part and those after it as they were. Before one, all is ASCII."""


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A file, or the rest of one, that could not be read."""

    fault: str
    is_cut_short: bool = False


Part = Record | Skipped | Unreadable
T = TypeVar("T")


def parts_by_line(
    source: str, lines: Iterable[Line], part_of: Callable[[Line], T]
) -> Iterator[T | Skipped]:
    """A part for each line, so that a broken one costs no others."""
    refused = 0
    for line in lines:
        try:
            if line.is_too_long:
                raise NpeError(TOO_LONG)
            yield part_of(line)
        except NpeError as error:
            is_news = line.number != refused
            yield Skipped(line.text, f"{source}:{line.number}: {error}" if is_news else None)
            refused = line.number
