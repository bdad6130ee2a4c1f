"""Deciding which licensors stand before a gap."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from npe.evidence import Evidence, Rules, Weights, sigmoid
from npe.licensors import Licensor

L = TypeVar("L", bound=Licensor)
L_contra = TypeVar("L_contra", bound=Licensor, contravariant=True)
REASONS = 4


class Verdict(NamedTuple):
    score: float
    reasons: Sequence[str]


class Detector(Protocol[L_contra]):
    def judge(self, licensors: Sequence[L_contra]) -> list[Verdict]:
        """How probable it is that each licensor is a site."""


@dataclass(frozen=True)
class WeightedDetector(Generic[L]):
    """Vetoes first; then logistic regression over the cues that fire."""

    vetoes: Rules[L]
    cues: Rules[L]
    groups: Callable[[L], tuple[str, ...]]
    weights: Weights

    def judge(self, licensors: Sequence[L]) -> list[Verdict]:
        return [self._judge(licensor) for licensor in licensors]

    def evidence(self, licensor: L) -> Evidence:
        return Evidence(self.groups(licensor), self.cues.fire(licensor))

    def _judge(self, licensor: L) -> Verdict:
        if veto := self.vetoes.first(licensor):
            return Verdict(0.0, [veto])
        evidence = self.evidence(licensor)
        score = sigmoid(self.weights.total(evidence))
        return Verdict(score, self.weights.strongest(evidence, REASONS))
