"""Scoring: pair predictions with gold sites, then count."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from eval.gold import UNCLASSED, GoldDocument, GoldSite
from eval.predictions import Prediction
from eval.rewrites import is_accepted
from eval.words import same_word


@dataclass(frozen=True)
class Counts:
    """Right answers, against those that a system proposed and those that the gold has."""

    right: int = 0
    proposed: int = 0
    gold: int = 0
    spare: int = 0
    """Those of the right answers that the gold allows but does not ask for."""

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(
            self.right + other.right,
            self.proposed + other.proposed,
            self.gold + other.gold,
            self.spare + other.spare,
        )

    @property
    def precision(self) -> float | None:
        return percent(self.right, self.proposed)

    @property
    def recall(self) -> float | None:
        return percent(self.right - self.spare, self.gold)

    @property
    def f1(self) -> float | None:
        return percent(2 * (self.right - self.spare), self.proposed - self.spare + self.gold)


def percent(part: int, whole: int) -> float | None:
    return 100 * part / whole if whole else None


@dataclass(frozen=True)
class Outcome:
    """A detected site has both sides, a missed one only `gold`, a false one only `predicted`."""

    document: GoldDocument
    gold: GoldSite | None
    predicted: Prediction | None

    @property
    def site(self) -> GoldSite | Prediction:
        site = self.gold or self.predicted
        assert site is not None
        return site

    @property
    def is_unsure(self) -> bool:
        """Careful readers could differ on whether this is a site, so only a rewrite is judged."""
        return bool(self.gold and self.gold.unsure)

    @property
    def is_detected(self) -> bool:
        return bool(self.gold and self.predicted)

    @property
    def has_known_answer(self) -> bool:
        """False where a corpus marks the site but not how it resolves, or is unsure of it."""
        if self.is_unsure:
            return False
        return not self.gold or self.gold.has_antecedent or bool(self.gold.exophoric)

    def is_gold_head(self, word: str | None) -> bool:
        heads = self.document.heads(self.gold) if self.gold else []
        return bool(word and any(same_word(word, head, self.site.kind) for head in heads))


def judge(document: GoldDocument, predictions: Iterable[Prediction]) -> list[Outcome]:
    """The outcomes that count, in text order.

    A prediction matches a gold site of its kind when it covers the licensor's last character, and
    each gold site matches once. Unlabelled kinds count neither way.
    """
    unmatched = [site for site in document.sites if site.kind in document.kinds]
    outcomes = []
    for predicted in predictions:
        if predicted.kind not in document.kinds:
            continue
        gold = next((site for site in unmatched if _matches(predicted, site)), None)
        if gold:
            unmatched.remove(gold)
        if gold or _is_false(predicted, document):
            outcomes.append(Outcome(document, gold, predicted))
    outcomes += [Outcome(document, gold, None) for gold in unmatched]
    return sorted(outcomes, key=lambda outcome: outcome.site.end)


def _is_false(predicted: Prediction, document: GoldDocument) -> bool:
    """Whether the labels rule out a prediction that matches no site."""
    if any(_covers(predicted, end) for _, end in document.rejected):
        return True
    # Few corpora label this word.
    is_others = document.text[predicted.start : predicted.end].lower() == "others"
    return document.exhaustive and not is_others


def _covers(predicted: Prediction, end: int) -> bool:
    return predicted.start < end <= predicted.end


def _matches(predicted: Prediction, gold: GoldSite) -> bool:
    return predicted.kind == gold.kind and _covers(predicted, gold.end)


Measure = Callable[[Outcome], Counts]


def detection(outcome: Outcome) -> Counts:
    if outcome.is_unsure:
        return Counts()
    return Counts(outcome.is_detected, bool(outcome.predicted), bool(outcome.gold))


def resolution(outcome: Outcome) -> Counts:
    """The paper's measure: antecedents, over the sites that were detected."""
    return end_to_end(outcome) if outcome.is_detected else Counts()


def end_to_end(outcome: Outcome) -> Counts:
    """Antecedents, with those at false sites counted wrong and those at missed sites lost."""
    if not outcome.has_known_answer:
        return Counts()
    head = outcome.predicted.head if outcome.predicted else None
    is_wanted = bool(outcome.gold and outcome.gold.has_antecedent)
    return Counts(outcome.is_gold_head(head), bool(head), is_wanted)


def rewrites(outcome: Outcome) -> Counts:
    """Edits, by the sentence that results. Precision is the share right, and recall coverage."""
    document, gold, predicted = outcome.document, outcome.gold, outcome.predicted
    if not document.judges_rewrites:
        return Counts()
    is_wanted = bool(gold and gold.accept and not gold.optional)
    if not predicted or not predicted.edit:
        return Counts(gold=is_wanted)
    # The sentence may be right though the site was given to another kind, as *one* can be.
    gap = gold or next((site for site in document.sites if _covers(predicted, site.end)), None)
    if gap and gap.accept is None:
        return Counts()
    is_right = bool(gap and is_accepted(predicted.edit, gap, document.text))
    return Counts(is_right, 1, is_wanted, spare=is_right and bool(gap and gap.optional))


def exophoric_class(outcome: Outcome) -> Counts:
    """Over detected sites. Recall is the share of exophoric sites given their right class."""
    gold, predicted = outcome.gold, outcome.predicted
    if not gold or not predicted or not outcome.has_known_answer or gold.exophoric == UNCLASSED:
        return Counts()
    right = bool(gold.exophoric) and predicted.exophoric == gold.exophoric
    return Counts(right, bool(predicted.exophoric), bool(gold.exophoric))


MEASURES: dict[str, Measure] = {
    "detection": detection,
    "resolution": resolution,
    "end_to_end": end_to_end,
    "rewrites": rewrites,
    "exophoric_class": exophoric_class,
}


def total(measure: Measure, outcomes: Iterable[Outcome]) -> Counts:
    return sum(map(measure, outcomes), Counts())


def score(
    documents: Sequence[GoldDocument], predictions: Iterable[Iterable[Prediction]]
) -> dict[str, Counts]:
    """Every measure, given one list of predictions for each document."""
    pairs = zip(documents, predictions, strict=True)
    outcomes = [outcome for pair in pairs for outcome in judge(*pair)]
    return {name: total(measure, outcomes) for name, measure in MEASURES.items()}


@dataclass(frozen=True)
class Band:
    """The predicted sites whose score lies in one range, and the share of them that are real."""

    low: float
    high: float
    sites: int
    mean_score: float
    share_real: float


def calibration(outcomes: Iterable[Outcome], bands: int = 10) -> list[Band]:
    """How well `score` tells the chance that a predicted site is one. Empty bands are left out."""
    members: dict[int, list[tuple[float, bool]]] = {}
    for outcome in outcomes:
        if outcome.predicted and outcome.predicted.score is not None and not outcome.is_unsure:
            band = min(int(outcome.predicted.score * bands), bands - 1)
            members.setdefault(band, []).append((outcome.predicted.score, outcome.is_detected))
    return [
        Band(i / bands, (i + 1) / bands, len(pairs), *map(fmean, zip(*pairs, strict=True)))
        for i, pairs in sorted(members.items())
    ]


def calibration_error(bands: Sequence[Band]) -> float:
    """The expected calibration error: the mean gap between a site's score and its band's truth."""
    gaps = [abs(band.mean_score - band.share_real) for band in bands]
    return fmean(gaps, [band.sites for band in bands])
