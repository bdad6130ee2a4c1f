"""`npe resolve`: the input with its gaps filled, and nothing else changed."""

import os
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import IO

from npe.cli.intake import Intake
from npe.cli.job import Analysed, Job, NothingToWriteError
from npe.cli.messages import complain
from npe.errors import NpeError
from npe.formats import workbook
from npe.formats.document import Record, Unreadable
from npe.formats.escape import neutralise
from npe.formats.files.decode import BOM, error_handler, extends_ascii
from npe.formats.files.output import SetAsideError, open_output, set_encoding
from npe.formats.files.sources import Source, suffix_of
from npe.formats.registry import FORMATS, input_format
from npe.site import Site


def run(args: Namespace) -> int:
    job = Job(args, splits_text=True)
    job.reading = replace(job.reading, to_rewrite=True)
    with closing(job.analyse()) as analysed:
        if job.output and _is_folder(args.output, job):
            _write_copies(analysed, _copies(job, job.output), job)
        else:
            _check_joinable(job)
            _write_joined(analysed, job.output, Intake(job.output))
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


def _write_copies(analysed: Iterable[Analysed], copies: Iterable[Path], job: Job) -> None:
    for parts, copy in zip(_by_file(analysed), copies, strict=True):
        copy.parent.mkdir(parents=True, exist_ok=True)
        try:
            _write_joined(parts, copy, Intake())
        except SetAsideError as error:
            complain(str(error))
            job.has_faults = True


def _check_joinable(job: Job) -> None:
    if job.output and suffix_of(job.output) == workbook.SUFFIX:
        raise NpeError(f"resolve writes the format that it reads, and never {workbook.SUFFIX}")
    formats = {input_format(source, job.reading) for source in job.sources}
    if len(job.sources) > 1 and not (len(formats) == 1 and FORMATS[formats.pop()].can_join):
        raise NpeError("tables or unlike formats cannot be joined; give -o a folder")


def _by_file(analysed: Iterable[Analysed]) -> Iterator[Iterator[Analysed]]:
    return (parts for _, parts in groupby(analysed, key=lambda item: id(item.source)))


def _write_joined(analysed: Iterable[Analysed], output: Path | None, intake: Intake) -> None:
    """If no file can be read to its end, none is written."""
    errors = error_handler("utf-8")
    with suppress(NothingToWriteError), open_output(output, errors, intake.is_whole) as stream:
        writer = _Writer(stream)
        were_read = [writer.add_file(parts) for parts in _by_file(intake.watch(analysed))]
        if not any(were_read):
            raise NothingToWriteError


class _Writer:
    """Files one after another, each from a new line, in the encoding that they were read in."""

    def __init__(self, stream: IO[str]) -> None:
        self._stream = stream
        self._is_terminal = stream.isatty()
        self._encoding: str | None = None  # while all has been ASCII
        self._last_character = ""

    def add_file(self, parts: Iterable[Analysed]) -> bool:
        """Returns whether the file was read to its end."""
        is_next_file = bool(self._last_character)
        for source, part, sites in parts:
            if isinstance(part, Unreadable):
                return False
            if isinstance(part, Record):
                text = self._rewrite(part, sites)
            else:
                text = part.raw
                if part.encoding and not self._is_terminal:
                    self._use(part.encoding, source)
            if not text or (is_next_file and text == BOM):
                continue
            if is_next_file and self._last_character not in "\r\n":
                self._stream.write("\n")
            self._stream.write(neutralise(text) if self._is_terminal else text)
            self._last_character, is_next_file = text[-1], False
        return True

    def _use(self, encoding: str, source: Source) -> None:
        follows_ascii = self._last_character and not extends_ascii(encoding)
        if encoding != self._encoding and (self._encoding or follows_ascii):
            raise NpeError(
                f"{source.name} is in {encoding}, and cannot be joined to text in "
                f"{self._encoding or 'ASCII'}; give -o a folder"
            )
        self._encoding = encoding
        set_encoding(self._stream, encoding, error_handler(encoding))

    def _rewrite(self, record: Record, sites: list[Site]) -> str:
        """A fill may come from an escape, such as `\\u20ac`, for which the encoding has no byte."""
        text = record.rewrite(sites)
        if self._can_spell(text):
            return text
        return record.rewrite([it for it in sites if it.edit and self._can_spell(it.edit.text)])

    def _can_spell(self, text: str) -> bool:
        try:
            text.encode(self._encoding or "utf-8")
        except UnicodeError:
            return False
        return True
