"""What `tag` and `resolve` share: the inputs, read and analysed in order."""

import sys
from argparse import Namespace
from collections.abc import Generator, Iterable, Iterator
from dataclasses import fields, replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from npe.cli.messages import complain, progress
from npe.errors import NpeError
from npe.formats import registry
from npe.formats.document import Part, Record, Skipped
from npe.formats.files.output import Inputs
from npe.formats.files.sources import STDIN, Source, find_sources
from npe.formats.options import ReadOptions
from npe.options import Options
from npe.request import Request
from npe.site import Site


class _Read(NamedTuple):
    source: Source
    part: Part
    span: range
    """The bytes of the whole input that were read to get it."""


def _request_of(read: object) -> Request | None:
    if isinstance(read, _Read) and isinstance(read.part, Record):
        return read.part.document.request
    return None


class Analysed(NamedTuple):
    source: Source
    part: Part
    sites: list[Site]


class NothingToWriteError(Exception):
    """The input failed, and has been reported. An output file stays as it was."""


class Job:
    def __init__(self, args: Namespace, splits_text: bool = False) -> None:
        """`splits_text` lets plain text from a pipe be taken in stretches, as it comes."""
        chosen = {option.name: getattr(args, option.name) for option in fields(Options)}
        self.options = Options(**chosen | {"neural": args.neural_model or args.neural})
        lines = args.lines or args.context_lines > 0
        self.reading = ReadOptions(
            args.input_format, args.column, lines, args.context_lines, args.encoding
        )
        self.sources = find_sources(args.paths)
        if not self.sources:
            raise NpeError(f"no files to read in {', '.join(args.paths)}")
        self.inputs = Inputs(self.sources)
        self.output = None if args.output in (None, STDIN) else Path(args.output)
        self.inputs.protect(self.output)
        self.has_faults = False
        self._splits_text = splits_text
        self._jobs: int | None = args.jobs

    def analyse(self) -> Generator[Analysed, None, None]:
        """Every part of every source, with faults reported on the way. Closing stops the work."""
        from npe.run import warm, with_sites
        from npe.run.pipes import with_pauses
        from npe.run.pool import tune_process
        from npe.run.workers import on_cores

        def on_progress(read: object, share: float) -> None:
            if isinstance(read, _Read):
                show(read.span.start + share * len(read.span))

        tune_process()
        reads: Iterable[object] = self._read()
        if pipes := list(filter(self._awaits_answers, self.sources)):
            reads = with_pauses(
                reads, lambda: any(pipe.is_waiting for pipe in pipes), lambda: warm(self.options)
            )
        with (
            progress(self.sources, to_stdout=self.output is None) as show,
            on_cores(self.options, self._jobs) as runner,
        ):
            for read, sites in with_sites(reads, _request_of, runner, on_progress):
                if not isinstance(read, _Read):  # a pause, with all before it written by now
                    sys.stdout.flush()
                    continue
                source, part, _ = read
                if not isinstance(part, Record) and part.fault:
                    complain(part.fault)
                    self.has_faults = True
                yield Analysed(source, part, sites)

    def _awaits_answers(self, source: Source) -> bool:
        return self.output is None and source.is_pipe

    def _read(self) -> Iterator[_Read]:
        done = 0
        for source in self.sources:
            before, reading = done, self.reading
            if self._splits_text and self._awaits_answers(source):
                reading = replace(reading, falls_silent=source.falls_silent)
            # The empty part gives an empty file a place in the results too.
            for part in chain([Skipped("")], registry.read(source, reading)):
                start, done = done, before + source.bytes_read
                yield _Read(source, part, range(start, done))
