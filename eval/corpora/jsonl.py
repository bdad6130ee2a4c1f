"""The gold format: one JSON document a line, with its text or with a hash of it."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from eval.corpora.sources import PublicTexts
from eval.files import located, read_records
from eval.gold import GoldDocument, GoldSite, kinds_among


def read(path: Path, corpora: Path) -> list[GoldDocument]:
    """A document without `kinds` is labelled for the kinds that occur in its file."""
    labelled = []
    for place, record in read_records(path):
        with located(place):
            labelled.append((place, record, tuple(_site(site) for site in record["sites"])))
    file_kinds = kinds_among(site for _, _, sites in labelled for site in sites)
    judges_rewrites = any(site.accept is not None for _, _, sites in labelled for site in sites)

    public = PublicTexts(corpora)
    documents = []
    for place, record, sites in labelled:
        with located(place):
            text = _join(record, public) if "sha256" in record else record["text"]
            if not isinstance(text, str):
                raise ValueError("'text' is not a string")
            documents.append(
                GoldDocument(
                    id=str(record["id"]),
                    source=str(record.get("source", path.stem)),
                    text=text,
                    sites=sites,
                    kinds=tuple(record.get("kinds", file_kinds)),
                    exhaustive=record.get("exhaustive", True),
                    rejected=tuple((start, end) for start, end in record.get("rejected", ())),
                    judges_rewrites=judges_rewrites,
                )
            )
    return documents


def write_labels(documents: Iterable[GoldDocument], path: Path) -> None:
    """Write documents with a hash in place of their text, which may not be ours to share."""
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for document in documents:
            record = asdict(document)
            del record["context"], record["judges_rewrites"]
            record["sha256"] = text_hash(record.pop("text"))
            record["sites"] = list(map(_written, record.pop("sites")))
            print(json.dumps(record, ensure_ascii=False, separators=(",", ":")), file=file)


def text_hash(text: str) -> str:
    """The first 64 bits of the SHA-256, which are plenty to notice a changed text."""
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _written(site: dict[str, Any]) -> dict[str, Any]:
    """Without the fields that have their default."""
    spans = [{"start": start, "end": end} for start, end in site["antecedents"]]
    fields = site | {"antecedents": spans, "head_words": None}
    return {key: value for key, value in fields.items() if value is not None and value is not False}


def _join(record: dict[str, Any], public: PublicTexts) -> str:
    text = public.text(record["source"], record["id"])
    if text_hash(text) != record["sha256"]:
        raise ValueError(
            f"the text of {record['id']} is not the one that was labelled; "
            f"data/README.md names the right version of {record['source']}"
        )
    return text


def _site(site: dict[str, Any]) -> GoldSite:
    return GoldSite(
        kind=site.get("kind", "noun"),
        start=int(site["start"]),
        end=int(site["end"]),
        category=str(site["category"]),
        antecedents=tuple((int(a["start"]), int(a["end"])) for a in site.get("antecedents", ())),
        exophoric=site.get("exophoric"),
        fill=site.get("fill"),
        unsure=site.get("unsure", False),
        accept=None if site.get("accept") is None else tuple(site["accept"]),
        optional=site.get("optional", False),
    )
