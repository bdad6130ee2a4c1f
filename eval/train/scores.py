"""Scoring a pipeline on training documents that it did not learn from."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

from eval import metrics, systems
from eval.gold import GoldDocument
from eval.metrics import Outcome
from eval.train.data import RUNNING_TEXT
from npe.pipeline import Pipeline

# A few labels in a whole novel are not worth its parse.
MAX_CHARACTERS_A_SITE = 20_000


def outcomes_of(
    documents: Sequence[GoldDocument], pipeline_for: Callable[[Sequence[str]], Pipeline]
) -> Iterator[Outcome]:
    by_kinds = defaultdict(list)
    for document in documents:
        if document.exhaustive or len(document.text) <= MAX_CHARACTERS_A_SITE * len(document.sites):
            by_kinds[document.kinds].append(document)
    for kinds, alike in by_kinds.items():
        for pair in zip(alike, systems.predict(pipeline_for(kinds), alike), strict=True):
            yield from metrics.judge(*pair)


def print_scores(sets: Mapping[str, Sequence[GoldDocument]], outcomes: Sequence[Outcome]) -> None:
    """A row for each kind and set, and one for each kind over all the running text."""
    name_of = {id(document): name for name, members in sets.items() for document in members}
    rows = defaultdict(list)
    for outcome in outcomes:
        name = name_of[id(outcome.document)]
        for row in (name, "all running") if name in RUNNING_TEXT else (name,):
            rows[outcome.site.kind, row].append(outcome)
    print(f"{'kind':5}{'set':16} sites  detection resolution end to end  fills P / R")
    for (kind, name), members in sorted(rows.items()):
        measures = (metrics.detection, metrics.resolution, metrics.end_to_end)
        scores = "".join(f"{metrics.total(m, members).f1 or 0:11.1f}" for m in measures)
        fills = metrics.total(metrics.rewrites, members)
        row = f"{kind:5}{name:16}{metrics.total(metrics.detection, members).gold:6}{scores}"
        print(f"{row}  {fills.precision or 0:.1f} / {fills.recall or 0:.1f}")
