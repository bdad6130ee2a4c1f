"""Plain text, as one document or as one a line."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial

from npe.formats.read.decode import STRAY_BYTES, UNDECODED, check_decoded
from npe.formats.read.document import Document, Part, Record, Skipped, parts_by_line
from npe.formats.read.lines import Line, join, split_lines
from npe.request import Request
from npe.site import apply_edits


def read_whole(source: str, blocks: Iterable[str]) -> Iterator[Part]:
    """A stray byte is reported, but does not cost the whole book."""
    text = saved = join(blocks)
    if not text.isascii() and UNDECODED.search(text):
        first = next(line for line in split_lines([text]) if UNDECODED.search(line.text))
        yield Skipped("", f"{source}:{first.number}: {STRAY_BYTES}")
        text = UNDECODED.sub("\N{REPLACEMENT CHARACTER}", text)
    yield Record(Document(Request(text), source, source), partial(apply_edits, saved))


def read_lines(source: str, blocks: Iterable[str], context_lines: int) -> Iterator[Part]:
    """A blank line is a document too, so output stays aligned. No context reaches across it."""
    earlier: deque[str] = deque(maxlen=context_lines)

    def record_of(line: Line) -> Record:
        check_decoded(line.text)
        text = line.text.rstrip("\r\n")
        document = Document(Request(text, tuple(earlier)), source, line.number, {}, line.number)
        if text.strip():
            earlier.append(text)
        else:
            earlier.clear()
        return Record(document, partial(apply_edits, line.text))

    return parts_by_line(source, split_lines(blocks), record_of)
