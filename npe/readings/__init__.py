"""Weighing the antecedent against the situation, after Geiger and Xiang.

"A probabilistic account of verb phrase ellipsis interpretation in context", section 5.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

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
