"""How much of the input could be read, which decides whether an earlier output is replaced."""

from collections.abc import Iterable, Iterator

from npe.cli.job import Analysed, NothingToWriteError
from npe.formats.document import Record, Unreadable
from npe.formats.files.sources import Source


class Intake:
    def __init__(self) -> None:
        self._has_stopped_short = False

    def watch(self, analysed: Iterable[Analysed]) -> Iterator[Analysed]:
        """The same parts. If they hold faults and no document, there is nothing to write."""
        last_read: Source | None = None
        has_faults = False
        for item in analysed:
            source, part, _ = item
            if isinstance(part, Record):
                last_read = source
            elif part.fault:
                has_faults = True
            if isinstance(part, Unreadable) and (part.is_cut_short or source is last_read):
                self._has_stopped_short = True
            yield item
        if has_faults and last_read is None:
            raise NothingToWriteError

    def is_whole(self) -> bool:
        """Whether no file broke off. One that was refused outright does not count."""
        return not self._has_stopped_short
