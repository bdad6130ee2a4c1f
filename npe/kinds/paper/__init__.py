"""Khullar, Antony and Shrivastava (2019), as published. docs/paper.md lists the choices made."""

from collections.abc import Sequence

from npe.kinds.nominal.fill.filler import NounFiller
from npe.kinds.paper.antecedents import NearestParallelModifier, candidates
from npe.kinds.paper.filters import FINAL_CHECKS, FINAL_WINDOW, PaperDetector
from npe.kinds.paper.licensors import every_word, licensor_by_tag
from npe.stages import RuleSet, Stages


def rule_set(window: int = FINAL_WINDOW, checks: Sequence[str] = FINAL_CHECKS) -> RuleSet:
    """The paper's final system, or a variant for one of its two studies."""
    stages = Stages(
        kind="noun",
        screen=every_word,
        licensor=licensor_by_tag,
        detector=PaperDetector(window, checks),
        reach=0,
        candidates=candidates,
        ranker=NearestParallelModifier(),
        filler=NounFiller(),
    )
    return [stages]
