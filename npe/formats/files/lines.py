"""Blocks of text as lines or as one text, within the limit on a document's size."""

import io
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from npe.errors import NpeError
from npe.request import MAX_CHARACTERS

TOO_LONG = f"longer than the limit of {MAX_CHARACTERS:,} characters for one document"


class Line(NamedTuple):
    """A line with its end. One past the limit comes in parts, which share a number."""

    number: int
    text: str
    is_too_long: bool = False


def join(blocks: Iterable[str]) -> str:
    """The whole text, refused as soon as it passes the limit."""
    parts, size = [], 0
    for block in blocks:
        parts.append(block)
        size += len(block)
        if size > MAX_CHARACTERS:
            raise NpeError(f"{TOO_LONG}; split it, or use --lines")
    return "".join(parts)


def split_lines(blocks: Iterable[str]) -> Iterator[Line]:
    """Lines end at LF, CRLF or CR, and at nothing else."""
    number, size = 1, 0
    parts: list[str] = []
    for block in _with_whole_line_ends(blocks):
        for part in io.StringIO(block, newline=""):
            parts.append(part)
            size += len(part)
            has_ended = part.endswith(("\n", "\r"))
            if has_ended or size > MAX_CHARACTERS:
                yield Line(number, "".join(parts), size > MAX_CHARACTERS)
                parts = []
            if has_ended:
                number, size = number + 1, 0
    if parts:
        yield Line(number, "".join(parts))


def _with_whole_line_ends(blocks: Iterable[str]) -> Iterator[str]:
    """No block ends between a CR and its LF."""
    decoder = io.IncrementalNewlineDecoder(None, translate=False)
    yield from map(decoder.decode, blocks)
    yield decoder.decode("", final=True)
