"""The stages of a kind whose scorers are all linear."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from npe.scoring.linear import LinearDetector, LinearJudge, LinearRanker
from npe.scoring.screen import Screen
from npe.stages import L, Stages


@dataclass(frozen=True)
class LinearStages(Stages[L]):
    """Its scorers keep their own types, so that training can read their cues and weights."""

    screen: Screen
    detector: LinearDetector[L]
    ranker: LinearRanker[L]
    judge: LinearJudge[L] = field(kw_only=True)


LinearRuleSet = Sequence[LinearStages[Any]]
