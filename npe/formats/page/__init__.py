"""One self-contained page of results, and the same results for a notebook."""

import hashlib
from base64 import b64encode
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import islice, starmap
from tempfile import TemporaryFile
from typing import IO

from npe.formats.excerpts import Tagged, count_words, per_thousand
from npe.formats.options import WriteOptions
from npe.formats.page.cards import cards, category_name
from npe.formats.page.provenance import corpus_name, provenance
from npe.site import CATEGORIES

NOTEBOOK_SITES = 200
KIND_NAMES = {"noun": "noun ellipsis", "one": "one-anaphora", "verb": "verb phrase ellipsis"}
LEGEND = """<p class="legend"><mark>antecedent</mark> <b>licensor</b> <del>replaced</del>
<ins class="gap">fill</ins> <ins class="gap held">held back</ins>
<ins class="gap doubtful">?doubtful</ins> <ins class="gap outside">not in the text</ins></p>
<p class="key">Score is the probability that this is a site. Confidence is the probability that it
is a site and its antecedent is right. The readings' probabilities assume a site.</p>"""


@dataclass
class Totals:
    documents: int = 0
    words: int = 0
    categories: Counter[str] = field(default_factory=Counter)

    def count(self, results: Iterable[Tagged]) -> Iterator[Tagged]:
        for tagged in results:
            self.documents += 1
            self.words += count_words(tagged.document.text)
            self.categories.update(site.category for site in tagged.sites)
            yield tagged

    def headline(self) -> str:
        sites = self.categories.total()
        return (
            f"{_counted(sites, 'site')} in {_counted(self.words, 'word')} and "
            f"{_counted(self.documents, 'document')}: "
            f"{per_thousand(sites, self.words):.2f} per 1,000 words"
        )

    def by_kind(self) -> Iterator[tuple[str, dict[str, int]]]:
        """Each kind that has sites, with its categories' counts, the greatest first."""
        for kind, names in CATEGORIES.items():
            if counts := {name: n for name, n in self.categories.most_common() if name in names}:
                yield kind, counts

    def table(self) -> str:
        groups = "".join(
            f'<tbody><tr class="kind"><th scope="rowgroup" colspan="2">{KIND_NAMES[kind]}</th>'
            f"{self._figures(sum(counts.values()))}</tr>"
            f"{''.join(starmap(self._row, counts.items()))}</tbody>"
            for kind, counts in self.by_kind()
        )
        head = '<tr><th colspan="2">Category</th><th>Sites</th><th>Per 1,000</th></tr>'
        return f"<table><thead>{head}</thead>{groups}</table>" if groups else ""

    def _row(self, category: str, count: int) -> str:
        share = count / max(self.categories.values())
        return (
            f'<tr><th scope="row">{category_name(category)}</th>'
            f'<td class="bar"><div style="width:{share:.0%}"></div></td>{self._figures(count)}</tr>'
        )

    def _figures(self, count: int) -> str:
        return f"<td>{count:,}</td><td>{per_thousand(count, self.words):.2f}</td>"


def write(results: Iterable[Tagged], stream: IO[str], options: WriteOptions) -> None:
    totals = Totals()
    # The counts stand first but are known last, so the sites wait on disk.
    with TemporaryFile("w+", encoding="utf-8", errors="replace") as spool:
        spool.writelines(card for tagged in totals.count(results) for card in cards(tagged))
        spool.seek(0)
        script = _asset("search.js") + _asset("page.js")
        top, bottom = _asset("page.html").split("{sites}")
        stream.write(
            top.format(
                script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
                style=_asset("sites.css") + _asset("page.css"),
                title=": ".join(filter(None, ["Ellipsis report", corpus_name(options.sources)])),
                provenance=provenance(options),
                headline=totals.headline(),
                table=totals.table(),
                options="".join(starmap(_choices, totals.by_kind())),
                legend=LEGEND,
            )
        )
        stream.writelines(spool)
        stream.write(bottom.format(script=script))


def fragment(results: Iterable[Tagged]) -> str:
    """The page without its filters, since a notebook may not run scripts."""
    totals = Totals()
    shown: list[str] = []
    for tagged in totals.count(results):
        shown += islice(cards(tagged), NOTEBOOK_SITES - len(shown))
    is_cut = totals.categories.total() > len(shown)
    # MathJax would set what lies between two dollar signs as a formula.
    html = (
        f'<div class="npe tex2jax_ignore mathjax_ignore"><style>{_asset("sites.css")}</style>'
        f"<p>{totals.headline()}{f'. The first {len(shown)} are shown.' if is_cut else ''}</p>"
        f"{totals.table() if totals.documents > 1 else ''}{LEGEND if shown else ''}"
        f'<ol class="sites">{"".join(shown)}</ol></div>'
    )
    return html.encode(errors="replace").decode()


def _choices(kind: str, categories: Collection[str]) -> str:
    names = {name: category_name(name) for name in sorted(categories)}
    whole = {kind: f"all {KIND_NAMES[kind]}"} if len(names) > 1 else {}
    options = (
        f'<option value="{value}">{name}</option>' for value, name in (whole | names).items()
    )
    return f'<optgroup label="{KIND_NAMES[kind]}">{"".join(options)}</optgroup>'


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _asset(name: str) -> str:
    return (files(__name__) / name).read_text(encoding="utf-8")
