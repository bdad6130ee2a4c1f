"""A summary: a row for each document, with its words and its sites by category."""

from collections import Counter
from collections.abc import Iterable
from typing import IO

from npe.formats.excerpts import (
    Tagged,
    count_words,
    per_thousand,
)
from npe.formats.options import WriteOptions
from npe.formats.spreadsheet import Row, beside, write_rows
from npe.site import CATEGORIES

COLUMNS = ("source", "id", "words", "sites", "per_1000_words")


def write(results: Iterable[Tagged], stream: IO[str], options: WriteOptions) -> None:
    categories = [name for kind in options.analysis.kinds for name in CATEGORIES[kind]]
    columns = (*COLUMNS, *categories)

    def summary(tagged: Tagged) -> Row:
        document, sites = tagged
        words = count_words(document.text)
        counts = Counter[str](site.category for site in sites)
        totals = (document.source, document.id, words, len(sites), per_thousand(len(sites), words))
        cells = (*totals, *(counts[category] for category in categories))
        return dict(zip(columns, cells, strict=True)) | beside(columns, document.meta)

    rows = map(summary, results)
    write_rows(columns, ((row.keys(), [row]) for row in rows), stream, options.fields_vary)
