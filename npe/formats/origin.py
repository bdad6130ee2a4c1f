"""The way back from a text that was taken out of markup to its place in the file."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from operator import itemgetter

from npe.site import Edit, Site, apply_edits

Segment = tuple[int, int, int, int]
"""A span of the text, then the span of the file that spells it, as `&amp;` spells `&`."""
Escape = Callable[[str, int], str]
"""How the file must spell a fill that goes in at an offset."""
START, END, FILE_START, FILE_END = range(4)


def as_it_is(fill: str, offset: int) -> str:
    return fill


@dataclass(frozen=True, slots=True)
class Origin:
    segments: Sequence[Segment]
    """In the order of both. Between them the text has spacing, and the file has markup."""
    line_starts: Sequence[int]
    """In the file, from the document's first line on."""
    saved: str = ""
    """The file, if it may be rewritten."""
    escape: Escape = as_it_is

    def site(self, site: Site) -> Site:
        """The site with the file's offsets, and with its edit as the file must spell it."""
        phrase = site.antecedent
        if phrase and phrase.turn is None:
            phrase = replace(phrase, start=self.start(phrase.start), end=self.end(phrase.end))
        start, end = self.start(site.start), self.end(site.end)
        edit = site.edit and self._edit(site.edit)
        return replace(site, start=start, end=max(start, end), antecedent=phrase, edit=edit)

    def rewrite(self, sites: Sequence[Site]) -> str:
        return apply_edits(self.saved, map(self.site, sites))

    def line_and_column(self, offset: int) -> tuple[int, int]:
        """Of a place in the text, counted from 0."""
        position = self.start(offset)
        line = bisect_right(self.line_starts, position) - 1
        return line, position - self.line_starts[line]

    def start(self, offset: int) -> int:
        """Where the character at `offset` starts in the file, after any markup before it."""
        index = bisect_right(self.segments, offset, key=itemgetter(END))
        start, end, opens, closes = self.segments[min(index, len(self.segments) - 1)]
        if offset >= end:
            return closes
        is_copy = end - start == closes - opens
        return opens + max(0, offset - start) if is_copy else opens

    def end(self, offset: int) -> int:
        """Where the character before `offset` ends in the file, before any markup after it."""
        index = bisect_left(self.segments, offset, key=itemgetter(START))
        start, end, opens, closes = self.segments[max(0, index - 1)]
        is_copy = end - start == closes - opens
        return closes - max(0, end - offset) if is_copy else closes

    def _edit(self, edit: Edit) -> Edit:
        end = self.end(edit.end)
        start = self.start(edit.start) if edit.start < edit.end else end
        # Markup among the words that are replaced stays, so that tags and cues are still whole.
        first = bisect_right(self.segments, edit.start, key=itemgetter(END))
        last = bisect_left(self.segments, edit.end, key=itemgetter(START))
        between = pairwise(self.segments[first:last])
        markup = "".join(self.saved[left[FILE_END] : right[FILE_START]] for left, right in between)
        return Edit(start, end, self.escape(edit.text, start) + markup)
