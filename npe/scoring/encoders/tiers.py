"""When each encoder is asked. The large one is asked about what the compact one leaves open."""

from dataclasses import dataclass
from typing import Any

from npe.scoring.encoders.blend import BlendedDetector, BlendedJudge, BlendedRanker, Encoder, Terms
from npe.scoring.linear import WEIGHTS, read_fitted
from npe.stages import Candidate, L, Stages

BLENDS = WEIGHTS / "blends.json"
Blend = dict[str, dict[str, float]]
"""The weights of the `Terms`, for the detector, the ranker and the judge."""


@dataclass(frozen=True)
class Policy:
    """An encoder is asked between the two scores, and up to the two probabilities."""

    min_score: float
    max_score: float
    max_antecedent: float
    max_exophoric: float

    def doubts_site(self, score: float) -> bool:
        return self.min_score < score < self.max_score

    def doubts_antecedent(self, best: Candidate, probability: float) -> bool:
        return probability <= (self.max_antecedent if best.phrase else self.max_exophoric)


ALWAYS = 2.0
POLICIES = {
    # It also judges whether a fill would read well, so it sees every site that may get one.
    "compact": Policy(0.02, 0.97, max_antecedent=ALWAYS, max_exophoric=0.95),
    # It also guesses the noun where the text has none.
    "large": Policy(0.03, 0.97, max_antecedent=0.98, max_exophoric=ALWAYS),
}


def detector(stages: Stages[L], encoder: Encoder, weights: Terms) -> BlendedDetector[L]:
    policy = POLICIES[encoder.name]
    return BlendedDetector(stages.kind, stages.detector, encoder, policy.doubts_site, weights)


def ranker(stages: Stages[L], encoder: Encoder, weights: Terms) -> BlendedRanker[L]:
    policy = POLICIES[encoder.name]
    return BlendedRanker(stages.kind, stages.ranker, encoder, policy.doubts_antecedent, weights)


def with_encoder(stages: Stages[L], encoder: Encoder, blend: Blend | None = None) -> Stages[L]:
    """The stages with the encoder behind their scorers, by default in the fitted blend."""
    blend = blend or read_fitted(BLENDS)[encoder.name][stages.kind]
    scorers: dict[str, Any] = {
        "detector": detector(stages, encoder, Terms(**blend["detector"])),
        "ranker": ranker(stages, encoder, Terms(**blend["ranker"])),
        "judge": BlendedJudge(stages.judge, Terms(**blend["judge"])),
    }
    return Stages(**vars(stages) | scorers)
