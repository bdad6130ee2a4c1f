"""Stretches of text that must never be rewritten: code, addresses and placeholders."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence

from npe.text.code import blanked, code_spans

# Within a line, every such stretch holds one of these, and most prose holds none.
MARK = re.compile(r"[`<{%\[/\\@=_#$]")
VERBATIM = re.compile(
    r"""
    ``[^`]{1,500}`` | `[^`]{1,500}`
    | <[^<>\s][^<>]{0,500}>
    | \{[^{}]{1,500}\} | %\([^()]{1,100}\) | \[\[[^\[\]]{1,200}\]\]
    | (?<!\S)(?=\S{0,200}?\w(?:[/\\@=]|://|_\w))\S{1,2000} | (?<!\S)[#@$]\w+
    """,
    re.VERBOSE,
)


def verbatim_spans(text: str, known: Iterable[range] = ()) -> list[range]:
    """With those that are `known` from the text's format. In order, and never overlapping."""
    spans = _merged([*known, *code_spans(text)])
    if not MARK.search(text):
        return spans
    inline = (range(*found.span()) for found in VERBATIM.finditer(blanked(text, spans)))
    return _merged([*spans, *inline])


def _merged(spans: list[range]) -> list[range]:
    merged: list[range] = []
    for span in sorted(spans, key=lambda span: span.start):
        if merged and span.start < merged[-1].stop:
            merged[-1] = range(merged[-1].start, max(span.stop, merged[-1].stop))
        else:
            merged.append(span)
    return merged


def overlapping(spans: Sequence[range], part: range) -> Sequence[range]:
    """Those that reach into `part`, of spans that are in order and never overlap."""
    first = bisect_right(spans, part.start, key=lambda span: span.stop)
    return spans[first : bisect_left(spans, part.stop, key=lambda span: span.start)]
