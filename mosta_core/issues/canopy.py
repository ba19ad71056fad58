"""Likely neighbours among sparse vectors, at a cost that grows with their number alone."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_matrix, vstack

from mosta_core.runtime.threads import in_threads

# A vector is looked up by this many terms, and a term leads to this many vectors.
TERMS, HOLDERS = 24, 50
BLOCK = 5000


def heaviest(matrix: csr_matrix, count: int) -> csr_matrix:
    """Only the `count` largest cells of each row."""
    kept = matrix.copy()
    long = np.flatnonzero(np.diff(kept.indptr) > count)
    for start, end in zip(kept.indptr[long].tolist(), kept.indptr[long + 1].tolist(), strict=True):
        cells = kept.data[start:end]
        cells[cells.argpartition(-count)[:-count]] = 0
    kept.eliminate_zeros()
    return kept


def in_blocks(work: Callable[[slice], csr_matrix], size: int) -> csr_matrix:
    """A matrix of `size` rows, made a few at a time so that its steps take little memory."""
    return vstack(in_threads(work, size, BLOCK), format="csr")


def canopy(points: csr_matrix, queries: csr_matrix, count: int) -> csr_matrix:
    """(queries, points) retrieval scores: a rough dot product, for the `count` best of each."""
    leading = in_blocks(lambda rows: heaviest(points[rows], 2 * TERMS), points.shape[0])
    postings = heaviest(leading.T.tocsr(), HOLDERS)
    return in_blocks(
        lambda rows: heaviest(heaviest(queries[rows], TERMS) @ postings, count), queries.shape[0]
    )
