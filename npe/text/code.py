"""Blocks of code within a text that is not known to be Markdown or HTML, such as a chat message."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

LINE_END = re.compile(r"\r\n?|\n")
EMPTY_LINE = r"(?:\r\n?+|\n)[ \t>]*+(?:\r\n?|\n)"
OPENS_LIKE_PROSE = r"""["'“‘(_]?[A-Z][a-z ,'’]"""
# Prose is indented too. What Markdown takes for code must follow a colon, or open unlike prose.
INDENTED = re.compile(
    rf"(?:(?:\A|{EMPTY_LINE})(?![ \t>]*+{OPENS_LIKE_PROSE})|:[ \t]*+{EMPTY_LINE}[\r\n]*+)"
    rf"(?P<lines>(?:[ >]{{0,8}}(?: {{4}}|\t)[ \t]*+\S[^\r\n]*+(?:(?:\r\n?+|\n)(?=[ \t>]++\S))?)++)"
)
FENCE = re.compile("```|~~~")
# No block but a fence goes on past an empty line that is followed by an unindented one.
TOP_LEVEL = re.compile(rf"{EMPTY_LINE}(?=\S)")
ELEMENT = re.compile(r"(?is)<(code|pre|script|style|kbd|samp)(?=[\s>]).*?(?:</\1>|\Z)")
MAX_OPEN_LINES = 32


def line_starts(text: str) -> list[int]:
    return [0, *(end.end() for end in LINE_END.finditer(text))]


def line_at(text: str, offset: int) -> int:
    """Counted from 1."""
    return len(line_starts(text[:offset]))


def code_spans(text: str) -> list[range]:
    """In no order. An element may overlap a block."""
    spans = list(_blocks(text))
    if "<" in text:
        spans += (range(*found.span()) for found in ELEMENT.finditer(blanked(text, spans)))
    return spans


def blanked(text: str, spans: list[range]) -> str:
    """With spaces for spans that are in order, so that what they hold opens and closes nothing."""
    parts, done = [], 0
    for span in spans:
        parts += [text[done : span.start], " " * len(span)]
        done = span.stop
    return "".join([*parts, text[done:]])


def _blocks(text: str) -> Iterator[range]:
    """The parser is slow, so it reads only the stretches that may hold code."""
    indented = {}
    if "    " in text or "\t" in text:
        indented = {it.start("lines"): it.end() for it in INDENTED.finditer(text)}
    fences = FENCE.finditer(text) if "```" in text or "~~~" in text else ()
    if not (marks := sorted([*indented, *(fence.start() for fence in fences)])):
        return
    cuts, done = [0, *(cut.end() for cut in TOP_LEVEL.finditer(text)), len(text)], 0
    for mark in marks:
        if mark < done:
            continue
        first, count = bisect_right(cuts, mark) - 1, 1
        while True:
            done = cuts[min(first + count, len(cuts) - 1)]
            spans = list(_parse(text, cuts[first], done, indented))
            if done == len(text) or not spans or spans[-1].stop < done:
                break
            count *= 2
        yield from spans


def _parse(text: str, start: int, end: int, indented: dict[int, int]) -> Iterator[range]:
    lines = [*(start + offset for offset in line_starts(text[start:end])), end]
    for block in _parser().parse(text[start:end]):
        if block.map and block.type == "fence":
            yield range(lines[block.map[0]], lines[block.map[1]])
        elif block.map and block.type == "code_block":
            own = lines[slice(*block.map)]
            limit = lines[block.map[1]]
            yield from (range(it, min(indented[it], limit)) for it in own if it in indented)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).disable(["inline", "text_join"])


class OpenBlocks:
    """Finds the code in each line of a stream, keeping the few earlier lines that bear on it."""

    def __init__(self) -> None:
        self._lines: list[str] = []

    def code_in(self, line: str) -> list[range]:
        before = "".join(self._lines)
        spans = [span for span in code_spans(before + line) if span.stop > len(before)]
        opens = min((span.start for span in spans), default=len(before))
        if opens < len(before):  # The lines within a block do not change how it goes on.
            del self._lines[line_at(before, opens) :]
        elif line[:1].strip():
            self._lines.clear()
        elif len(self._lines) > MAX_OPEN_LINES:
            del self._lines[1:-2]
        self._lines.append(line)
        return [range(max(0, it.start - len(before)), it.stop - len(before)) for it in spans]
