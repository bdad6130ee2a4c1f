"""Rows of results as a file for a spreadsheet."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from tempfile import TemporaryFile
from typing import IO, Any

from npe.formats.escape import neutralise, safe_cell
from npe.formats.files.decode import BOM
from npe.formats.jsonl.spelling import dumps, loads

# Excel spills a longer cell into the rows below.
MAX_CELL = 32_000

Row = dict[str, Any]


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
    columns: Sequence[str],
    documents: Iterable[tuple[Iterable[str], Iterable[Row]]],
    stream: IO[str],
    fields_vary: bool,
) -> None:
    """Each document comes as the columns that it adds, and its rows.

    If a later document may bring new columns, the rows wait on disk until the header is known.
    """
    header = dict.fromkeys(columns)

    def all_rows() -> Iterator[Row]:
        for added, rows in documents:
            header.update(dict.fromkeys(added))
            yield from rows

    rows = _spooled(all_rows()) if fields_vary else all_rows()
    first = list(islice(rows, 1))
    mark_as_utf8(stream)
    writer = csv.writer(stream)
    writer.writerow(map(_cell, header))
    writer.writerows([_cell(row.get(name)) for name in header] for row in chain(first, rows))


def mark_as_utf8(stream: IO[str]) -> None:
    """Without a byte order mark, Excel reads UTF-8 as Windows-1252."""
    if not stream.isatty():
        stream.write(BOM)


def _spooled(rows: Iterable[Row]) -> Iterator[Row]:
    with TemporaryFile("w+", encoding="utf-8", errors="surrogatepass") as spool:
        spool.writelines(dumps(row) + "\n" for row in rows)
        spool.seek(0)
        yield from map(loads, spool)


def _cell(value: Any) -> str:
    if value is None:
        return ""
    text = value if isinstance(value, str) else dumps(value)
    text = safe_cell(neutralise(text))
    return text if len(text) <= MAX_CELL else text[:MAX_CELL] + "…"
