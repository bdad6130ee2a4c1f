"""What `tag` and `resolve` share: the inputs, read and analysed in order."""

from argparse import Namespace
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from npe.cli.messages import complain, progress
from npe.formats.read import Reader
from npe.formats.read.document import Part, Record, Skipped
from npe.formats.read.sources import STDIN, Source, find_sources
from npe.formats.write.output import Inputs
from npe.options import Options
from npe.request import Piece, Request
from npe.site import Site

# Stands in the stream for a part with no document, which so keeps its place.
NOTHING = Request("")


class Analysed(NamedTuple):
    source: Source
    part: Part
    sites: list[Site]


class NothingToWriteError(Exception):
    """The input failed, and has been reported. An output file stays as it was."""


@dataclass(frozen=True, slots=True)
class _Watched(Request):
    """A request that tells how much of it has been taken up, so a long one shows progress."""

    show_share: Callable[[float], object] = field(kw_only=True)

    @classmethod
    def of(cls, request: Request, span: range, show: Callable[[float], object]) -> Request:
        def show_share(share: float) -> None:
            show(span.start + share * len(span))

        return cls(request.text, request.context, request.salience, show_share=show_share)

    def pieces(self) -> Iterator[Piece]:
        for piece in Request.pieces(self):
            self.show_share(piece.owns.start / (len(self.text) or 1))
            yield piece


class Job:
    def __init__(self, args: Namespace) -> None:
        self.options = Options(
            rules=args.rules,
            kinds=args.kinds,
            neural=args.neural_model or args.neural,
            model=args.model,
            min_score=args.min_score,
            min_confidence=args.min_confidence,
        )
        lines = args.lines or args.context_lines > 0
        self.reader = Reader(args.input_format, args.column, lines, args.context_lines)
        self.sources = find_sources(args.paths)
        self.inputs = Inputs(self.sources)
        self.output = None if args.output in (None, STDIN) else Path(args.output)
        self.inputs.protect(self.output)
        self.has_faults = False
        self._jobs: int | None = args.jobs

    def analyse(self) -> Generator[Analysed, None, None]:
        """Every part of every source, with faults reported on the way. Closing stops the work."""
        from npe.run.workers import find_all, tune_process

        tune_process()
        waiting: deque[tuple[Source, Part]] = deque()

        def requests(show: Callable[[float], object]) -> Iterator[Request]:
            done = 0
            for source in self.sources:
                before = done
                # The empty part gives an empty file a place in the results too.
                for part in chain([Skipped("")], self.reader.read(source)):
                    waiting.append((source, part))
                    if isinstance(part, Record):
                        start, done = done, before + source.bytes_read
                        yield _Watched.of(part.document.request, range(start, done), show)
                    else:
                        yield NOTHING
                done = before + source.bytes_read

        with (
            progress(self.sources, to_stdout=self.output is None) as show,
            closing(find_all(requests(show), self.options, self._jobs)) as results,
        ):
            for sites in results:
                source, part = waiting.popleft()
                if not isinstance(part, Record) and part.fault:
                    complain(part.fault)
                    self.has_faults = True
                yield Analysed(source, part, sites)
