"""Rewriting a string while keeping the way back to the original's offsets."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from operator import itemgetter

# One substitution: the span that it replaced, then the span that it wrote.
Change = tuple[int, int, int, int]
OLD, NEW = 0, 2


class Rewritten:
    """A text under successive substitutions."""

    def __init__(self, original: str) -> None:
        self.text = original
        self._passes: list[list[Change]] = []

    def substitute(
        self, pattern: re.Pattern[str], replacement: str | Callable[[re.Match[str]], str]
    ) -> None:
        changes: list[Change] = []

        def replace(match: re.Match[str]) -> str:
            written = replacement if isinstance(replacement, str) else replacement(match)
            start, end = match.span()
            if len(written) != end - start:
                shift = changes[-1][NEW + 1] - changes[-1][OLD + 1] if changes else 0
                changes.append((start, end, start + shift, start + shift + len(written)))
            return written

        self.text = pattern.sub(replace, self.text)
        if changes:
            self._passes.append(changes)

    def to_original(self, start: int, end: int) -> tuple[int, int]:
        for changes in reversed(self._passes):
            start, end = _carry(start, end, changes, NEW, OLD)
        return start, end

    def from_original(self, start: int, end: int) -> tuple[int, int]:
        """The span is empty or inverted where the original's characters were deleted."""
        for changes in self._passes:
            start, end = _carry(start, end, changes, OLD, NEW)
        return start, end


def _carry(start: int, end: int, changes: list[Change], here: int, there: int) -> tuple[int, int]:
    """Move a span across one pass. An edge inside a substitution widens to take in all of it."""
    if before := bisect_right(changes, start, key=itemgetter(here)):
        change = changes[before - 1]
        past = start - change[here + 1]
        start = change[there + 1] + past if past >= 0 else change[there]
    if before := bisect_left(changes, end, key=itemgetter(here)):
        change = changes[before - 1]
        end = change[there + 1] + max(0, end - change[here + 1])
    return start, end
