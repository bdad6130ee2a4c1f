"""Khullar, Antony and Shrivastava (2019), as published. docs/paper.md lists the choices made."""

from collections.abc import Sequence

from npe.antecedent.paper import NearestParallelModifier
from npe.fill.nominal import NounFiller
from npe.filters.paper import FINAL_CHECKS, FINAL_WINDOW, PaperDetector
from npe.licensors.paper import licensor_by_tag
from npe.rules import RuleSet, Stages
from npe.screen.paper import every_word


def rule_set(window: int = FINAL_WINDOW, checks: Sequence[str] = FINAL_CHECKS) -> RuleSet:
    """The paper's final system, or a variant for one of its two studies."""
    detector = PaperDetector(window, checks)
    selector = NearestParallelModifier()
    return [Stages("noun", every_word, licensor_by_tag, detector, selector, NounFiller())]
