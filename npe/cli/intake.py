"""How much of the input could be read, which decides whether an earlier output is replaced."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from npe.cli.job import Analysed, NothingToWriteError
from npe.errors import NpeError
from npe.formats.document import Record, Unreadable
from npe.formats.files.output import is_earlier_output
from npe.formats.files.sources import Source


class Intake:
    def __init__(self, output: Path | None = None) -> None:
        """Input with no bytes, as a failed export or pipe leaves, does not empty `output`."""
        self._output = output
        self._has_stopped_short = False

    def watch(self, analysed: Iterable[Analysed]) -> Iterator[Analysed]:
        """The same parts. If they hold faults and no document, there is nothing to write."""
        last_read: Source | None = None
        has_faults = has_bytes = False
        for item in analysed:
            source, part, _ = item
            if isinstance(part, Record):
                last_read = source
            elif part.fault:
                has_faults = True
            if isinstance(part, Unreadable) and (part.is_cut_short or source is last_read):
                self._has_stopped_short = True
            has_bytes = has_bytes or source.bytes_read > 0
            yield item
        if has_faults and last_read is None:
            raise NothingToWriteError
        if not has_bytes and self._output and is_earlier_output(self._output):
            raise NpeError(f"the input is empty, so {self._output} is as it was")

    def is_whole(self) -> bool:
        """Whether no file broke off. One that was refused outright does not count."""
        return not self._has_stopped_short
