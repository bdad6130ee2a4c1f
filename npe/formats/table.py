"""CSV and TSV as spreadsheets save them. Each row is a document."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from npe.errors import NpeError
from npe.formats.document import Part, Record, Skipped
from npe.formats.files.decode import check_decoded
from npe.formats.files.lines import TOO_LONG, Line, split_lines
from npe.formats.header import ROWS_TO_FIND_HEADER, Columns, Header, find_header
from npe.formats.options import ReadOptions
from npe.request import MAX_CHARACTERS
from npe.site import Site, apply_edits

# The first stands for none: a table of one column may leave its commas unquoted.
DELIMITERS = ("\x1f", ",", ";", "\t", "|")


class Row(NamedTuple):
    number: int
    """As a spreadsheet counts rows."""
    line: int
    raw: str
    cells: list[str] | None
    """None where the quotes are broken."""
    has_quoting: bool = True


def read(source: str, blocks: Iterable[str], options: ReadOptions) -> Iterator[Part]:
    column = options.text_field
    csv.field_size_limit(MAX_CHARACTERS)
    lines = _within_limit(split_lines(blocks))
    top = list(islice(lines, ROWS_TO_FIND_HEADER))
    if len(top) < ROWS_TO_FIND_HEADER and not any(line.text.strip() for line in top):
        yield from (Skipped(line.text) for line in top)
        return
    header = find_header(list(_possible_headers(top)), column)
    table = _Table(source, header, column)
    for row in _rows(chain(top, lines), header.delimiter, header.is_padded, len(header.cells)):
        try:
            yield table.part_of(row)
        except NpeError as error:
            yield Skipped(row.raw, f"{source}:{row.line}: {error}")


def _possible_headers(top: Sequence[Line]) -> Iterator[Header]:
    for delimiter in DELIMITERS:
        for row in _rows(top, delimiter, is_padded=True):
            if row.cells:
                # Between quotes, a delimiter and a space are only part of a name.
                is_padded = f"{delimiter} " in "'".join(row.raw.split('"')[::2])
                yield Header(row.number, row.cells, delimiter, is_padded)


class _Table:
    def __init__(self, source: str, header: Header, column: str) -> None:
        self._header = header
        self._columns = Columns(source, header, column)

    def part_of(self, row: Row) -> Part:
        if row.number <= self._header.row:
            return Skipped(row.raw)
        if row.cells is None:
            raise NpeError('a quoted cell is not closed, or has a " that is not doubled')
        if not "".join(row.cells).strip():
            return Skipped(row.raw)
        check_decoded(row.raw)
        width = len(self._header.cells)
        if "".join(row.cells[width:]).strip():
            raise NpeError(
                f"{len(row.cells)} cells under a header of {width}; "
                f"a cell that holds {self._header.delimiter!r} needs quotes"
            )
        document = self._columns.document(row.cells, row.number)
        return Record(document, partial(self._rewrite, row, row.cells))

    def _rewrite(self, row: Row, cells: Sequence[str], sites: Sequence[Site]) -> str:
        """Replace the one cell, so that the others keep their quoting."""
        if not any(site.edit for site in sites):
            return row.raw
        end = -1
        for cell in cells[: self._columns.text + 1]:
            start = end + 1
            while self._header.is_padded and row.has_quoting and row.raw.startswith(" ", start):
                start += 1
            is_quoted = row.has_quoting and row.raw.startswith('"', start)
            end = start + len(_quote(cell) if is_quoted else cell)
        text = apply_edits(cell, sites)
        needs_quotes = is_quoted or self._header.delimiter in text
        return row.raw[:start] + (_quote(text) if needs_quotes else text) + row.raw[end:]


def _rows(lines: Iterable[Line], delimiter: str, is_padded: bool, width: int = 0) -> Iterator[Row]:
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
        if cells is not None and not (delimiter == "\t" and _has_stray_quotes(taken, cells, width)):
            yield Row(number, first.number, "".join(line.text for line in taken), cells)
        else:
            put_back += taken[:0:-1]
            # Programs write TSV with no quoting, so there a cell may open with a quotation.
            cells = first.text.rstrip("\r\n").split("\t") if delimiter == "\t" else None
            yield Row(number, first.number, first.text, cells, has_quoting=False)
        taken.clear()


def _has_stray_quotes(lines: Sequence[Line], cells: Sequence[str], width: int) -> bool:
    """Whether quotes in a TSV swallow tabs, on lines that are whole rows without them."""
    tabs = [line.text.count("\t") for line in lines]
    if sum(tabs) < len(cells):
        return False
    return tabs[0] == width - 1 and (len(lines) == 1 or width - 1 in tabs[1:])


def _within_limit(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        if line.is_too_long:
            raise NpeError(f"line {line.number} is {TOO_LONG}")
        yield line


def _quote(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'
