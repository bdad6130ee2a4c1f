"""The default rules, for running text: the one table of kinds."""

from collections.abc import Callable
from typing import Any

from npe.kinds.nominal import noun_stages, one_stages
from npe.kinds.verb import verb_stages
from npe.scoring.fitted import LinearStages
from npe.scoring.linear import WeightsByName, shipped

STAGES: dict[str, Callable[[WeightsByName], LinearStages[Any]]] = {
    "noun": noun_stages,
    "one": one_stages,
    "verb": verb_stages,
}


def rule_set(*kinds: str, weights: WeightsByName = shipped) -> list[LinearStages[Any]]:
    return [STAGES[kind](weights) for kind in kinds]
