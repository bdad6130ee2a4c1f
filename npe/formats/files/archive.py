"""ZIP archives, such as .docx, within a limit on what they unpack to."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, TYPE_CHECKING

from npe.errors import NpeError

if TYPE_CHECKING:
    from zipfile import ZipFile

MAX_BYTES = 200_000_000
TOO_LARGE = f"unpacks to more than the limit of {MAX_BYTES // 10**6} MB; split it"


@contextmanager
def open_archive(stream: IO[bytes]) -> Iterator["ZipFile"]:
    """`zipfile` unpacks no more than a member declares, so the sizes can be trusted."""
    from zipfile import BadZipFile, ZipFile

    content = stream.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise NpeError(TOO_LARGE)
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise NpeError(TOO_LARGE)
            yield archive
    except NpeError:
        raise
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error) as error:
        raise NpeError("is damaged, has a password, or is not what its name says") from error
