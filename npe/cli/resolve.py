"""`npe resolve`: the input with its gaps filled, and nothing else changed."""

import os
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import groupby
from pathlib import Path
from typing import IO

from npe.cli.job import Analysed, Job, NothingToWriteError
from npe.errors import NpeError
from npe.formats.document import Record, Unreadable
from npe.formats.escape import neutralise
from npe.formats.files.decode import BOM
from npe.formats.files.output import open_output
from npe.formats.files.sources import Source
from npe.formats.registry import FORMATS, input_format

# A broken line is copied byte for byte.
ERRORS = "surrogateescape"


def run(args: Namespace) -> int:
    job = Job(args, splits_text=True)
    with closing(job.analyse()) as analysed:
        files = (parts for _, parts in groupby(analysed, key=lambda item: id(item.source)))
        if job.output and _is_folder(args.output, job):
            _write_copies(files, _copies(job, job.output))
        else:
            _check_joinable(job)
            _write_joined(files, job.output)
    return int(job.has_faults)


def _is_folder(output: str, job: Job) -> bool:
    path = Path(output)
    if path.exists():
        return path.is_dir()
    is_batch = len(job.sources) > 1 or any(source.folder for source in job.sources)
    return output.endswith(("/", os.sep)) or (is_batch and not path.suffix)


def _copies(job: Job, folder: Path) -> list[Path]:
    """Where each source's copy goes. All are checked before any is written."""
    copies: dict[Path, Source] = {}
    for source in job.sources:
        if not source.path:
            raise NpeError(f"{folder} is a folder; name a file for standard input")
        copy = folder / source.relative_path
        if copy in copies:
            raise NpeError(f"{copies[copy].name} and {source.name} would both be written to {copy}")
        job.inputs.protect(copy)
        copies[copy] = source
    return list(copies)


def _write_copies(files: Iterable[Iterable[Analysed]], copies: Iterable[Path]) -> None:
    for parts, copy in zip(files, copies, strict=True):
        copy.parent.mkdir(parents=True, exist_ok=True)
        _write_joined([parts], copy)


def _check_joinable(job: Job) -> None:
    formats = {input_format(source, job.reading) for source in job.sources}
    if len(job.sources) > 1 and not (len(formats) == 1 and FORMATS[formats.pop()].can_join):
        raise NpeError("tables or unlike formats cannot be joined; give -o a folder")


def _write_joined(files: Iterable[Iterable[Analysed]], output: Path | None) -> None:
    """One after another, each from a new line. If none can be read, no file is written."""
    with suppress(NothingToWriteError), open_output(output, ERRORS) as stream:
        last, were_read = "", []
        for parts in files:
            last, was_read = _write_file(parts, stream, last)
            were_read.append(was_read)
        if were_read and not any(were_read):
            raise NothingToWriteError


def _write_file(parts: Iterable[Analysed], stream: IO[str], last: str) -> tuple[str, bool]:
    """Returns the last character in the stream, and whether the file was read to its end."""
    is_terminal, is_next_file = stream.isatty(), bool(last)
    for _, part, sites in parts:
        if isinstance(part, Unreadable):
            return last, False
        text = part.rewrite(sites) if isinstance(part, Record) else part.raw
        if not text or (is_next_file and text == BOM):
            continue
        if is_next_file and last not in "\r\n":
            stream.write("\n")
        stream.write(neutralise(text) if is_terminal else text)
        last, is_next_file = text[-1], False
    return last, True
