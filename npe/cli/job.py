"""What `tag` and `resolve` share: the inputs, read and analysed in order."""

from argparse import Namespace
from collections.abc import Generator, Iterator
from dataclasses import fields
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from npe.cli.messages import complain, progress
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

    def request(self) -> Request | None:
        return self.part.document.request if isinstance(self.part, Record) else None


class Analysed(NamedTuple):
    source: Source
    part: Part
    sites: list[Site]


class NothingToWriteError(Exception):
    """The input failed, and has been reported. An output file stays as it was."""


class Job:
    def __init__(self, args: Namespace) -> None:
        chosen = {option.name: getattr(args, option.name) for option in fields(Options)}
        self.options = Options(**chosen | {"neural": args.neural_model or args.neural})
        lines = args.lines or args.context_lines > 0
        self.reading = ReadOptions(args.input_format, args.column, lines, args.context_lines)
        self.sources = find_sources(args.paths)
        self.inputs = Inputs(self.sources)
        self.output = None if args.output in (None, STDIN) else Path(args.output)
        self.inputs.protect(self.output)
        self.has_faults = False
        self._jobs: int | None = args.jobs

    def analyse(self) -> Generator[Analysed, None, None]:
        """Every part of every source, with faults reported on the way. Closing stops the work."""
        from npe.run import with_sites
        from npe.run.pool import tune_process
        from npe.run.workers import on_cores

        def on_progress(read: _Read, share: float) -> None:
            show(read.span.start + share * len(read.span))

        tune_process()
        with (
            progress(self.sources, to_stdout=self.output is None) as show,
            on_cores(self.options, self._jobs) as runner,
        ):
            results = with_sites(self._read(), _Read.request, runner, on_progress)
            for (source, part, _), sites in results:
                if not isinstance(part, Record) and part.fault:
                    complain(part.fault)
                    self.has_faults = True
                yield Analysed(source, part, sites)

    def _read(self) -> Iterator[_Read]:
        done = 0
        for source in self.sources:
            before = done
            # The empty part gives an empty file a place in the results too.
            for part in chain([Skipped("")], registry.read(source, self.reading)):
                start, done = done, before + source.bytes_read
                yield _Read(source, part, range(start, done))
