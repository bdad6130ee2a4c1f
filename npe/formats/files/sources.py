"""Files, folders and standard input."""

import errno
import gzip
import io
import os
import select
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from stat import S_ISDIR, S_ISREG
from typing import IO, Any, cast

from npe.errors import NpeError

STDIN = "-"
GZIP_MAGIC = b"\x1f\x8b"


class CutShortError(NpeError):
    """A file breaks off before its end."""


@dataclass
class Source:
    path: Path | None
    """None for standard input."""
    folder: Path | None = None
    """The folder in which it was found, if it was not named itself."""
    bytes_read: int = 0
    is_waiting: bool = False
    """Whether its reader is now waiting for more bytes."""
    _file: IO[bytes] | None = field(default=None, init=False, repr=False, compare=False)

    @property
    def name(self) -> str:
        return str(self.path) if self.path else "<stdin>"

    @property
    def suffix(self) -> str:
        return suffix_of(self.path) if self.path else ""

    @property
    def relative_path(self) -> Path:
        """Its place within its folder, which its output takes within an output folder."""
        return (
            self.path.relative_to(self.folder or self.path.parent) if self.path else Path("stdin")
        )

    def stat(self) -> os.stat_result | None:
        try:
            return self.path.stat() if self.path else os.fstat(_stdin().fileno())
        except OSError:
            return None

    @property
    def is_pipe(self) -> bool:
        """Or a terminal or socket: anything whose writer may be waiting for an answer."""
        return (stat := self.stat()) is not None and _is_special(stat)

    def falls_silent(self, seconds: float) -> bool:
        """Whether no more comes from the open pipe within this time. Windows cannot tell."""
        if os.name != "posix" or self._file is None:
            return False
        return not select.select([self._file], [], [], seconds)[0]

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """The bytes, decompressed. A fault in reading them becomes an `NpeError`."""
        try:
            with ExitStack() as stack:
                self._file = stack.enter_context(self.path.open("rb", 0)) if self.path else _stdin()
                stream = io.BufferedReader(_Counted(self._file, self))
                is_compressed = stream.peek(2).startswith(GZIP_MAGIC)
                yield cast(IO[bytes], gzip.GzipFile(fileobj=stream)) if is_compressed else stream
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise CutShortError("the gzip file is damaged or cut short") from error
        except UnicodeError as error:
            name = getattr(error, "encoding", "encoded").upper()
            raise CutShortError(f"the {name} text is damaged or cut short") from error
        except OSError as error:
            raise NpeError(error.strerror or str(error)) from error


def _stdin() -> IO[bytes]:
    """Unbuffered, since Python aborts if it exits while a thread waits on the buffered one."""
    if sys.stdin is None:
        raise OSError(errno.EBADF, "standard input is closed")
    return cast(IO[bytes], getattr(sys.stdin.buffer, "raw", sys.stdin.buffer))


class _Counted(io.RawIOBase):
    """Counts bytes as they are read, since a pipe cannot tell its position."""

    def __init__(self, file: IO[bytes], source: Source) -> None:
        self._file = file
        self._source = source
        self._has_ended = False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        """Up to a full buffer, but a pipe is not waited on once it has given a line end."""
        data = bytearray()
        self._source.is_waiting = True
        while len(data) < len(buffer) and not self._has_ended:
            if (more := self._file.read(len(buffer) - len(data))) is None:
                select.select([self._file], [], [])  # A non-blocking pipe has nothing yet.
                continue
            self._has_ended = not more  # Asked again, a terminal would wait for a second Ctrl-D.
            data += more
            if b"\n" in more:
                break
        self._source.is_waiting = False
        buffer[: len(data)] = data
        self._source.bytes_read += len(data)
        return len(data)


def suffix_of(path: Path) -> str:
    """The extension that names the format: ".csv" for "Reviews.CSV.gz"."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def find_sources(paths: Sequence[str]) -> list[Source]:
    """The paths in the order given, with each folder's files in the order of their names."""
    sources = []
    for name in paths or [STDIN]:
        path = Path(name)
        if name == STDIN:
            sources.append(Source(None))
        elif not name:
            raise NpeError("a path is empty")
        elif os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            sources += [Source(file, path) for file in sorted(_files_under(path))]
        else:
            sources.append(Source(path))
    return sources


def _files_under(folder: Path) -> list[Path]:
    """A folder that cannot be listed counts as a file, so that reading it reports why."""
    files: list[Path] = []
    walk = os.walk(folder, onerror=lambda error: files.append(Path(error.filename)))
    for parent, folders, names in walk:
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [Path(parent, name) for name in names if not name.startswith(".")]
    # Reading a pipe or a device might never end. A broken link stays, to be reported.
    return [file for file in files if not Source(file).is_pipe]


def _is_special(stat: os.stat_result) -> bool:
    return not (S_ISREG(stat.st_mode) or S_ISDIR(stat.st_mode))
