"""HTML: the text that a browser shows."""

import re
from collections import Counter
from collections.abc import Iterator
from html.parser import HTMLParser

from npe.english.words import word_set
from npe.errors import NpeError
from npe.formats.corpora.extract import LINE, PARAGRAPH, Extract, with_entities
from npe.formats.document import Record
from npe.formats.options import ReadOptions
from npe.text.code import LINE_END, line_at

HIDDEN = word_set("title script style template noscript iframe svg math rt rp")
CODE = word_set("pre code kbd samp var tt textarea xmp listing")
BLOCKS = word_set(
    """address article aside blockquote body button caption center dd details div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li listing main nav ol
    option p pre section summary table td textarea th tr ul xmp"""
)
# The parser would replace entities, and reject an unknown <![section]>. Both lose the place.
UPSETS_PARSER = re.compile(r"&|(?<=<!)\[")


def read(source: str, file: str, saved: str, options: ReadOptions) -> Iterator[Record]:
    page = Page(Extract(file))
    if (unread := page.read(0, len(file))) < len(file):
        raise NpeError(f"line {line_at(file, unread)}: a tag, comment or script is never closed")
    if page.is_hidden:
        raise NpeError(f"a <{page.close_hidden()[0]}> is never closed, and hides the rest")
    yield page.extract.record(source, saved, with_entities(file))


class Page(HTMLParser):
    """Adds the text of a file's HTML to an extract. Elements stay open between spans."""

    def __init__(self, extract: Extract) -> None:
        super().__init__()
        self.extract = extract
        self.is_hidden = False
        self._open: Counter[str] = Counter()
        self._line_starts: list[int] = []

    def read(self, start: int, end: int) -> int:
        """Returns how far it could read."""
        markup = UPSETS_PARSER.sub("+", self.extract.file[start:end])
        self._line_starts = [start, *(start + each.end() for each in re.finditer("\n", markup))]
        self.reset()
        # Not `close`, which takes quadratic time on what is left unfinished.
        self.feed(markup)
        return self._position()

    def close_hidden(self) -> list[str]:
        """Returns the hidden elements that were open."""
        self.is_hidden = False
        return [name for name in sorted(HIDDEN) if self._open.pop(name, 0)]

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._pass(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        if tag == "ruby":  # whose <rt> and <rp> need no end tags
            self._open["rp"] = 0
            self._pass("rt", -self._open["rt"])
        elif tag != "br":
            self._pass(tag, -1)

    def handle_data(self, data: str) -> None:
        if self.is_hidden:
            return
        start = self._position()
        end = start + len(data)
        if self._open["pre"]:
            for line_end in LINE_END.finditer(self.extract.file, start, end):
                self.extract.copy_escaped(start, line_end.start())
                self.extract.separate(LINE)
                start = line_end.end()
        self.extract.copy_escaped(start, end)

    def _pass(self, tag: str, depth: int) -> None:
        if tag in HIDDEN or tag in CODE:
            self._open[tag] = max(0, self._open[tag] + depth)
            self.is_hidden = any(self._open[name] for name in HIDDEN)
            self.extract.is_protected = any(self._open[name] for name in CODE)
        if not self.is_hidden and (tag in BLOCKS or tag == "br"):
            self.extract.separate(LINE if tag == "br" else PARAGRAPH)

    def _position(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column
