"""Fitting the three models to response counts, and comparing them by Bayes factor."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType

import numpy as np
from numpy.typing import ArrayLike, NDArray

from npe.errors import NpeError
from npe.readings import DISCOURSE, IDENTITY, Model, interpret
from npe.request import check_weights

BETA_RANGE = {
    "identity": (IDENTITY.beta, IDENTITY.beta),
    "discourse": (DISCOURSE.beta, DISCOURSE.beta),
    "two-strategy": (0.0, 1.0),
}
MAX_EPSILON = 0.2
"""The paper's bound on the flat prior over epsilon."""
GRID_STEPS = 500


@dataclass(frozen=True)
class Condition:
    """One cell of an experiment."""

    prior: Mapping[str, float]
    """Every reading on offer, with its weight before the ellipsis is heard. Counts will do."""
    responses: Mapping[str, float]
    """How many listeners chose each reading."""
    identical: Collection[str] | None = None
    """The readings that repeat the antecedent; None where there is no antecedent."""

    def __post_init__(self) -> None:
        check_weights("prior", self.prior)
        check_weights("responses", self.responses)
        if isinstance(self.identical, str) or (self.identical is not None and not self.identical):
            raise NpeError("identical must list one or more readings, or be None")
        for reading in (*self.responses, *(self.identical or ())):
            if reading not in self.prior:
                raise NpeError(
                    f"the reading {reading!r} is not in prior; add it, with 0 if need be"
                )


def fit(conditions: Sequence[Condition], model: str = "two-strategy") -> Model:
    """The parameters that make all the responses together most likely."""
    bounds = [_beta_range(model), (0.0, 1.0)]
    responses = sum(sum(condition.responses.values()) for condition in conditions)

    def loss(point: NDArray[np.float64]) -> float:
        return -float(log_likelihood(conditions, *point) / responses)

    # At epsilon 1 beta has no slope, so the search starts from the best point of a grid.
    beta, epsilon = _grid(*bounds)
    best = np.argmax(log_likelihood(conditions, beta, epsilon))
    start, options = (beta[best], epsilon[best]), {"xatol": 1e-7, "fatol": 1e-13}
    result = _scipy().optimize.minimize(
        loss, start, method="Nelder-Mead", bounds=bounds, options=options
    )
    return Model(*map(float, result.x))


def log_likelihood(
    conditions: Sequence[Condition], beta: ArrayLike, epsilon: ArrayLike
) -> NDArray[np.float64]:
    """Without the multinomial coefficients, which are the same under every model."""
    if not conditions:
        raise NpeError("give at least one condition")
    beta, epsilon = np.asarray(beta, np.float64), np.asarray(epsilon, np.float64)
    total = np.zeros(np.broadcast_shapes(beta.shape, epsilon.shape))
    for condition in conditions:
        readings = condition.prior
        identical = [reading in (condition.identical or readings) for reading in readings]
        predicted = interpret(list(readings.values()), identical, beta, epsilon)
        for reading, probability in zip(readings, predicted, strict=True):
            total += _scipy().special.xlogy(condition.responses.get(reading, 0), probability)
    return total


def log_marginal_likelihood(
    conditions: Sequence[Condition], model: str, max_epsilon: float = MAX_EPSILON
) -> float:
    """Equation 6: the mean likelihood under a flat prior, by a Riemann sum as in the paper."""
    if not 0 < max_epsilon <= 1:
        raise NpeError(f"max_epsilon must be above 0 and at most 1, not {max_epsilon}")
    surface = log_likelihood(conditions, *_grid(_beta_range(model), (0.0, max_epsilon)))
    return float(_scipy().special.logsumexp(surface) - np.log(surface.size))


def bayes_factor(
    conditions: Sequence[Condition], model: str, rival: str, max_epsilon: float = MAX_EPSILON
) -> float:
    """Equation 7: how many times likelier the responses are under `model` than under `rival`."""
    ours, theirs = (log_marginal_likelihood(conditions, m, max_epsilon) for m in (model, rival))
    with np.errstate(over="ignore"):
        return float(np.exp(ours - theirs))


def _beta_range(model: str) -> tuple[float, float]:
    if model not in BETA_RANGE:
        raise NpeError(f"model must be one of {', '.join(BETA_RANGE)}, not {model!r}")
    return BETA_RANGE[model]


def _grid(*ranges: tuple[float, float]) -> list[NDArray[np.float64]]:
    """Each coordinate of the midpoints of equal cells."""
    steps = (np.arange(GRID_STEPS) + 0.5) / GRID_STEPS
    axes = [np.unique(low + (high - low) * steps) for low, high in ranges]
    return [axis.ravel() for axis in np.meshgrid(*axes)]


def _scipy() -> ModuleType:
    try:
        import scipy
    except ImportError:
        raise NpeError("fitting needs SciPy: install npe with its extra 'readings'") from None
    module: ModuleType = scipy
    return module
