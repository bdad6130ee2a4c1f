"""One self-contained page of results, and the same results for a notebook."""

import hashlib
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import islice
from tempfile import TemporaryFile
from typing import IO

from npe.formats.excerpts import Tagged, count_words, per_thousand
from npe.formats.options import WriteOptions
from npe.formats.page.cards import cards, category_name

NOTEBOOK_SITES = 200
LEGEND = """<p class="legend"><mark>antecedent</mark> <b>licensor</b> <ins class="gap">fill</ins>
<ins class="gap outside">not in the text</ins></p>"""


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

    def table(self) -> str:
        most = max(self.categories.values(), default=0)
        rows = "".join(
            f'<tr><th scope="row">{category_name(category)}</th>'
            f'<td class="bar"><div style="width:{count / most:.0%}"></div></td>'
            f"<td>{count:,}</td><td>{per_thousand(count, self.words):.2f}</td></tr>"
            for category, count in self.categories.most_common()
        )
        head = '<tr><th colspan="2">Category</th><th>Sites</th><th>Per 1,000</th></tr>'
        return f"<table><thead>{head}</thead><tbody>{rows}</tbody></table>" if rows else ""


def write(results: Iterable[Tagged], stream: IO[str], options: WriteOptions) -> None:
    totals = Totals()
    # The counts stand first but are known last, so the sites wait on disk.
    with TemporaryFile("w+", encoding="utf-8", errors="replace") as spool:
        spool.writelines(card for tagged in totals.count(results) for card in cards(tagged))
        spool.seek(0)
        script = _asset("page.js")
        top, bottom = _asset("page.html").split("{sites}")
        choices = (f'<option value="{c}">{category_name(c)}</option>' for c in totals.categories)
        stream.write(
            top.format(
                script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
                style=_asset("sites.css") + _asset("page.css"),
                headline=totals.headline(),
                table=totals.table(),
                options="".join(sorted(choices)),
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
        f'{totals.table() if totals.documents > 1 else ""}<ol class="sites">{"".join(shown)}</ol>'
        "</div>"
    )
    return html.encode(errors="replace").decode()


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _asset(name: str) -> str:
    return (files(__name__) / name).read_text(encoding="utf-8")
