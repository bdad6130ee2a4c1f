"""Where output goes: to standard output, or to a file that appears whole or not at all."""

import gzip
import io
import os
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from stat import S_ISREG
from tempfile import TemporaryDirectory
from typing import IO

from npe.errors import NpeError
from npe.formats.files.sources import Source


class Inputs:
    """The files being read, under whatever names or links they are later met."""

    def __init__(self, sources: Iterable[Source]) -> None:
        stats = (source.stat() for source in sources)
        self._files = {(stat.st_dev, stat.st_ino) for stat in stats if stat}

    def protect(self, output: Path | None) -> None:
        """Refuse an output that is one of them. None is standard output."""
        try:
            stat = output.stat() if output else os.fstat(sys.stdout.fileno())
        except OSError:
            return
        if S_ISREG(stat.st_mode) and (stat.st_dev, stat.st_ino) in self._files:
            name = output or "the file that receives the output"
            raise NpeError(f"{name} is also an input; write somewhere else")


@contextmanager
def open_output(path: Path | None, errors: str = "backslashreplace") -> Iterator[IO[str]]:
    """A UTF-8 stream that leaves line ends alone. None is standard output."""
    if path is None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors=errors, newline="")
        yield sys.stdout
        sys.stdout.flush()
        return
    with atomic(path) as draft, draft.open("wb") as file:
        binary = gzip.GzipFile(path.name, "wb", 6, file, 0) if path.suffix == ".gz" else file
        with io.TextIOWrapper(binary, "utf-8", errors, newline="") as stream:
            yield stream


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """A draft to write, which takes the place of `path` if nothing is raised."""
    if path.is_dir():
        raise NpeError(f"{path} is a folder; name a file to write")
    if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
        yield path
        return
    if path.exists() and not os.access(path, os.W_OK):
        raise NpeError(f"cannot write {path}: it is read-only")
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".npe-{secrets.token_hex(6)}{path.suffix}")
    try:
        draft.touch(exist_ok=False)
    except OSError as error:
        raise NpeError(f"cannot write {path}: {error.strerror}") from error
    try:
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        yield draft
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """A draft folder, whose contents move into `path` if nothing is raised."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise NpeError(f"{path} is not an empty folder; name a new one, so that nothing is lost")
    path.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".npe-", dir=path) as draft:
        yield Path(draft)
        for entry in list(Path(draft).iterdir()):
            entry.rename(path / entry.name)
