"""Where output goes: to standard output, or to a file that appears whole or not at all."""

import gzip
import io
import os
import re
import secrets
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from stat import S_ISREG
from tempfile import TemporaryDirectory
from typing import IO, cast

from npe.errors import NpeError
from npe.formats.files.sources import Source

DESCRIPTOR = re.compile(r"/(?:dev|proc/[^/]+(?:/task/\d+)?)/fd/(\d{1,9})")
MAX_LINKS = 40

IsWhole = Callable[[], bool]
"""Asked when all is written: whether the input was read to its end."""


def always_whole() -> bool:
    return True


class SetAsideError(NpeError):
    """An earlier output stays, and the results have another name."""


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
def open_output(
    path: Path | None, errors: str = "backslashreplace", is_whole: IsWhole = always_whole
) -> Iterator[IO[str]]:
    """A UTF-8 stream that leaves line ends alone. None is standard output."""
    if path is None:
        set_encoding(sys.stdout, "utf-8", errors)
        yield sys.stdout
        sys.stdout.flush()
        return
    with (
        open_binary(path, is_whole) as file,
        io.TextIOWrapper(file, "utf-8", errors, newline="") as stream,
    ):
        yield stream


def set_encoding(stream: IO[str], encoding: str, errors: str) -> None:
    """For what is written from now on. A notebook's standard output takes text, and has none."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=encoding, errors=errors, newline="")


@contextmanager
def open_binary(path: Path, is_whole: IsWhole = always_whole) -> Iterator[IO[bytes]]:
    """A name that ends in .gz is compressed."""
    with ExitStack() as stack:
        # Opened anew by its name, the file behind `-o /dev/stdout >> log` would be emptied.
        if (descriptor := _descriptor_named(path)) is not None:
            file: IO[bytes] = stack.enter_context(open(descriptor, "wb", closefd=False))
        else:
            file = stack.enter_context(stack.enter_context(atomic(path, is_whole)).open("wb"))
        if path.suffix.lower() == ".gz":
            file = cast(IO[bytes], stack.enter_context(gzip.GzipFile(path.name, "wb", 6, file, 0)))
        yield file


def is_earlier_output(path: Path) -> bool:
    """Whether writing here would replace something."""
    return path.is_file() and path.stat().st_size > 0 and _descriptor_named(path) is None


def _descriptor_named(path: Path) -> int | None:
    """The number of a file that is open already, for a name such as /dev/stdout or /dev/fd/3."""
    for _ in range(MAX_LINKS):
        if number := DESCRIPTOR.fullmatch(f"{os.path.realpath(path.parent)}/{path.name}"):
            return int(number[1])
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


@contextmanager
def atomic(path: Path, is_whole: IsWhole = always_whole) -> Iterator[Path]:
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
        try:
            draft.touch(exist_ok=False)
        except OSError as error:
            raise NpeError(f"cannot write {path}: {error.strerror}") from error
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        yield draft
        if target.exists() and not is_whole():
            raise _set_aside(draft, target, f"the input stopped short, so {path} is as it was")
        try:
            draft.replace(target)
        except OSError as error:
            cause = f"cannot replace {path}, which may be open elsewhere ({error.strerror})"
            raise _set_aside(draft, target, cause) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _set_aside(draft: Path, target: Path, cause: str) -> SetAsideError:
    """Give the draft the first free name: sites-2.csv, for sites.csv."""
    stem, dot, suffixes = target.name.partition(".")
    names = (target.with_name(f"{stem}-{number}{dot}{suffixes}") for number in count(2))
    kept = draft.rename(next(name for name in names if not os.path.lexists(name)))
    return SetAsideError(f"{cause}; the results are in {kept}")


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
