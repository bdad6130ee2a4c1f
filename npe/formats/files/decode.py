"""Bytes to text, a block at a time, with line ends and a byte order mark left as they are."""

import codecs
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import IO

from npe.errors import NpeError

BOM = "\ufeff"
UNICODE = ("utf_8", "utf_16")
ENCODINGS = (*UNICODE, "cp1252")
BLOCK_BYTES = 1 << 16
# A byte order mark, or the first few characters past ASCII. In a longer sample, one stray byte
# would turn a UTF-8 file into Windows-1252 and garble all of it.
SAMPLE = re.compile(rb"\xff\xfe|\xfe\xff|(?:[\x80-\xff][\x80-\xbf]{0,3}){1,16}")
SAMPLE_BYTES = 64
# What `surrogateescape` leaves in place of a byte that it cannot decode.
UNDECODED = re.compile("[\udc80-\udcff]")
STRAY_BYTES = "has bytes in another encoding; save the file as UTF-8, or use --encoding"


def decode(
    stream: IO[bytes],
    encodings: Sequence[str] = ENCODINGS,
    on_choice: Callable[[str], object] = lambda encoding: None,
) -> Iterator[str]:
    """Blocks of text, in the first of the encodings that fits. `check_decoded` finds stray bytes.

    `on_choice` is told the codec that turns the text back into the same bytes. Of several
    encodings, none is chosen for a text that is all ASCII.
    """
    # A pipe is not waited on to fill a block.
    blocks = iter(partial(getattr(stream, "read1", stream.read), BLOCK_BYTES), b"")
    for block in blocks:
        if len(encodings) > 1 and block.isascii():
            yield block.decode("ascii")
            continue
        if not block[-1:].isascii():
            block += stream.readline(SAMPLE_BYTES)
        encoding = _keeping_bom(_first_to_fit(block, encodings), block)
        on_choice(encoding)
        yield from codecs.iterdecode(chain([block], blocks), encoding, error_handler(encoding))


def _first_to_fit(block: bytes, encodings: Sequence[str]) -> str:
    from charset_normalizer import from_bytes

    if len(encodings) == 1 or not (sample := SAMPLE.search(block)):
        return encodings[0]
    # With no threshold, text is never rejected for looking odd.
    matches = from_bytes(sample[0], cp_isolation=list(encodings), threshold=float("inf"))
    return min((match.encoding for match in matches), key=encodings.index, default=encodings[0])


def _keeping_bom(encoding: str, opening: bytes) -> str:
    """Python's codecs that read a byte order mark drop it, and forget the order."""
    name = codecs.lookup(encoding).name.removesuffix("-sig")
    is_big_endian = opening.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
    return f"{name}-{'be' if is_big_endian else 'le'}" if name in ("utf-16", "utf-32") else name


def extends_ascii(encoding: str) -> bool:
    return "\n".encode(encoding) == b"\n"


def error_handler(encoding: str) -> str:
    """A stray byte passes through, unless it would put all that follows out of step."""
    return "surrogateescape" if extends_ascii(encoding) else "strict"


def check_decoded(text: str) -> None:
    if not text.isascii() and UNDECODED.search(text):
        raise NpeError(STRAY_BYTES)
