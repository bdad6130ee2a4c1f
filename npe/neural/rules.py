"""The default rules, with a masked language model as further evidence for the nominal kinds."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from npe.neural.detector import NeuralDetector
from npe.neural.hub import model_folder
from npe.neural.model import LanguageModel
from npe.neural.selector import NeuralSelector
from npe.scoring.linear import WeightedSelector
from npe.scoring.screen import Screen
from npe.stages import RuleSet, Stages

# Beside the model a parse is cheap, so the screen lets more through.
MIN_SCREEN_LOGIT = -5.5


def rule_set(rules: RuleSet, model: LanguageModel) -> RuleSet:
    return [stages if stages.kind == "verb" else _with_model(stages, model) for stages in rules]


@lru_cache(maxsize=2)
def shared_model(neural: bool | str) -> LanguageModel:
    return LanguageModel(model_folder(neural))


def _with_model(stages: Stages[Any], model: LanguageModel) -> Stages[Any]:
    assert isinstance(stages.screen, Screen)
    assert isinstance(stages.selector, WeightedSelector)
    stages = replace(
        stages,
        screen=replace(stages.screen, min_logit=MIN_SCREEN_LOGIT),
        selector=NeuralSelector(stages.selector, model),
    )
    if stages.kind == "one":  # which the rules alone nearly always detect
        return stages
    return replace(stages, detector=NeuralDetector(stages.detector, model))
