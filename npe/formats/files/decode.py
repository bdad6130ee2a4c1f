"""Bytes to text, a block at a time, with line ends left as they are."""

import codecs
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import IO

from npe.errors import NpeError
from npe.request import MAX_CHARACTERS

BOM = "\ufeff"
UNICODE = ("utf_8", "utf_16")
ENCODINGS = (*UNICODE, "cp1252")
BLOCK_BYTES = 1 << 16
# A block up to the end of its first word that is not ASCII. In a longer sample, one stray byte
# would turn a UTF-8 file into Windows-1252 and garble all of it.
SAMPLE = re.compile(rb"(?s)[\0-\x7f]*+(?:..)*?[\0-\x7f]{2}|.*")
# What `surrogateescape` leaves in place of a byte that it cannot decode.
UNDECODED = re.compile("[\udc80-\udcff]")
STRAY_BYTES = "has bytes in another encoding; save the file as UTF-8"


def decode(stream: IO[bytes], encodings: Sequence[str] = ENCODINGS) -> Iterator[str]:
    """Blocks of text. A byte order mark is kept, and `check_decoded` finds undecodable bytes."""
    blocks = _blocks(stream)
    for block in blocks:
        if block.isascii():  # fits every encoding, so the choice can wait
            yield block.decode("ascii")
            continue
        encoding = _encoding_of(block, encodings)
        texts = codecs.iterdecode(chain([block], blocks), encoding, "surrogateescape")
        yield (BOM if encoding == "utf_16" else "") + next(texts, "")
        yield from texts


def _encoding_of(block: bytes, encodings: Sequence[str]) -> str:
    from charset_normalizer import from_bytes

    sample = next(SAMPLE.finditer(block))[0]
    # With no threshold, text is never rejected for looking odd.
    matches = from_bytes(
        sample, cp_isolation=list(encodings), threshold=float("inf"), preemptive_behaviour=False
    )
    return min((match.encoding for match in matches), key=encodings.index, default=encodings[0])


def _blocks(stream: IO[bytes]) -> Iterator[bytes]:
    """Each ends on a line end or two ASCII bytes, so between characters in any of the encodings."""
    read = getattr(stream, "read1", stream.read)  # A pipe is not waited on to fill a block.
    while block := bytearray(read(BLOCK_BYTES)):
        while (
            not (block[-2:].isascii() or block.endswith(b"\n")) and len(block) < 4 * MAX_CHARACTERS
        ):
            if not (more := read(1024)):
                break
            block += more
        yield bytes(block)


def check_decoded(text: str) -> None:
    if not text.isascii() and UNDECODED.search(text):
        raise NpeError(STRAY_BYTES)
