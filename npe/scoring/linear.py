"""Linear models over named rules: a detector, a ranker, and their fitted weights."""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import islice, repeat
from pathlib import Path
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from npe.errors import NpeError
from npe.scoring.probability import sigmoid
from npe.scoring.rules import Rules
from npe.scoring.statements import Reason, state, state_all
from npe.stages import Candidate, Draft, L, Scores, Verdict

PROVEN = 0.99
MAX_REASONS = 3
WEIGHTS = Path(__file__).with_name("weights")


class Evidence(NamedTuple):
    """Rules that fired, and the groups whose weights count for them.

    A rule weighs the sum of its weights in each group, so that a narrow group such as
    "cardinal" need only say how it differs from a broad one such as "any".
    """

    groups: tuple[str, ...]
    fired: Sequence[str]
    subject: Any = None
    """What the rules were asked about."""
    reasons: Mapping[str, Reason[Any]] = MappingProxyType({})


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

    def explain(self, evidence: Evidence) -> list[str]:
        """The reasons that weigh most in favour. Rules that share one pool their weights."""
        tables = [self.tables.get(group, {}) for group in evidence.groups]
        reasons = evidence.reasons
        weight: defaultdict[Reason[Any], float] = defaultdict(float)
        for fired in evidence.fired:
            if reason := reasons.get(fired) or reasons.get(fired.partition("=")[0]):
                weight[reason] += sum(table.get(fired, 0.0) for table in tables)
        strongest = sorted(weight, key=weight.__getitem__, reverse=True)
        statements = (state(reason, evidence.subject) for reason in strongest if weight[reason] > 0)
        return list(islice(filter(None, statements), MAX_REASONS))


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
        return Evidence(
            self.groups(licensor), self.cues.fire(licensor), licensor, self.cues.reasons
        )

    def _judge(self, licensor: L) -> Verdict:
        if self.vetoes.first(licensor):
            return Verdict(0.0)
        if proof := self.proofs.first(licensor):
            return Verdict(PROVEN, partial(state_all, [self.proofs.reasons[proof]], licensor))
        evidence = self.evidence(licensor)
        score = sigmoid(self.weights.total(evidence))
        return Verdict(score, partial(self.weights.explain, evidence))


@dataclass(frozen=True)
class LinearRanker(Generic[L]):
    """A conditional logit over the cues that fire for each candidate."""

    evidence: Callable[[L, Sequence[Candidate]], list[Evidence]]
    weights: Weights

    def score(self, batch: Sequence[tuple[L, Sequence[Candidate]]]) -> list[Scores]:
        return [self._score(self.evidence(licensor, candidates)) for licensor, candidates in batch]

    def _score(self, evidence: Sequence[Evidence]) -> Scores:
        logits = [self.weights.total(each) for each in evidence]
        return Scores(logits, lambda i: self.weights.explain(evidence[i]))


@dataclass(frozen=True)
class LinearJudge(Generic[L]):
    """Logistic regression over the cues that fire for a rewrite."""

    cues: Rules[Draft[L]]
    groups: Callable[[L], tuple[str, ...]]
    weights: Weights

    def log_odds(self, draft: Draft[L]) -> float:
        return self.weights.total(self.evidence(draft))

    def evidence(self, draft: Draft[L]) -> Evidence:
        return Evidence(self.groups(draft.site), self.cues.fire(draft))
