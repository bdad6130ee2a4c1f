"""Scores on the held-out documents, from which the default thresholds are chosen."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from eval import metrics, systems
from eval.gold import GoldDocument
from eval.metrics import Outcome
from npe.pipeline import Pipeline

CONFIDENCES = (0.6, 0.7, 0.8, 0.9)
MEASURES = (metrics.detection, metrics.resolution, metrics.end_to_end)


def print_scores(pipeline: Pipeline, sets: Mapping[str, Sequence[GoldDocument]]) -> None:
    runs = [
        _by_row(replace(pipeline, options=replace(pipeline.options, min_confidence=least)), sets)
        for least in CONFIDENCES
    ]
    fills = "".join(f"{f'edits at {least}':>15}" for least in CONFIDENCES)
    print(f"{'':18} sites  detection resolution end to end{fills}")
    for row, outcomes in sorted(runs[0].items()):
        sites = metrics.total(metrics.detection, outcomes).gold
        scores = "".join(f"{metrics.total(m, outcomes).f1 or 0:11.1f}" for m in MEASURES)
        edits = (metrics.total(metrics.rewrites, run[row]) for run in runs)
        fills = "".join(f"{e.precision or 0:8.1f} / {e.recall or 0:4.1f}" for e in edits)
        print(f"{row:18}{sites:6}{scores}{fills}", flush=True)


def _by_row(
    pipeline: Pipeline, sets: Mapping[str, Sequence[GoldDocument]]
) -> dict[str, list[Outcome]]:
    rows = defaultdict(list)
    for name, documents in sets.items():
        genre = "conversation" if name == "train-dialogue" else "running text"
        for outcome in outcomes_of(pipeline, documents):
            rows[f"{genre} {outcome.site.kind}"].append(outcome)
    return rows


def outcomes_of(pipeline: Pipeline, documents: Iterable[GoldDocument]) -> Iterator[Outcome]:
    by_kinds = defaultdict(list)
    for document in documents:
        by_kinds[document.kinds].append(document)
    for kinds, alike in by_kinds.items():
        rules = [stages for stages in pipeline.rules if stages.kind in kinds]
        for pair in zip(alike, systems.predict(replace(pipeline, rules=rules), alike), strict=True):
            yield from metrics.judge(*pair)
