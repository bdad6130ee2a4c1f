"""Linear models over named rules: a detector, a ranker, and their fitted weights."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import Any, Generic, NamedTuple

from npe.errors import NpeError
from npe.scoring.probability import sigmoid
from npe.scoring.rules import Rules
from npe.stages import Candidate, L, Scores, Verdict

PROVEN = 0.99
DETECTOR_REASONS = 4
RANKER_REASONS = 3
WEIGHTS = Path(__file__).with_name("weights")


class Evidence(NamedTuple):
    """Rules that fired, and the groups whose weights count for them.

    A rule weighs the sum of its weights in each group, so that a narrow group such as
    "cardinal" need only say how it differs from a broad one such as "any".
    """

    groups: tuple[str, ...]
    fired: Sequence[str]


class Weights:
    """A linear model as plain data: group, then rule, then weight."""

    def __init__(self, name: str, tables: dict[str, dict[str, float]]) -> None:
        self.name = name
        self.tables = tables

    def total(self, evidence: Evidence) -> float:
        total = 0.0
        for group in evidence.groups:
            if table := self.tables.get(group):
                total += sum(map(table.get, evidence.fired, repeat(0.0)))
        return total

    def strongest(self, evidence: Evidence, count: int) -> list[str]:
        """The rules that weigh most in favour."""
        weight = dict.fromkeys(evidence.fired, 0.0)
        for group in evidence.groups:
            table = self.tables.get(group, {})
            for rule in weight:
                weight[rule] += table.get(rule, 0.0)
        in_favour = [rule for rule in evidence.fired if weight[rule] > 0]
        return sorted(in_favour, key=weight.__getitem__, reverse=True)[:count]


WeightsByName = Callable[[str], Weights]


@cache
def shipped(name: str) -> Weights:
    """Weights that `python -m eval.train` fitted."""
    return Weights(name, read_fitted(WEIGHTS / f"{name}.json"))


def read_fitted(path: Path) -> Any:
    """A fitted file has the keys "made_by" and "weights"."""
    try:
        return json.loads(path.read_text("utf-8"))["weights"]
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise NpeError(f"{str(path)!r} is missing or damaged; install npe again") from error


@dataclass(frozen=True)
class LinearDetector(Generic[L]):
    """Vetoes and proofs first; then logistic regression over the cues that fire."""

    vetoes: Rules[L]
    cues: Rules[L]
    groups: Callable[[L], tuple[str, ...]]
    weights: Weights
    proofs: Rules[L] = field(default_factory=Rules)

    def judge(self, licensors: Sequence[L]) -> list[Verdict]:
        return [self._judge(licensor) for licensor in licensors]

    def evidence(self, licensor: L) -> Evidence:
        return Evidence(self.groups(licensor), self.cues.fire(licensor))

    def _judge(self, licensor: L) -> Verdict:
        if veto := self.vetoes.first(licensor):
            return Verdict(0.0, [veto])
        if proof := self.proofs.first(licensor):
            return Verdict(PROVEN, [proof])
        evidence = self.evidence(licensor)
        score = sigmoid(self.weights.total(evidence))
        return Verdict(score, self.weights.strongest(evidence, DETECTOR_REASONS))


@dataclass(frozen=True)
class LinearRanker(Generic[L]):
    """A conditional logit over the cues that fire for each candidate."""

    evidence: Callable[[L, Sequence[Candidate]], list[Evidence]]
    weights: Weights

    def score(self, batch: Sequence[tuple[L, Sequence[Candidate]]]) -> list[Scores]:
        return [self._score(self.evidence(licensor, candidates)) for licensor, candidates in batch]

    def _score(self, evidence: Sequence[Evidence]) -> Scores:
        logits = [self.weights.total(each) for each in evidence]
        return Scores(logits, lambda i: self.weights.strongest(evidence[i], RANKER_REASONS))
