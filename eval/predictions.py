"""What a system says of a text, in the few fields that are scored."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from eval.files import DataError, located, read_records
from eval.gold import GoldDocument, Span, check_kind, check_span
from eval.words import head_of
from npe import Edit


@dataclass(frozen=True)
class Prediction:
    """A predicted site. `head` is its antecedent's head word, and `edit` its rewrite."""

    kind: str
    start: int
    end: int
    category: str | None = None
    head: str | None = None
    exophoric: str | None = None
    score: float | None = None
    edit: Edit | None = None

    @classmethod
    def from_json(cls, site: dict[str, Any], text: str) -> "Prediction":
        """From a site as `npe tag --format jsonl` writes it. Only the offsets are required."""
        kind = check_kind(site.get("kind", "noun"))
        start, end = _offsets(site, text)
        score = site.get("score")
        if score is not None and not 0 <= score <= 1:
            raise ValueError(f"the score {score} is not a probability")
        return cls(
            kind,
            start,
            end,
            category=str(site["category"]) if site.get("category") else None,
            head=_head(site["antecedent"], text, kind) if site.get("antecedent") else None,
            exophoric=site.get("exophoric"),
            score=score,
            edit=_edit(site["edit"], end, text) if site.get("edit") else None,
        )


def read(path: Path, documents: Sequence[GoldDocument]) -> list[list[Prediction]]:
    """A system's JSONL output, put in the order of `documents` by `id`."""
    records = {}
    for place, record in read_records(path):
        with located(place):
            if str(record["id"]) in records:
                raise ValueError(f"a second line for document {record['id']}")
            records[str(record["id"])] = place, record
    predictions = []
    for document in documents:
        if document.id not in records:
            raise DataError(f"{path}: no line for document {document.id}")
        place, record = records[document.id]
        with located(place):
            predictions.append([Prediction.from_json(s, document.text) for s in record["sites"]])
    return predictions


def _offsets(span: dict[str, Any], text: str) -> Span:
    return check_span((int(span["start"]), int(span["end"])), text)


def _edit(edit: dict[str, Any], licensor_end: int, text: str) -> Edit:
    """An edit without offsets goes in after the licensor."""
    start, end = int(edit.get("start", licensor_end)), int(edit.get("end", licensor_end))
    if not 0 <= start <= end <= len(text):
        raise ValueError(f"the edit at {start}-{end} is not in the text")
    return Edit(start, end, str(edit["text"]))


def _head(antecedent: dict[str, Any], text: str, kind: str) -> str:
    if antecedent.get("head"):
        return str(antecedent["head"])
    return text[slice(*head_of(text, _offsets(antecedent, text), kind))]
