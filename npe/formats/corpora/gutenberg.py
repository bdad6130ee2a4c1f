"""A plain text from Project Gutenberg: the book, without the header and the licence."""

import re
from collections.abc import Iterator

from npe.errors import NpeError
from npe.formats.corpora.extract import Extract
from npe.formats.document import Record
from npe.formats.options import ReadOptions

LINE_START = r"(?<![^\r\n])[ \t]*+"
# A long title wraps.
START = re.compile(
    r"(?i)\*\*\*\s?START\sOF\sTH(?:E|IS)\sPROJECT\sGUTENBERG(?:[^*]{0,300}\*\*\*|[^\r\n]*)"
)
CREDIT = re.compile(r"\s*+(?:Produced|E-?text prepared) by(?s:.{0,1000}?)(?:\n\r?\n|\r\r)")
END = re.compile(rf"(?i){LINE_START}(?:\*\*\*\s?)?END\sOF\s(?:THE\s|THIS\s)?PROJECT\sGUTENBERG")
LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


def read(source: str, file: str, saved: str, options: ReadOptions) -> Iterator[Record]:
    extract, position = Extract(file), 0
    # Books may have been joined into one file.
    while start := START.search(file, position):
        opens = (CREDIT.match(file, start.end()) or start).end()
        end = END.search(file, opens)
        position = end.start() if end else len(file)
        for line in LINE.finditer(file, opens, position):
            extract.add(line[0], *line.span())
    if not position:
        raise NpeError("no line says *** START OF THE PROJECT GUTENBERG EBOOK")
    if options.lines:
        yield from extract.records_by_line(source, saved)
    else:
        yield extract.record(source, saved)
