"""Tables for a spreadsheet: a concordance with a row for each site, and a summary."""

import csv
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from tempfile import TemporaryFile
from typing import IO, Any

from npe.formats.read.decode import BOM
from npe.formats.write.excerpts import (
    Tagged,
    count_words,
    one_line,
    per_thousand,
    words_after,
    words_before,
)
from npe.formats.write.safe import neutralise, safe_cell

CONCORDANCE = (
    *("source", "id", "line", "column", "start", "end", "left", "licensor", "right"),
    *("kind", "category", "antecedent", "exophoric", "fill", "score"),
)
SUMMARY = ("source", "id", "words", "sites", "per_1000_words")
CONTEXT_CHARACTERS = 80
# Excel spills a longer cell into the rows below.
MAX_CELL = 32_000

Row = dict[str, Any]


def concordance(tagged: Tagged) -> Iterator[Row]:
    document, text = tagged.document, tagged.document.text
    for site, line, column in tagged.places():
        left = text[words_before(text, site.start, CONTEXT_CHARACTERS) : site.start]
        right = text[site.end : words_after(text, site.end, CONTEXT_CHARACTERS)]
        cells = (
            *(document.source, document.id, line, column, site.start, site.end),
            *(one_line(left).strip(), site.text, one_line(right).strip(), site.kind, site.category),
            one_line(site.antecedent.text) if site.antecedent else None,
            *(site.exophoric, site.fill, site.score),
        )
        yield dict(zip(CONCORDANCE, cells, strict=True)) | beside(CONCORDANCE, document.meta)


def beside(columns: Sequence[str], meta: Mapping[str, Any]) -> Row:
    """The input's other fields, with "input_" before a name that the table already has."""
    row = {}
    for key, value in meta.items():
        name = key
        while name in columns or name in row:
            name = f"input_{name}"
        row[name] = value
    return row


def write_concordance(results: Iterable[Tagged], stream: IO[str], fields_vary: bool) -> None:
    _write(CONCORDANCE, ((t, concordance(t)) for t in results), stream, fields_vary)


def write_summary(
    results: Iterable[Tagged], stream: IO[str], fields_vary: bool, categories: Sequence[str]
) -> None:
    columns = (*SUMMARY, *categories)

    def summary(tagged: Tagged) -> Row:
        document, sites = tagged
        words = count_words(document.text)
        counts = Counter(site.category for site in sites)
        totals = (document.source, document.id, words, len(sites), per_thousand(len(sites), words))
        cells = (*totals, *(counts[category] for category in categories))
        return dict(zip(columns, cells, strict=True)) | beside(columns, document.meta)

    _write(columns, ((t, [summary(t)]) for t in results), stream, fields_vary)


def _write(
    columns: Sequence[str],
    documents: Iterable[tuple[Tagged, Iterable[Row]]],
    stream: IO[str],
    fields_vary: bool,
) -> None:
    """If a later document may bring new fields, the rows wait on disk until the header is known."""
    header = dict.fromkeys(columns)

    def all_rows() -> Iterator[Row]:
        for tagged, rows in documents:
            header.update(dict.fromkeys(beside(columns, tagged.document.meta)))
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
    with TemporaryFile("w+", encoding="ascii") as spool:
        spool.writelines(json.dumps(row) + "\n" for row in rows)
        spool.seek(0)
        yield from map(json.loads, spool)


def _cell(value: Any) -> str:
    if value is None:
        return ""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    text = safe_cell(neutralise(text))
    return text if len(text) <= MAX_CELL else text[:MAX_CELL] + "…"
