"""The figures for one kind of ellipsis in one data set, as `--json` prints them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress

from eval import bootstrap, metrics
from eval.gold import GoldDocument
from eval.metrics import MEASURES, Band, Counts, Outcome
from eval.predictions import Prediction

STATISTICS = ("precision", "recall", "f1")
MAIN_MEASURES = ("detection", "resolution", "end_to_end")
# These count false sites, which only exhaustive labels can reveal.
NEED_NEGATIVES = {"detection", "end_to_end"}

# The outcomes of each document in turn.
Judged = Sequence[Sequence[Outcome]]


@dataclass(frozen=True)
class Figures:
    """Percentages, None where undefined, with their counts and 95% intervals."""

    right: int
    proposed: int
    gold: int
    precision: float | None
    recall: float | None
    f1: float | None
    intervals: dict[str, bootstrap.Interval | None]


@dataclass(frozen=True)
class SystemReport:
    overall: dict[str, Figures]
    by_category: dict[str, dict[str, Figures]]
    by_source: dict[str, dict[str, Figures]]
    negatives_left_alone: int | None
    calibration: list[Band]
    calibration_error: float | None


@dataclass(frozen=True)
class Comparison:
    first: str
    second: str
    measures: dict[str, bootstrap.Difference | None]


@dataclass(frozen=True)
class Report:
    data: str
    kind: str
    exhaustive: bool
    sites_given: bool
    documents: int
    sites: int
    negatives: int
    systems: dict[str, SystemReport]
    comparison: Comparison | None


class Task:
    """The documents of a data set that are labelled for one kind, narrowed to that kind."""

    def __init__(
        self, data: str, kind: str, documents: Sequence[GoldDocument], sites_given: bool = False
    ) -> None:
        self.data = data
        self.kind = kind
        self.sites_given = sites_given
        self._is_labelled = [kind in document.kinds for document in documents]
        self.documents = [replace(d, kinds=(kind,)) for d in compress(documents, self._is_labelled)]
        self.sites = [[site for site in d.sites if site.kind == kind] for d in self.documents]
        self.exhaustive = all(document.exhaustive for document in self.documents)
        self.counts_false_sites = self.exhaustive and not sites_given

    def judge(self, predictions: Sequence[Sequence[Prediction]]) -> Judged:
        """`predictions` has a list for every document of the data set."""
        pairs = zip(self.documents, compress(predictions, self._is_labelled), strict=True)
        return [metrics.judge(*pair) for pair in pairs]

    def statistics(self, measure: str) -> tuple[str, ...]:
        """Those that mean something here, the most telling last."""
        return STATISTICS if self.exhaustive or measure not in NEED_NEGATIVES else ("recall",)


def build(task: Task, systems: Mapping[str, Judged], compare: Sequence[str] = ()) -> Report:
    """Score each system, and test the difference between the two named in `compare`."""
    can_compare = compare and all(name in systems for name in compare)
    return Report(
        data=task.data,
        kind=task.kind,
        exhaustive=task.exhaustive,
        sites_given=task.sites_given,
        documents=len(task.documents),
        sites=sum(not site.unsure for sites in task.sites for site in sites),
        negatives=sum(not sites for sites in task.sites),
        systems={name: _system_report(task, judged) for name, judged in systems.items()},
        comparison=_compare(task, systems, *compare) if can_compare else None,
    )


def _system_report(task: Task, judged: Judged) -> SystemReport:
    outcomes = [outcome for outcomes in judged for outcome in outcomes]
    overall = {}
    for measure in _measures(task, MEASURES):
        by_document = _by_document(measure, judged)
        figures = _figures(task, measure, sum(by_document, Counts()))
        if measure not in MAIN_MEASURES and not (figures.gold and figures.proposed):
            continue  # The corpus does not label this, or the system does not attempt it.
        intervals = bootstrap.intervals(by_document)
        overall[measure] = replace(
            figures, intervals={name: intervals[name] for name in task.statistics(measure)}
        )
    pairs = zip(task.sites, judged, strict=True)
    left_alone = sum(not sites and not found for sites, found in pairs)
    bands = metrics.calibration(outcomes) if task.counts_false_sites else []
    return SystemReport(
        overall=overall,
        by_category=_breakdown(task, outcomes, lambda outcome: outcome.site.category or "unknown"),
        by_source=_breakdown(task, outcomes, lambda outcome: outcome.document.source),
        negatives_left_alone=left_alone if task.counts_false_sites else None,
        calibration=bands,
        calibration_error=metrics.calibration_error(bands) if bands else None,
    )


def _measures(task: Task, wanted: Iterable[str]) -> list[str]:
    """With the sites given, there is no detection to score."""
    return [name for name in wanted if not (task.sites_given and name in NEED_NEGATIVES)]


def _by_document(measure: str, judged: Judged) -> list[Counts]:
    return [metrics.total(MEASURES[measure], outcomes) for outcomes in judged]


def _figures(task: Task, measure: str, counts: Counts) -> Figures:
    meaningful = task.statistics(measure)
    values = {name: getattr(counts, name) if name in meaningful else None for name in STATISTICS}
    return Figures(counts.right, counts.proposed, counts.gold, **values, intervals={})


def _breakdown(
    task: Task, outcomes: Sequence[Outcome], key: Callable[[Outcome], str]
) -> dict[str, dict[str, Figures]]:
    groups = defaultdict(list)
    for outcome in outcomes:
        if not outcome.is_unsure:
            groups[key(outcome)].append(outcome)
    return {
        name: {
            measure: _figures(task, measure, metrics.total(MEASURES[measure], group))
            for measure in _measures(task, MAIN_MEASURES)
        }
        for name, group in sorted(groups.items())
    }


def _compare(task: Task, systems: Mapping[str, Judged], first: str, second: str) -> Comparison:
    measures = {
        measure: bootstrap.paired(
            _by_document(measure, systems[first]),
            _by_document(measure, systems[second]),
            task.statistics(measure)[-1],
        )
        for measure in _measures(task, MAIN_MEASURES)
    }
    return Comparison(first, second, measures)
