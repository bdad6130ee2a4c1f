"""Running text, put together from the places in a file where its words are."""

import html
import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby

from npe.formats.document import Document, Record, Unit
from npe.formats.origin import END, START, Escape, Origin, Segment, as_it_is
from npe.request import Request
from npe.text.code import line_starts
from npe.text.verbatim import overlapping

# Each outranks those before it. After a bare line break, the layout of the text decides.
SEPARATORS = NOTHING, SPACE, LINE, PARAGRAPH = "", " ", "\n", "\n\n"
RANK = {separator: rank for rank, separator in enumerate(SEPARATORS)}

RUN = re.compile(r"[^ \t\r\n]++(?: [^ \t\r\n]++)*+")
ENTITY = re.compile(r"&(?:\w{2,32}|#\d{1,7}|#[xX][\da-fA-F]{1,6});|&(?:amp|nbsp|quot)\b")
CLOSES = re.compile(r"[.,;:?!…%)\]}”’»]+|(?i:n['’]t|['’](?:s|m|d|ll|re|ve))")
PUNCTUATION = tuple(""".?!…,;:-–—"'”’»)]""")
OPENS = frozenset("([{“‘«$£€")


class Extract:
    def __init__(self, file: str = "") -> None:
        self.file = file
        self.is_protected = False
        """Whether what is added now must not be rewritten."""
        self.last = ""
        """What was added last."""
        self._parts: list[str] = []
        self._size = 0
        self._separator = NOTHING
        self._segments: list[Segment] = []
        self._protected: list[range] = []
        self._units: list[Unit] = []
        self._labels: tuple[str | None, str | None] = (None, None)
        self._has_new_labels = False
        self._is_in_quotes = self._awaits_word = False

    def add(self, text: str, start: int, end: int) -> None:
        """Add the text that `start:end` of the file spells."""
        if self._has_new_labels:
            self._open_unit()
        if self._separator and self._size:
            self._parts.append(self._separator)
            self._size += len(self._separator)
        size = self._size + len(text)
        self._segments.append((self._size, size, start, end))
        if self.is_protected:
            self._protected.append(range(self._size, size))
        self._parts.append(text)
        self._size, self._separator, self.last = size, NOTHING, text

    def copy(self, start: int, end: int) -> None:
        """Add a span of the file, with one space for each run of white space."""
        for run in RUN.finditer(self.file, start, end):
            if run.start() > start:
                self.separate(SPACE)
            self.add(run[0], *run.span())
            start = run.end()
        if start < end:
            self.separate(SPACE)

    def copy_escaped(self, start: int, end: int) -> None:
        """As `copy`, where entities stand for characters."""
        for entity in ENTITY.finditer(self.file, start, end):
            self.copy(start, entity.start())
            self.add(html.unescape(entity[0]), *entity.span())
            start = entity.end()
        self.copy(start, end)

    def add_token(self, token: str, start: int, end: int, is_joined: bool = False) -> None:
        """Add a token of a text whose spacing is lost, spaced as English is written."""
        opens, closes = token in OPENS, not token.isalpha() and bool(CLOSES.fullmatch(token))
        if token == '"':
            opens = self._is_in_quotes = not self._is_in_quotes
            closes = not opens
        elif token == "'":
            closes = self.last.endswith(("s", ".", ",", "?", "!"))
            opens = not closes
        if not (closes or is_joined or self._awaits_word or token == "-"):
            self.separate(SPACE)
        self.add(token, start, end)
        self._awaits_word = opens or token == "-"

    def separate(self, separator: str) -> None:
        """What comes next is set off by at least this. Two line breaks make a paragraph."""
        if separator == LINE == self._separator or separator == PARAGRAPH:
            self._separator, self._is_in_quotes = PARAGRAPH, False
        elif RANK[separator] > RANK[self._separator]:
            self._separator = separator

    def join(self) -> None:
        """What comes next goes on with the same word."""
        self._separator = NOTHING

    def end_sentence(self) -> None:
        """One that ends in no punctuation would otherwise run on into the next."""
        self.separate(SPACE if self.last.endswith(PUNCTUATION) else PARAGRAPH)

    def label(self, speaker: str | None, unit: str | None) -> None:
        """Who speaks what comes next, and in which unit. A new speaker starts a paragraph."""
        self._labels, self._has_new_labels = (speaker, unit), True

    def _open_unit(self) -> None:
        speaker, unit = self._labels
        before = self._units[-1] if self._units else Unit(0)
        if speaker and before.speaker and speaker != before.speaker:
            self.separate(PARAGRAPH)
        if self._labels != before[1:]:
            self._units.append(
                Unit(self._size and self._size + len(self._separator), speaker, unit)
            )
        self._has_new_labels = False

    def document(self, source: str, id: object, origin: Origin, first_line: int = 1) -> Document:
        request = Request("".join(self._parts), protected=self._protected)
        return Document(request, source, id, {}, first_line, self._units, origin)

    def origin(self, lines: list[int], saved: str = "", escape: Escape = as_it_is) -> Origin:
        return Origin(self._segments, lines, saved, escape)

    def record(self, source: str, saved: str, escape: Escape = as_it_is) -> Record:
        """The file as one document. `saved` is the file with any stray bytes that it has."""
        origin = self.origin(line_starts(saved), saved, escape)
        return Record(self.document(source, source, origin), origin.rewrite)

    def records_by_line(
        self, source: str, saved: str, escape: Escape = as_it_is
    ) -> Iterator[Record]:
        """Each line as a document, whose offsets index the line. No segment may span two."""
        text, starts = "".join(self._parts), line_starts(saved)
        whole = self.origin(starts)
        groups = groupby(self._segments, lambda segment: whole.line_and_column(segment[START])[0])
        segments_of = {line: list(segments) for line, segments in groups}
        for line, (opens, closes) in enumerate(zip(starts, [*starts[1:], len(saved)], strict=True)):
            if opens == closes:
                break
            own = segments_of.get(line, [])
            start, end = (own[0][START], own[-1][END]) if own else (0, 0)
            segments = [(a - start, b - start, c - opens, d - opens) for a, b, c, d in own]
            spans = overlapping(self._protected, range(start, end))
            protected = [range(max(0, span.start - start), span.stop - start) for span in spans]
            request = Request(text[start:end].rstrip("\r\n"), protected=protected)
            origin = Origin(segments, [0], saved[opens:closes], escape)
            document = Document(request, source, line + 1, {}, line + 1, (), origin)
            yield Record(document, origin.rewrite)


def with_entities(file: str) -> Escape:
    """For HTML and XML. A character that the file does not hold may not exist in its encoding."""
    characters: Callable[[], set[str]] = cache(lambda: set(file))

    def escape(fill: str, offset: int) -> str:
        return "".join(
            each if each.isascii() or each in characters() else f"&#{ord(each)};"
            for each in html.escape(fill, quote=False)
        )

    return escape
