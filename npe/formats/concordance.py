"""A concordance: a row for each site, with the words on either side."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from npe.formats.document import Document
from npe.formats.excerpts import (
    Tagged,
    one_line,
    words_after,
    words_before,
)
from npe.formats.options import WriteOptions
from npe.formats.spreadsheet import Row, beside, write_rows

COLUMNS = (
    *("source", "id", "line", "column", "start", "end", "left", "licensor", "right"),
    *("kind", "category", "antecedent", "exophoric", "fill"),
    *("score", "confidence", "held_back"),
)
READ_WITH = "read_with"
CONTEXT_CHARACTERS = 80


def write(results: Iterable[Tagged], output: Path | None, options: WriteOptions) -> None:
    # Offsets mean little unless the same texts can be read again.
    command = options.reading.command()
    note = {READ_WITH: command} if command else {}
    documents = (
        ([*added_columns(tagged.document), *note], (row | note for row in rows(tagged)))
        for tagged in results
    )
    write_rows(COLUMNS, documents, output, options)


def added_columns(document: Document) -> list[str]:
    labels = _label_columns(document)
    return [*labels, *beside((*COLUMNS, READ_WITH, *labels), document.meta)]


def rows(tagged: Tagged) -> Iterator[Row]:
    document, text = tagged.document, tagged.document.text
    fields = beside((*COLUMNS, READ_WITH, *_label_columns(document)), document.meta)
    for site, line, column in tagged.places():
        left = text[words_before(text, site.start, CONTEXT_CHARACTERS) : site.start]
        right = text[site.end : words_after(text, site.end, CONTEXT_CHARACTERS)]
        saved = document.as_saved(site)
        cells = (
            *(document.source, document.id, line, column, saved.start, saved.end),
            *(one_line(left).strip(), site.text, one_line(right).strip(), site.kind, site.category),
            one_line(site.antecedent.text) if site.antecedent else None,
            *(site.exophoric, site.fill, site.score, site.confidence, site.held_back),
        )
        yield dict(zip(COLUMNS, cells, strict=True)) | document.labels_at(site.start) | fields


def _label_columns(document: Document) -> list[str]:
    return sorted({name for unit in document.units for name in document.labels_at(unit.start)})
