"""CSV and TSV as spreadsheets save them. Each row is a document."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from npe.errors import NpeError
from npe.formats.document import Document, Part, Record, Skipped
from npe.formats.files.decode import check_decoded
from npe.formats.files.lines import TOO_LONG, Line, split_lines
from npe.formats.options import ReadOptions
from npe.request import MAX_CHARACTERS, Request
from npe.site import Site, apply_edits

# The first stands for none: a table of one column may leave its commas unquoted.
DELIMITERS = ("\x1f", ",", ";", "\t", "|")
LINES_TO_FIND_HEADER = 50


class Row(NamedTuple):
    number: int
    """As a spreadsheet counts rows."""
    line: int
    raw: str
    cells: list[str] | None
    """None where the quotes are broken."""
    has_quoting: bool = True


@dataclass(frozen=True)
class Header:
    delimiter: str
    row: int
    cells: Sequence[str]
    is_padded: bool
    """Whether a space follows each delimiter, as in `id, text`. It is then no part of a cell."""

    @property
    def names(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]

    def find(self, name: str) -> int | None:
        """The column of this name, or else of this name in another case or spacing."""
        if name in self.cells:
            return self.cells.index(name)
        folded = [_fold(cell) for cell in self.cells]
        return folded.index(_fold(name)) if _fold(name) in folded else None

    def keys(self) -> list[str]:
        """A distinct name for each column."""
        keys: dict[str, None] = {}
        for number, cell in enumerate(self.cells, 1):
            name = cell.strip()
            keys[name if name and name not in keys else f"{name or 'column'}_{number}"] = None
        return list(keys)


def read(source: str, blocks: Iterable[str], options: ReadOptions) -> Iterator[Part]:
    column = options.text_field
    csv.field_size_limit(MAX_CHARACTERS)
    lines = _within_limit(split_lines(blocks))
    top = list(islice(lines, LINES_TO_FIND_HEADER))
    if len(top) < LINES_TO_FIND_HEADER and not any(line.text.strip() for line in top):
        yield from (Skipped(line.text) for line in top)
        return
    header = _find_header(top, column)
    table = _Table(source, header, column)
    for row in _rows(chain(top, lines), header.delimiter, header.is_padded):
        try:
            yield table.part_of(row)
        except NpeError as error:
            yield Skipped(row.raw, f"{source}:{row.line}: {error}")


def _find_header(top: Sequence[Line], column: str) -> Header:
    """The first row that names the column. One as wide as the table comes before a title."""
    rows = [
        Header(delimiter, row.number, row.cells, is_padded=f"{delimiter} " in row.raw)
        for delimiter in DELIMITERS
        for row in _rows(top, delimiter, is_padded=True)
        if row.cells and "".join(row.cells).strip()
    ]
    shapes = Counter((row.delimiter, len(row.cells)) for row in rows)
    height = max(Counter(row.delimiter for row in rows).values(), default=0)

    def rows_spanned(row: Header) -> int:
        alike = shapes[row.delimiter, len(row.cells)]
        return alike if 2 * alike >= height and len(row.names) > 1 else 0

    rows.sort(key=lambda row: (-rows_spanned(row), row.row, -len(row.cells)))
    for row in rows:
        if row.find(column) is not None:
            return row
    names = ", ".join(repr(name[:40]) for name in rows[0].names[:50]) if rows else "none"
    raise NpeError(f"no column {column!r}; the columns are {names}. Choose one with --column")


class _Table:
    def __init__(self, source: str, header: Header, column: str) -> None:
        self._source = source
        self._header = header
        self._keys = header.keys()
        self._text = header.find(column) or 0
        self._id = header.find("id")

    def part_of(self, row: Row) -> Part:
        if row.number <= self._header.row:
            return Skipped(row.raw)
        if row.cells is None:
            raise NpeError('a quoted cell is not closed, or has a " that is not doubled')
        if not "".join(row.cells).strip():
            return Skipped(row.raw)
        check_decoded(row.raw)
        width = len(self._keys)
        if "".join(row.cells[width:]).strip():
            raise NpeError(
                f"{len(row.cells)} cells under a header of {width}; "
                f"a cell that holds {self._header.delimiter!r} needs quotes"
            )
        cells = row.cells + [""] * (width - len(row.cells))
        meta = {
            key: cells[i] for i, key in enumerate(self._keys) if i not in (self._text, self._id)
        }
        own_id = cells[self._id] if self._id is not None else ""
        request = Request(cells[self._text])
        document = Document(request, self._source, own_id or row.number, meta, first_line=None)
        return Record(document, partial(self._rewrite, row, cells))

    def _rewrite(self, row: Row, cells: Sequence[str], sites: Sequence[Site]) -> str:
        """Replace the one cell, so that the others keep their quoting."""
        if not any(site.edit for site in sites):
            return row.raw
        end = -1
        for cell in cells[: self._text + 1]:
            start = end + 1
            while self._header.is_padded and row.has_quoting and row.raw.startswith(" ", start):
                start += 1
            is_quoted = row.has_quoting and row.raw.startswith('"', start)
            end = start + len(_quote(cell) if is_quoted else cell)
        text = apply_edits(cell, sites)
        needs_quotes = is_quoted or self._header.delimiter in text
        return row.raw[:start] + (_quote(text) if needs_quotes else text) + row.raw[end:]


def _rows(lines: Iterable[Line], delimiter: str, is_padded: bool) -> Iterator[Row]:
    """A row with broken quotes costs one line: those that it swallowed are read again."""
    lines = iter(lines)
    taken: list[Line] = []
    put_back: list[Line] = []

    def take() -> str | None:
        if taken and put_back:
            return None  # Inside quotes at this line's end, the reader has failed before.
        if line := put_back.pop() if put_back else next(lines, None):
            taken.append(line)
        return line.text if line else None

    reader = partial(csv.reader, delimiter=delimiter, skipinitialspace=is_padded, strict=True)
    number = 0
    while True:
        cells = None
        with suppress(csv.Error):
            cells = next(reader(iter(take, None)), [])
        if not taken:
            return
        number += 1
        first = taken[0]
        if cells is not None:
            yield Row(number, first.number, "".join(line.text for line in taken), cells)
        else:
            put_back += taken[:0:-1]
            # Programs write TSV with no quoting, so there a cell may open with a quotation.
            cells = first.text.rstrip("\r\n").split("\t") if delimiter == "\t" else None
            yield Row(number, first.number, first.text, cells, has_quoting=False)
        taken.clear()


def _within_limit(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        if line.is_too_long:
            raise NpeError(f"line {line.number} is {TOO_LONG}")
        yield line


def _quote(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def _fold(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())
