"""Plain text, as one document or as one a line."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial

from npe.read.decode import Line, check_decoded, join, split_lines
from npe.read.document import Document, Part, Record, parts_by_line
from npe.request import Request
from npe.site import apply_edits


def read_whole(source: str, blocks: Iterable[str]) -> Iterator[Part]:
    text = join(blocks)
    yield Record(Document(Request(text), source, source), partial(apply_edits, text))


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
