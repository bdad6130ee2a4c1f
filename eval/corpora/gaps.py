"""Files of gaps, each with the words that may fill it: `{"id", "gaps"}` on each line."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from eval.corpora import jsonl
from eval.files import DataError, located, read_records
from eval.gold import KINDS, GoldDocument, GoldSite
from eval.words import category_of

NEGATION = re.compile(r"\s+not$", re.IGNORECASE)
CATEGORY_OF_OTHER_WORDS = {"noun": "adjective", "one": "one", "verb": "be"}


def read(path: Path, corpora: Path) -> list[GoldDocument]:
    """Turns that carry their text, or gaps for the file of the same name in the folder above."""
    records = list(read_records(path))
    if "text" not in records[0][1]:
        return _joined(records, path.resolve().parent.parent / path.name, corpora)
    turns = []
    for place, record in records:
        with located(place):
            turns.append(_turn(record))
    return turns


def _turn(record: dict[str, Any]) -> GoldDocument:
    id, text = str(record["id"]), record["text"]
    sites = tuple(_site(gap, text) for gap in record["gaps"])
    context = tuple(record.get("context", ()))
    source = id.partition(":")[0]
    return GoldDocument(id, source, text, sites, KINDS, context=context, judges_rewrites=True)


def _site(gap: dict[str, Any], text: str) -> GoldSite:
    kind, start = gap["kind"], int(gap["start"])
    licensor = NEGATION.sub("", text[start : gap["end"]])
    return GoldSite(
        kind,
        start,
        start + len(licensor),
        category_of(licensor, kind) or CATEGORY_OF_OTHER_WORDS[kind],
        exophoric=gap.get("exophoric"),
        accept=None if gap["accept"] is None else tuple(gap["accept"]),
        optional=gap.get("optional", False),
        head_words=tuple(gap.get("heads") or ()),
    )


def _joined(
    records: list[tuple[str, dict[str, Any]]], gold: Path, corpora: Path
) -> list[GoldDocument]:
    if not gold.is_file():
        raise DataError(f"{records[0][0]}: these gaps need the text and sites of {gold}")
    documents = {document.id: document for document in jsonl.read(gold, corpora)}
    gaps = {}
    for place, record in records:
        with located(place):
            document = documents[str(record["id"])]
            for gap in record["gaps"]:
                site = _site(gap, document.text)
                gaps[document.id, site.end] = site

    def judged(id: str, site: GoldSite) -> GoldSite:
        gap = gaps.get((id, site.end)) or replace(site, accept=())
        return replace(site, accept=gap.accept, optional=gap.optional)

    return [
        replace(d, sites=tuple(judged(d.id, site) for site in d.sites), judges_rewrites=True)
        for d in documents.values()
    ]
