"""What a reader yields. Between them, the parts of an input hold its every character."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from npe.errors import NpeError
from npe.formats.files.decode import STRAY_BYTES, UNDECODED
from npe.formats.files.lines import TOO_LONG, Line, join
from npe.formats.options import ReadOptions
from npe.formats.origin import Origin
from npe.request import Request
from npe.site import Site
from npe.text.code import line_at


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
    origin: Origin | None = None
    """Where the text lies in its file, if it was taken out of markup."""

    @property
    def text(self) -> str:
        return self.request.text

    def turn(self, position: int) -> str:
        """The text of the turn of context that an antecedent's `turn` names."""
        return next(turn.text for turn in self.request.turns if turn.position == position)

    def as_saved(self, site: Site) -> Site:
        """The site with the offsets that users are given: those of the file, markup and all."""
        return self.origin.site(site) if self.origin else site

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


ReadBlocks = Callable[[str, Iterable[str], ReadOptions], Iterable[Part]]
"""Takes the source's name, and its text in blocks."""
ReadWhole = Callable[[str, str, str, ReadOptions], Iterable[Part]]
"""Takes the source's name, its text, and the same with any stray bytes still in place."""


def whole(read: ReadWhole) -> ReadBlocks:
    """A stray byte is reported, but does not cost the whole book."""

    def read_blocks(source: str, blocks: Iterable[str], options: ReadOptions) -> Iterator[Part]:
        text = saved = join(blocks)
        if not text.isascii() and (stray := UNDECODED.search(text)):
            yield Skipped("", f"{source}:{line_at(text, stray.start())}: {STRAY_BYTES}")
            text = UNDECODED.sub("\N{REPLACEMENT CHARACTER}", text)
        yield from read(source, text, saved, options)

    return read_blocks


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
