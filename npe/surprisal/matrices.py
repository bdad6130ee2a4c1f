"""The sparse linear algebra that the checks and the parser share."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import splu

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Entry = tuple[int, int, float]

_COLUMNS_AT_ONCE = 256


def matrix(entries: Sequence[Entry], rows: int, columns: int) -> sparse.csr_array:
    """A matrix from (row, column, value) entries. Repeated entries add up."""
    row, column, value = np.array(entries, dtype=float).reshape(-1, 3).T
    return sparse.csr_array((value, (row.astype(int), column.astype(int))), shape=(rows, columns))


def row_entries(table: sparse.csr_array, row: int) -> tuple[Indices, Floats]:
    """The columns and values in one row, without the cost of SciPy's indexing."""
    entries = slice(table.indptr[row], table.indptr[row + 1])
    return table.indices[entries], table.data[entries]


def closure(step: sparse.csr_array) -> sparse.csr_array:
    """I + P + P² + ... = (I - P)⁻¹: the total probability of chains of steps, however long."""
    size = step.shape[0]
    identity = sparse.eye_array(size, format="csc")
    # Pivoting on the diagonal never cancels terms, so an impossible chain gets exactly 0
    # rather than rounding noise, which would give an impossible word a finite surprisal.
    factors = splu((identity - step).tocsc(), diag_pivot_thresh=0)
    blocks = [
        sparse.csc_array(factors.solve(identity[:, first : first + _COLUMNS_AT_ONCE].toarray()))
        for first in range(0, size, _COLUMNS_AT_ONCE)
    ]
    return sparse.hstack(blocks, format="csr")


def max_product(table: sparse.csr_array, vector: Floats) -> Floats:
    """`table @ vector`, with the largest term of each row in place of their sum."""
    result = np.zeros(table.shape[0])
    filled = np.flatnonzero(np.diff(table.indptr))
    result[filled] = np.maximum.reduceat(table.data * vector[table.indices], table.indptr[filled])
    return result


def dense_row(table: sparse.csr_array, row: int) -> Floats:
    result = np.zeros(table.shape[1])
    columns, values = row_entries(table, row)
    result[columns] = values
    return result
