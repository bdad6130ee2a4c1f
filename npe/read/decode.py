"""Bytes to text, a block at a time, with line ends left as they are."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import IO, NamedTuple

from npe.errors import NpeError
from npe.request import MAX_CHARACTERS

BOM = "\ufeff"
UNICODE = ("utf_8", "utf_16")
ENCODINGS = (*UNICODE, "cp1252")
BLOCK_BYTES = 1 << 16
TOO_LONG = f"longer than the limit of {MAX_CHARACTERS:,} characters for one document"
# What `surrogateescape` leaves in place of a byte that it cannot decode.
UNDECODED = re.compile("[\udc80-\udcff]")


class Line(NamedTuple):
    """A line with its end. One past the limit comes in parts, which share a number."""

    number: int
    text: str
    is_too_long: bool = False


def decode(stream: IO[bytes], encodings: Sequence[str] = ENCODINGS) -> Iterator[str]:
    """Blocks of text. A byte order mark is kept, and `check_decoded` finds undecodable bytes."""
    decoder = io.IncrementalNewlineDecoder(None, translate=False)
    for number, text in enumerate(_decoded(_blocks(stream), encodings)):
        if number == 0 and "\0" in text:
            raise NpeError(
                "a binary file (it has NUL bytes); save it as plain text or CSV, in UTF-8"
            )
        yield decoder.decode(text)
    yield decoder.decode("", final=True)


def _decoded(blocks: Iterator[bytes], encodings: Sequence[str]) -> Iterator[str]:
    """ASCII fits every encoding, so the first block that is not ASCII decides."""
    for block in blocks:
        if block.isascii():
            yield block.decode("ascii")
            continue
        encoding = _encoding_of(block, encodings)
        texts = codecs.iterdecode(chain([block], blocks), encoding, "surrogateescape")
        yield (BOM if encoding == "utf_16" else "") + next(texts, "")
        yield from texts


def _encoding_of(sample: bytes, encodings: Sequence[str]) -> str:
    from charset_normalizer import from_bytes

    # With no threshold, text is never rejected for looking odd.
    matches = from_bytes(
        sample, cp_isolation=list(encodings), threshold=float("inf"), preemptive_behaviour=False
    )
    return min((match.encoding for match in matches), key=encodings.index, default=encodings[0])


def _blocks(stream: IO[bytes]) -> Iterator[bytes]:
    """Each ends on two ASCII bytes, and so between characters in any of the encodings."""
    while block := bytearray(stream.read(BLOCK_BYTES)):
        while not block[-2:].isascii() and len(block) < 4 * MAX_CHARACTERS:
            if not (more := stream.read(1024)):
                break
            block += more
        yield bytes(block)


def check_decoded(text: str, encodings: str = "UTF-8, UTF-16 or Windows-1252") -> None:
    if not text.isascii() and UNDECODED.search(text):
        raise NpeError(f"has bytes that are not {encodings}; save it as UTF-8")


def split_bom(blocks: Iterator[str]) -> tuple[str, Iterator[str]]:
    """The byte order mark, if there is one, and the text after it."""
    first = next(blocks, "")
    return BOM if first.startswith(BOM) else "", chain([first.removeprefix(BOM)], blocks)


def join(blocks: Iterable[str]) -> str:
    """The whole text, refused as soon as it passes the limit."""
    parts, size = [], 0
    for block in blocks:
        parts.append(block)
        size += len(block)
        if size > MAX_CHARACTERS:
            raise NpeError(f"{TOO_LONG}; split it, or use --lines")
    text = "".join(parts)
    check_decoded(text)
    return text


def read_text(stream: IO[bytes]) -> str:
    """The whole text, without a byte order mark."""
    return join(decode(stream)).removeprefix(BOM)


def split_lines(blocks: Iterable[str]) -> Iterator[Line]:
    """Lines end at LF, CRLF or CR, and at nothing else."""
    number, size = 1, 0
    parts: list[str] = []
    for block in blocks:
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
