"""A concordance from `npe tag`, corrected in a spreadsheet and joined to its texts again."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from eval.corpora.concordance.answers import VERDICT, site_of, verdict_column, verdict_of
from eval.corpora.concordance.places import Row, Texts
from eval.files import DataError, located
from eval.gold import GoldDocument, GoldSite, Span, kinds_among
from npe.formats import registry, spreadsheet
from npe.formats.document import Document, Part, Record, Skipped
from npe.formats.files.sources import Source, suffix_of
from npe.formats.header import fold
from npe.formats.options import ReadOptions

NEEDED = ("source", "licensor", "antecedent")


def is_table(path: Path) -> bool:
    """Excel saves a table as .txt too."""
    if suffix_of(path) in spreadsheet.SUFFIXES:
        return True
    first = next((part for part in _parts(path) if not isinstance(part, Skipped)), None)
    return isinstance(first, Record) and "source" in first.document.meta


def read(path: Path) -> list[GoldDocument]:
    """The documents that have a row. Their rows are taken to list every site in them."""
    rows, texts = list(_rows(path)), Texts(path.parent)
    places = []
    for row in rows:
        with located(_name(path, row)):
            places.append(texts.find(row))
    with located(path):
        column = verdict_column(rows, texts.fields)
    judged: defaultdict[int, dict[Span, tuple[GoldSite, bool]]] = defaultdict(dict)
    for row, (document, span) in zip(rows, places, strict=True):
        with located(_name(path, row)):
            if span in judged[id(document)]:
                raise ValueError("this site has two rows")
            verdict = verdict_of(row.get(column or VERDICT, ""))
            judged[id(document)][span] = site_of(row, document, span, verdict), verdict != "wrong"
    kinds = kinds_among(site for sites in judged.values() for site, _ in sites.values())

    def gold(document: Document) -> GoldDocument:
        sites = sorted(judged[id(document)].items())
        is_file = document.id == document.source
        return GoldDocument(
            str(document.source) + ("" if is_file else f"[{document.id}]"),
            path.stem,
            document.text,
            tuple(site for _, (site, is_site) in sites if is_site),
            kinds,
            rejected=tuple(span for span, (_, is_site) in sites if not is_site),
            context=tuple(turn.text for turn in document.request.turns),
            judges_rewrites="fill" in rows[0],
        )

    return list(map(gold, {id(document): document for document, _ in places}.values()))


def _parts(path: Path) -> Iterator[Part]:
    return registry.read(Source(path), ReadOptions(column="licensor"))


def _rows(path: Path) -> Iterator[Row]:
    lacks = f"{path} is no concordance from `npe tag`, which has the columns {', '.join(NEEDED)}"
    for part in _parts(path):
        if isinstance(part, Record):
            document = part.document
            # In place of an empty id, the reader gives the row's number.
            cells = {"id": document.id if isinstance(document.id, str) else "", **document.meta}
            row = {fold(name): cell.strip() for name, cell in cells.items()}
            row["licensor"] = document.text.strip()
            if not row.keys() >= set(NEEDED):
                raise DataError(lacks)
            yield row
        elif part.fault:
            raise DataError(lacks if "no column" in part.fault else part.fault)


def _name(path: Path, row: Row) -> str:
    words = " ".join([*row.get("left", "").split()[-5:], f"[{row['licensor']}]"])
    return f"{path}: the row of {words!r}"
