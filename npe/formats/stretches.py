"""Plain text from a pipe that stays open: each stretch is answered when the pipe falls silent."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from npe.formats.document import Part, Record
from npe.request import line_start_before
from npe.site import Site
from npe.text import OVERLAP
from npe.text.verbatim import verbatim_spans

SENTENCE_END = re.compile(r"""(?:[.?!…]["'”’)\]]*|\n)[ \t\r]*\n\Z""")
# A line that ends no sentence may be wrapped, with the noun after its last word still to come.
SECONDS_AFTER_OPEN_LINE = 0.5

FallsSilent = Callable[[float], bool]
"""Whether no more input comes within so many seconds."""


def read(
    read_whole: Callable[[Iterable[str]], Iterable[Part]],
    blocks: Iterable[str],
    falls_silent: FallsSilent,
) -> Iterator[Part]:
    """Each stretch is read on from the text before it, as it would be in a file."""
    blocks, earlier = iter(blocks), ""
    for first in blocks:
        for part in read_whole(chain([earlier], _until_silence(first, blocks, falls_silent))):
            if isinstance(part, Record):
                part, earlier = _after(len(earlier), part), _still_needed(part.document.text)
            yield part


def _until_silence(first: str, blocks: Iterator[str], falls_silent: FallsSilent) -> Iterator[str]:
    for block in chain([first], blocks):
        yield block
        seconds = 0 if SENTENCE_END.search(block[-20:]) else SECONDS_AFTER_OPEN_LINE
        if block.endswith("\n") and falls_silent(seconds):
            return


def _after(start: int, record: Record) -> Record:
    """The record without its first characters, which have been answered."""

    def rewrite(sites: Sequence[Site]) -> str:
        return record.rewrite([s for s in sites if s.edit and s.edit.start >= start])[start:]

    request = replace(record.document.request, start=start)
    return Record(replace(record.document, request=request), rewrite)


def _still_needed(text: str) -> str:
    """As far back as an antecedent may lie, or to the opening of a block of code."""
    start = line_start_before(text, len(text) - OVERLAP)
    return text[next((span.start for span in verbatim_spans(text) if start in span), start) :]
