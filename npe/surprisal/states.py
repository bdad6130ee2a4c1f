"""Earley states with their inside probabilities: scanning and completion.

The same steps give total probabilities or those of the best derivation, depending on how
alternatives are combined.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from npe.surprisal.matrices import Floats, Indices, max_product
from npe.surprisal.tables import Tables


class Waiting(NamedTuple):
    """Unfinished states of one column, in parallel arrays."""

    #: The category after the dot.
    category: NDArray[np.int32]
    #: Where moving the dot leads, as a flat index into an [origin, stem] array.
    advanced: NDArray[np.int32]
    inside: Floats

    def where(self, keep: Indices) -> "Waiting":
        return Waiting(self.category[keep], self.advanced[keep], self.inside[keep])


class States(ABC):
    """Column `j` holds the states that end after `j` words."""

    combine: np.ufunc

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        #: [end][origin, stem]: the probability that the stem yields the words from origin to end.
        self.inside = [sparse.csr_array((0, tables.stem_count))]
        #: [position][X]: the scaled probability that X rewrites directly as the word there.
        self.tags: list[Floats] = []
        self._waiting = [self.waiting(0, np.zeros((0, tables.stem_count)))]

    @abstractmethod
    def _finish(self, stems: Floats) -> Floats:
        """Each category's probability over a span, by one rule, from that of each stem."""

    @abstractmethod
    def _close(self, categories: Floats) -> Floats:
        """Each category's probability over a span, once chains of unary rules are allowed."""

    def scan(self, tags: Floats, predicted_stems: Floats) -> Waiting:
        """Add the column after a word, and return its unfinished states.

        States are kept only where `predicted_stems[origin, stem]` is positive.
        """
        tables, end = self.tables, len(self.inside)
        size = len(tables.categories)
        column = np.zeros((end, tables.stem_count))
        column[-1, :size] = tags
        self.tags.append(tags)
        # Shorter spans first: a phrase can only complete states that began before it.
        for origin in reversed(range(end)):
            stems = column[origin]
            stems[:size] = self._close(stems[:size] + self._finish(stems))
            waiting = self._waiting[origin]
            inside = waiting.inside * stems.take(waiting.category)
            self.combine.at(column.ravel(), waiting.advanced, inside)
        # States that needed a single word have had their only chance.
        waiting = self._waiting[-1]
        self._waiting[-1] = waiting.where(np.flatnonzero(tables.is_phrase[waiting.category]))
        self.inside.append(sparse.csr_array(column))
        self._waiting.append(self.waiting(end, predicted_stems))
        return self._waiting[-1]

    def waiting(self, end: int, predicted_stems: Floats) -> Waiting:
        """Every way to go on from a state of a column, among the rules that were predicted."""
        found = self.inside[end].tocoo()
        longer = self.tables.longer[found.col].tocoo()
        state, next_stem = longer.row, longer.col
        advanced = (found.row[state] * self.tables.stem_count + next_stem).astype(np.int32)
        category = self.tables.last[next_stem].astype(np.int32)
        waiting = Waiting(category, advanced, found.data[state])
        return waiting.where(np.flatnonzero(predicted_stems.take(advanced)))


class TotalStates(States):
    """Sums over derivations."""

    combine = np.add

    def _finish(self, stems: Floats) -> Floats:
        return np.asarray(self.tables.finished @ stems)

    def _close(self, categories: Floats) -> Floats:
        return np.asarray(self.tables.unary_closure @ categories)


class BestStates(States):
    """Keeps the best derivation's probability (Viterbi)."""

    combine = np.maximum

    def _finish(self, stems: Floats) -> Floats:
        return max_product(self.tables.finished, stems)

    def _close(self, categories: Floats) -> Floats:
        # This ends, because going round a unary cycle never improves a derivation.
        while ((raised := max_product(self.tables.unary, categories)) > categories).any():
            categories = np.maximum(categories, raised)
        return categories
