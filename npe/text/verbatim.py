"""Stretches of text that must never be rewritten: code, addresses and placeholders."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

# Every such stretch holds one of these, and most prose holds none.
MARK = re.compile(r"[`~<{%\[/\\@=_#$]")
VERBATIM = re.compile(
    r"""
    ^[ ]{0,3}(?P<fence>```|~~~)(?s:.*?)(?:^[ ]{0,3}(?P=fence)|\Z)
    | ``[^`]{1,500}`` | `[^`]{1,500}`
    | <(?P<tag>code|pre|script|style)\b(?s:.*?)(?:</(?P=tag)>|\Z)
    | <[^<>\s][^<>]{0,500}>
    | \{[^{}]{1,500}\} | %\([^()]{1,100}\) | \[\[[^\[\]]{1,200}\]\]
    | (?<!\S)(?=\S{0,200}?\w(?:[/\\@=]|://|_\w))\S{1,2000} | (?<!\S)[#@$]\w+
    """,
    re.MULTILINE | re.VERBOSE,
)


def verbatim_spans(text: str) -> list[range]:
    """In the order of the text, and never overlapping."""
    return [range(*found.span()) for found in VERBATIM.finditer(text)] if MARK.search(text) else []


def overlapping(spans: Sequence[range], part: range) -> Sequence[range]:
    """Those that reach into `part`, of spans that are in order and never overlap."""
    first = bisect_right(spans, part.start, key=lambda span: span.stop)
    return spans[first : bisect_left(spans, part.stop, key=lambda span: span.start)]
