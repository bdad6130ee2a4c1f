"""Rule sets. Each is one value that the one pipeline runs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from npe.antecedent import Selector
from npe.fill import Filler
from npe.filters import Detector, L
from npe.screen import Spot
from npe.text.passage import Sentence


@dataclass(frozen=True)
class Stages(Generic[L]):
    """All that finds and resolves one kind of ellipsis, in the order of its use."""

    kind: str
    screen: Callable[[Sentence], Sequence[Spot]]
    licensor: Callable[[Spot], L | None]
    detector: Detector[L]
    selector: Selector[L]
    filler: Filler[L]


RuleSet = Sequence[Stages[Any]]
