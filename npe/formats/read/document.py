"""What a reader yields. Between them, the parts of an input hold its every character."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from npe.errors import NpeError
from npe.formats.read.lines import TOO_LONG, Line
from npe.request import Request
from npe.site import Site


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

    @property
    def text(self) -> str:
        return self.request.text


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


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A file, or the rest of one, that could not be read."""

    fault: str


Part = Record | Skipped | Unreadable


def parts_by_line(
    source: str, lines: Iterable[Line], part_of: Callable[[Line], Part]
) -> Iterator[Part]:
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
