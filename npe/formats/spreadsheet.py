"""Rows of results as a file for a spreadsheet: CSV, TSV or .xlsx."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from npe.formats import workbook
from npe.formats.escape import neutralise, safe_cell
from npe.formats.files.decode import BOM
from npe.formats.files.output import open_binary, open_output
from npe.formats.files.sources import suffix_of
from npe.formats.jsonl.spelling import dumps, loads
from npe.formats.options import WriteOptions

SUFFIXES = (".csv", ".tsv", workbook.SUFFIX)
# Excel spills a longer cell into the rows below, and rounds a longer number.
MAX_CELL = 32_000
MAX_DIGITS = 15

Row = dict[str, Any]
Documents = Iterable[tuple[Iterable[str], Iterable[Row]]]
"""Each document as the columns that it adds, and its rows."""


def beside(columns: Sequence[str], meta: Mapping[str, Any]) -> Row:
    """The input's other fields, with "input_" before a name that the table already has."""
    row = {}
    for key, value in meta.items():
        name = key
        while name in columns or name in row:
            name = f"input_{name}"
        row[name] = value
    return row


def write_rows(
    columns: Sequence[str], documents: Documents, output: Path | None, options: WriteOptions
) -> None:
    """As CSV, unless the output's extension or the format says otherwise."""
    table = tabulate(columns, documents, options.fields_vary)
    suffix = suffix_of(output) if output else ""
    if output and suffix == workbook.SUFFIX:
        with open_binary(output, options.is_whole) as file:
            rows = (list(map(_typed_cell, row)) for row in table)
            workbook.write(next(rows), rows, file)
    else:
        with open_output(output, is_whole=options.is_whole) as stream:
            write_delimited(table, stream, has_tabs=suffix == ".tsv" or options.format == "tsv")


def tabulate(
    columns: Sequence[str], documents: Documents, fields_vary: bool
) -> Iterator[list[Any]]:
    """The header, then each row's values.

    If a later document may bring new columns, the rows wait on disk until the header is known.
    """
    header = dict.fromkeys(columns)

    def all_rows() -> Iterator[Row]:
        for added, rows in documents:
            header.update(dict.fromkeys(added))
            yield from rows

    rows = _spooled(all_rows()) if fields_vary else all_rows()
    first = list(islice(rows, 1))
    yield list(header)
    yield from ([row.get(name) for name in header] for row in chain(first, rows))


def write_delimited(table: Iterator[list[Any]], stream: IO[str], has_tabs: bool = False) -> None:
    rows = chain([next(table)], table)  # Nothing is written if the input fails at once.
    if not stream.isatty():
        stream.write(BOM)  # Without it, Excel reads UTF-8 as Windows-1252.
    writer = csv.writer(stream, "excel-tab" if has_tabs else "excel")
    writer.writerows([_cut(safe_cell(_shown(value))) for value in row] for row in rows)


def _spooled(rows: Iterable[Row]) -> Iterator[Row]:
    with TemporaryFile("w+", encoding="utf-8", errors="surrogatepass") as spool:
        spool.writelines(dumps(row) + "\n" for row in rows)
        spool.seek(0)
        yield from map(loads, spool)


def as_text(value: Any) -> str:
    return "" if value is None else value if isinstance(value, str) else dumps(value)


def _shown(value: Any) -> str:
    return neutralise(as_text(value))


def _cut(text: str) -> str:
    return text if len(text) <= MAX_CELL else text[:MAX_CELL] + "…"


def _typed_cell(value: Any) -> workbook.Cell:
    """A number stays one, unless a spreadsheet would change its digits."""
    text = _cut(_shown(value).encode(errors="backslashreplace").decode())
    return value if type(value) in (int, float) and len(text) <= MAX_DIGITS else text
