"""Markdown, as CommonMark with tables: its text without the markup, and its code protected."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from string import punctuation
from typing import TYPE_CHECKING

from npe.formats.corpora.extract import LINE, PARAGRAPH, SPACE, Extract, with_entities
from npe.formats.corpora.html import Page
from npe.formats.document import Record
from npe.formats.options import ReadOptions
from npe.formats.origin import Escape
from npe.text.code import line_at, line_starts

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

    Rule = Callable[[StateInline, bool], bool]

FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*[\r\n]+[\w-]+ ?[:=](?s:.*?)[\r\n](?:\1|\.\.\.)(?!\S)")
INLINE_MARK = re.compile(r"[\\`*_~\[<&]")
LINE_OF_RUN = re.compile(r"([^\n]+)|\n *")
IN_FILL = re.compile(r"[\\`*~\[\]|]|\b_|_\b")
ENDS_SENTENCE = (".", "?", "!", ":")

Run = tuple[str, int, int]
"""The inline rule that matched, and its span in the text of the block."""


def read(source: str, file: str, saved: str, options: ReadOptions) -> Iterator[Record]:
    extract = _Reader(file).read()
    if options.lines:
        yield from extract.records_by_line(source, saved, _escape(file))
    else:
        yield extract.record(source, saved, _escape(file))


def _escape(file: str) -> Escape:
    """Entities, unlike backslashes, also work within HTML. A bare & is kept if it is the custom."""
    as_html, spells_ampersand = with_entities(file), "&amp;" in file

    def escape(fill: str, offset: int) -> str:
        escaped = IN_FILL.sub(lambda mark: f"&#{ord(mark[0])};", as_html(fill, offset))
        return escaped if spells_ampersand or ";" in fill else escaped.replace("&amp;", "&")

    return escape


class _Reader:
    def __init__(self, file: str) -> None:
        self.file, self.extract = file, Extract(file)
        self.page = Page(self.extract)
        self.lines = [*line_starts(file), len(file)]
        self.position = 0
        self.definitions: dict[str, object] = {}

    def read(self) -> Extract:
        matter = FRONT_MATTER.match(self.file)
        start = matter.end() if matter else 0
        body = "\n" * (line_at(self.file, start) - 1) + self.file[start:]
        for block in _parser().parse(body, self.definitions):
            if block.map and block.content.strip():
                self.extract.separate(PARAGRAPH)
                self._add_block(block, block.map[0] + (block.type == "fence"))
        return self.extract

    def _add_block(self, block: "Token", first_line: int) -> None:
        lines = list(self._locate(block.content, first_line))
        if block.type == "inline":
            self._add_inline(lines)
            self.page.close_hidden()  # "Give it a <title> first" hides no later paragraph.
        elif block.type == "html_block" and lines:
            self.page.read(lines[0][0], lines[-1][1])
        else:
            for start, end in lines:
                self._add("code", start, end)
                self.extract.separate(LINE)

    def _locate(self, content: str, first_line: int) -> Iterator[tuple[int, int]]:
        """Each line of a block, as a span of the file without the marks of lists and quotes."""
        for number, line in enumerate(content.split("\n"), first_line):
            if text := line.strip(" \t"):
                start, end = max(self.position, self.lines[number]), self.lines[number + 1]
                found = self.file.find(text, start, end)
                if found < 0:  # The parser has taken the backslash from \| in a table's cell.
                    found = self.file.find(text := text.replace("|", "\\|"), start, end)
                if found >= 0:
                    self.position = found + len(text)
                    yield found, self.position

    def _add_inline(self, lines: list[tuple[int, int]]) -> None:
        """It is parsed with spaces for the marks between its lines, so that offsets hold."""
        if not lines:
            return
        offset = lines[0][0]
        ends = [offset, *(end for _, end in lines)]
        text = "".join(
            "\n".ljust(start - before)[: start - before] + self.file[start:end]
            for before, (start, end) in zip(ends, lines, strict=False)
        )
        for rule, start, end in _runs(text, self.definitions):
            if rule == "html_inline":
                self.page.read(offset + start, offset + end)
            elif not self.page.is_hidden:
                for line in LINE_OF_RUN.finditer(text, start, end):
                    if line[1]:
                        self._add(rule, offset + line.start(), offset + line.end())
                    else:  # "Ana: Two?" on a line of its own is a turn, though Markdown joins it.
                        is_closed = self.extract.last.endswith(ENDS_SENTENCE)
                        self.extract.separate(LINE if is_closed else SPACE)

    def _add(self, rule: str, start: int, end: int) -> None:
        was_protected = self.extract.is_protected
        self.extract.is_protected = was_protected or rule == "code"
        if rule == "escape":
            self.extract.add(self.file[end - 1], start, end)
        elif rule == "entity":
            self.extract.copy_escaped(start, end)
        else:
            self.extract.copy(start, end)
        self.extract.is_protected = was_protected


def _runs(text: str, definitions: dict[str, object]) -> list[Run]:
    """The stretches of a block that are shown, in order."""
    if not INLINE_MARK.search(text):
        return [("text", 0, len(text))]
    runs: list[Run] = []
    parser = _parser()
    parser.inline.parse(text, parser, {**definitions, "text": text, "runs": runs}, [])
    return runs


@cache
def _parser() -> "MarkdownIt":
    """markdown-it gives no offsets within a block, so each inline rule notes what it consumes."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.core.ruler.enableOnly(["normalize", "block"])
    ruler = parser.inline.ruler
    ruler.push("character", _character)
    for name, rule in zip(ruler.get_active_rules(), ruler.getRules(""), strict=True):
        ruler.at(name, _noting(name, rule))
    return parser


def _character(state: "StateInline", silent: bool) -> bool:
    """What no other rule takes is text."""
    state.pos += 1
    return True


def _noting(name: str, rule: "Rule") -> "Rule":
    def noting(state: "StateInline", silent: bool) -> bool:
        start, runs = state.pos, state.env["runs"]
        count = len(runs)
        if not rule(state, silent):
            return False
        # An image's description is parsed apart, and is not shown.
        if not silent and state.src is state.env["text"]:
            runs[count:] = _shown(name, state.src, start, state.pos, runs[count:])
        return True

    return noting


def _shown(rule: str, text: str, start: int, end: int, inner: list[Run]) -> list[Run]:
    written = text[start:end]
    match rule:
        case "link":
            # The words of [a link] are also the name of its definition, and must stay as they are.
            is_name = written.endswith("[]") or (written[-1] == "]" and "][" not in written)
            return [("code", *run[1:]) if is_name and run[0] == "text" else run for run in inner]
        case "backticks" if marks := len(written) - len(written.lstrip("`")):
            return [("code", start + marks, end - marks)] if marks < len(written) else []
        case "autolink":
            return [("code", start + 1, end - 1)]
        case "emphasis":  # but not the marks in snake_case or 2 * 3
            around = text[start - 1 : start] + text[end : end + 1]
            is_inside_word = written[0] == "_" and around.isalnum()
            is_text = len(around) == 2 and (is_inside_word or around.isspace())
            return [("text", start, end)] if is_text else []
        case "escape" if written[1:2] == "\n":
            return [("text", start + 1, end)]
        case "escape" if written[-1] not in punctuation:
            return [("text", start, end)]
        case "image" | "strikethrough":
            return []
    return [(rule, start, end)]
