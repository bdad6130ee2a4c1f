"""Fitting linear weights to named rules."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse
from sklearn.linear_model import LogisticRegression

from npe.scoring.linear import Evidence, Weights

Floats = NDArray[np.float64]

# Round values, guided by cross-validation.
STRENGTH = {"screen": 0.5, "detector": 0.2, "ranker": 0.07, "judge": 0.15}
"""The inverse of the L2 penalty."""
NARROW_GROUP_SCALE = 0.8
"""Shrinks what a narrow group may add to the broadest one."""
CONSTRUCTION_SCALE = 2.0
"""A rule that names no value was written for a reason, and earns its weight on fewer examples."""
MIN_DOCUMENTS = 8
"""A rule earns a weight only if it fires in this many."""
MIN_SCREEN_DOCUMENTS = 2
MAX_WEIGHTS = {
    **{"noun-detector": 3200, "one-detector": 400, "verb-detector": 1100},
    **{"nominal-ranker": 3900, "verb-ranker": 850, "nominal-judge": 350, "verb-judge": 180},
}
MIN_WEIGHT = 0.02
APART = "apart: "


class Examples:
    """Decisions. Each has one row of evidence to accept or reject, or several to choose among."""

    def __init__(self) -> None:
        self.origins: list[int] = []
        """The document that each decision comes from."""
        self.sizes: list[int] = []
        self.answers: list[bool] = []
        self._columns: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._names: list[tuple[str, str]] = []
        self._scales = array("d")
        self._indices, self._row_ends = array("i"), [0]

    def add(
        self, origin: int, rows: Sequence[Evidence], answers: Sequence[bool], apart: bool = False
    ) -> None:
        """Examples set `apart` also get weights of their own, which are then thrown away.

        Those soak up what is true of such text alone (Daumé 2007).
        """
        self.origins.append(origin)
        self.sizes.append(len(rows))
        self.answers += answers
        for groups, fired, *_ in rows:
            own = [APART + group for group in groups[:2]] if apart else []
            for depth, group in (*enumerate(groups), *enumerate(own)):
                columns = self._columns[group]
                for rule in fired:
                    if rule not in columns:
                        columns[rule] = len(self._names)
                        self._names.append((group, rule))
                        trust = 1.0 if "=" in rule else CONSTRUCTION_SCALE
                        self._scales.append(trust * (NARROW_GROUP_SCALE if depth else 1.0))
                self._indices.extend(map(columns.__getitem__, fired))
            self._row_ends.append(len(self._indices))

    @cached_property
    def matrix(self) -> sparse.csr_matrix:
        values = np.array(self._scales)[self._indices]
        return sparse.csr_matrix((values, self._indices, self._row_ends))

    def fit(self, name: str) -> Weights:
        features, is_screen = self.matrix, name.endswith("screen")
        spread = self._documents_by_column()
        columns = np.flatnonzero(spread >= (MIN_SCREEN_DOCUMENTS if is_screen else MIN_DOCUMENTS))
        fitted = self._fit(name, features[:, columns])
        is_apart = np.array([self._names[column][0].startswith(APART) for column in columns])
        if not is_screen:
            # Keep the rules that move the scores most, and fit those again.
            effect = np.abs(fitted) * np.sqrt(spread[columns]) * ~is_apart
            kept = is_apart.copy()
            kept[np.argsort(-effect, kind="stable")[: MAX_WEIGHTS[name]]] = True
            columns, is_apart = columns[kept], is_apart[kept]
            fitted = self._fit(name, features[:, columns])
        weights = fitted * np.array(self._scales)[columns] * ~is_apart
        tables: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for column, weight in zip(columns, weights, strict=True):
            group, rule = self._names[column]
            if abs(weight) >= MIN_WEIGHT:
                tables[group][rule] = round(float(weight), 2)
        return Weights(name, dict(tables))

    def _fit(self, name: str, features: sparse.csr_matrix) -> Floats:
        strength = STRENGTH[name.rpartition("-")[2]]
        answers, sizes = np.array(self.answers), np.array(self.sizes)
        if sizes.max() == 1:
            return fit_logistic(features, answers, strength)
        return fit_softmax(features, answers, sizes, strength)

    def _documents_by_column(self) -> NDArray[np.int_]:
        origins = np.repeat(self.origins, self.sizes)
        rows = sparse.csr_matrix((np.ones(len(origins)), (origins, np.arange(len(origins)))))
        counts: NDArray[np.int_] = (rows @ self.matrix).getnnz(axis=0)
        return counts


def fit_logistic(
    features: sparse.csr_matrix, answers: NDArray[np.bool_], strength: float
) -> Floats:
    # A rule that always fires, naming the category, stands in for the intercept.
    model = LogisticRegression(C=strength, fit_intercept=False, solver="liblinear", tol=1e-3)
    weights: Floats = model.fit(features, answers).coef_[0]
    return weights


def fit_softmax(
    features: sparse.csr_matrix,
    answers: NDArray[np.bool_],
    sizes: NDArray[np.int_],
    strength: float,
) -> Floats:
    """A conditional logit in which any right row will do. scikit-learn has no such loss."""
    starts = np.cumsum(sizes) - sizes

    def loss(weights: Floats) -> tuple[float, Floats]:
        logits = features @ weights
        odds = np.exp(logits - np.repeat(np.maximum.reduceat(logits, starts), sizes))
        everything = np.add.reduceat(odds, starts)
        right = np.add.reduceat(odds * answers, starts) + np.finfo(float).tiny
        residuals = odds / np.repeat(everything, sizes) - odds * answers / np.repeat(right, sizes)
        value = np.log(everything / right).sum() + weights @ weights / (2 * strength)
        return value, features.T @ residuals + weights / strength

    start = np.zeros(features.shape[1])
    result = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"ftol": 1e-5})
    weights: Floats = result.x
    return weights
