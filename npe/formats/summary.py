"""A summary: the words, and the sites by category, of each document or group of documents."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from npe.formats import chart
from npe.formats.excerpts import Tagged, count_words, per_thousand
from npe.formats.files.sources import suffix_of
from npe.formats.options import WriteOptions
from npe.formats.rates import Tally, by_group
from npe.formats.spreadsheet import Row, beside, write_rows
from npe.site import CATEGORIES

TOTALS = ("words", "sites", "per_1000_words")
GROUP_TOTALS = ("documents", *TOTALS, "per_1000_low", "per_1000_high")


def write(results: Iterable[Tagged], output: Path | None, options: WriteOptions) -> None:
    categories = [name for kind in options.analysis.kinds for name in CATEGORIES[kind]]
    columns = ("source", "id", *TOTALS, *categories)
    name = options.group_by or "source"
    fields_vary = options.fields_vary or len(options.sources) > 1

    def of_document(tagged: Tagged) -> Row:
        document, sites = tagged
        words = count_words(document.text)
        counts = Counter[str](site.category for site in sites)
        totals = (document.source, document.id, words, len(sites), per_thousand(len(sites), words))
        cells = (*totals, *(counts[category] for category in categories))
        return dict(zip(columns, cells, strict=True)) | beside(columns, document.meta)

    if output and suffix_of(output) in chart.SUFFIXES:
        chart.check_installed()
        chart.write(by_group(results, name, columns, fields_vary), name, output, options)
    elif options.group_by:
        groups = by_group(results, name, columns, fields_vary)
        _write_groups(groups, name, categories, output, options)
    else:
        rows = map(of_document, results)
        write_rows(columns, ((row.keys(), [row]) for row in rows), output, options)


def _write_groups(
    groups: Mapping[str, Tally],
    name: str,
    categories: list[str],
    output: Path | None,
    options: WriteOptions,
) -> None:
    counted = (*GROUP_TOTALS, *categories)
    columns = (*beside(counted, {name: None}), *counted)

    def of_group(group: str, tally: Tally) -> Row:
        totals = (tally.documents.total(), tally.words, tally.sites, tally.rate)
        counts = (tally.categories[category] for category in categories)
        cells = (group, *totals, *(tally.interval() or (None, None)), *counts)
        return dict(zip(columns, cells, strict=True))

    write_rows(columns, [((), (of_group(*item) for item in groups.items()))], output, options)
