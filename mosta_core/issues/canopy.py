"""Likely neighbours among sparse vectors, at a cost that grows with their number alone."""

from itertools import pairwise

import numpy as np
from scipy.sparse import csr_matrix, vstack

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


def canopy(points: csr_matrix, queries: csr_matrix, count: int) -> csr_matrix:
    """(queries, points) retrieval scores: a rough dot product, for the `count` best of each."""
    postings = heaviest(heaviest(points, 2 * TERMS).T.tocsr(), HOLDERS)
    asked = heaviest(queries, TERMS)
    bounds = [0, *range(BLOCK, asked.shape[0], BLOCK), asked.shape[0]]
    blocks = [heaviest(asked[first:last] @ postings, count) for first, last in pairwise(bounds)]
    return vstack(blocks, format="csr")


def dots(left: csr_matrix, right: csr_matrix, lefts: np.ndarray, rights: np.ndarray) -> np.ndarray:
    """The dot product of each pair of rows. It is quickest if the indices are sorted."""
    found = np.zeros(len(lefts), np.float32)
    for first in range(0, len(lefts), 10 * BLOCK):
        part = slice(first, first + 10 * BLOCK)
        found[part] = left[lefts[part]].multiply(right[rights[part]]).sum(1).A1
    return found
