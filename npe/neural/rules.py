"""The default rules, with a masked language model as further evidence for the nominal kinds."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from npe.neural.detector import NeuralDetector
from npe.neural.hub import model_folder
from npe.neural.model import LanguageModel
from npe.neural.selector import NeuralSelector
from npe.scoring.fitted import LinearStages
from npe.stages import RuleSet, Stages

# Beside the model a parse is cheap, so the screen lets more through.
MIN_SCREEN_LOGIT = -5.5


def rule_set(rules: Sequence[LinearStages[Any]], model: LanguageModel) -> RuleSet:
    return [stages if stages.kind == "verb" else _with_model(stages, model) for stages in rules]


@lru_cache(maxsize=2)
def shared_model(neural: bool | str) -> LanguageModel:
    return LanguageModel(model_folder(neural))


def _with_model(stages: LinearStages[Any], model: LanguageModel) -> Stages[Any]:
    is_clear = stages.kind == "one"  # which the rules alone nearly always detect
    return Stages(
        kind=stages.kind,
        screen=replace(stages.screen, min_logit=MIN_SCREEN_LOGIT),
        licensor=stages.licensor,
        detector=stages.detector if is_clear else NeuralDetector(stages.detector, model),
        reach=stages.reach,
        candidates=stages.candidates,
        ranker=NeuralSelector(stages.ranker, model),
        filler=stages.filler,
    )
