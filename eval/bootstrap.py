"""Intervals and paired tests. Whole documents are resampled, since their sites go together."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

import numpy as np
from numpy.typing import NDArray

from eval.metrics import Counts

RESAMPLES = 2000
SEED = 0

Interval = tuple[float, float]


@dataclass(frozen=True)
class Difference:
    """The first system's figure less the second's, with a two-sided p-value."""

    statistic: str
    difference: float
    interval: Interval
    p_value: float


def intervals(by_document: Sequence[Counts]) -> dict[str, Interval | None]:
    """The 95% percentile intervals of precision, recall and F1."""
    return {name: _interval(values) for name, values in _resample(by_document).items()}


def paired(first: Sequence[Counts], second: Sequence[Counts], statistic: str) -> Difference | None:
    """Compare two systems on the same resamples. None where either has no such figure."""
    ours, theirs = (getattr(sum(counts, Counts()), statistic) for counts in (first, second))
    differences = _resample(first)[statistic] - _resample(second)[statistic]
    interval = _interval(differences)
    if ours is None or theirs is None or interval is None:
        return None
    differences = differences[~np.isnan(differences)]
    rarer_side = min(int((differences <= 0).sum()), int((differences >= 0).sum()))
    p_value = min(1.0, 2 * (rarer_side + 1) / (len(differences) + 1))
    return Difference(statistic, ours - theirs, interval, p_value)


def _resample(by_document: Sequence[Counts]) -> dict[str, NDArray[np.float64]]:
    """The fixed seed draws the same documents at every call, which is what pairs two systems."""
    counts = np.array([astuple(counts) for counts in by_document], dtype=float)
    size = len(counts)
    if size < 2:  # Every resample would be the same, which would pass for certainty.
        counts = np.zeros_like(counts)
    random = np.random.default_rng(SEED)
    draws = (
        np.bincount(random.integers(size, size=size), minlength=size) for _ in range(RESAMPLES)
    )
    right, proposed, gold, spare = np.array([times @ counts for times in draws]).T
    with np.errstate(invalid="ignore"):
        return {
            "precision": 100 * right / proposed,
            "recall": 100 * (right - spare) / gold,
            "f1": 200 * (right - spare) / (proposed - spare + gold),
        }


def _interval(values: NDArray[np.float64]) -> Interval | None:
    if np.isnan(values).all():
        return None
    low, high = np.nanpercentile(values, [2.5, 97.5])
    return float(low), float(high)
