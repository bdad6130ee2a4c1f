"""Weighing the antecedent against the situation, after Geiger and Xiang.

"A probabilistic account of verb phrase ellipsis interpretation in context", section 5.
"""

import math
import sys
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from npe.errors import NpeError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# Arrays give the model at every point of a grid at once.
Parameter = TypeVar("Parameter", float, "NDArray[np.float64]")


class Model(NamedTuple):
    beta: float
    """The chance that a listener goes by the antecedent's words, and not by the situation."""
    epsilon: float
    """The chance that a listener picks a reading at random."""


# As fitted to the paper's Experiment 1.
IDENTITY = Model(beta=1.0, epsilon=0.391)
DISCOURSE = Model(beta=0.0, epsilon=0.084)
TWO_STRATEGY = Model(beta=0.420, epsilon=0.060)


def interpret(
    prior: Sequence[float], identical: Sequence[bool], beta: Parameter, epsilon: Parameter
) -> list[Parameter]:
    """The probability of each reading by equation 5; `beta` 1 gives equation 2, and 0 equation 4.

    `prior` holds relative weights. `identical` marks the readings, one or more, that repeat the
    antecedent. If those have no prior mass, they share `beta` evenly.
    """
    kept = [weight * same for weight, same in zip(prior, identical, strict=True)]
    by_identity = normalised(kept if any(kept) else identical)
    return [
        (1 - epsilon) * (beta * identity + (1 - beta) * discourse) + epsilon / len(prior)
        for identity, discourse in zip(by_identity, normalised(prior), strict=True)
    ]


def normalised(weights: Sequence[float]) -> list[float]:
    largest = max(weights)  # scaled first, so that the sum cannot overflow
    total = sum(weight / largest for weight in weights)
    return [weight / largest / total for weight in weights]


def check_weights(name: str, weights: Mapping[str, float]) -> None:
    """Refuse anything but a mapping from readings to numbers that can be normalised."""
    if not isinstance(weights, Mapping):
        raise NpeError(f'{name} must map readings to numbers, as in {{"pen": 0.2, "pencil": 0.8}}')
    for reading, weight in weights.items():
        if not isinstance(reading, str) or not reading.strip():
            raise NpeError(f"each key of {name} must be the words of a reading, not {reading!r}")
        is_number = isinstance(weight, Real) and not isinstance(weight, bool)
        if not (is_number and 0 <= weight < math.inf and int(weight) <= sys.float_info.max):
            raise NpeError(
                f"{name} of {reading!r} must be a finite number, 0 or more, not {weight!r}"
            )
    if not any(weights.values()):
        raise NpeError(f"{name} needs at least one reading with a number above 0")
