"""How much a term says: inverse document frequency, and TF-IDF."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_matrix

from mosta_core.text.counts import unit_rows, with_values


def idf(holders: ArrayLike, documents: int) -> np.ndarray:
    """Of terms that `holders` of the documents hold, in BM25's form, which is never negative."""
    return np.log((documents + 1) / np.add(holders, 0.5), dtype=np.float32)


def tf_idf(counts: csr_matrix, weights: np.ndarray | None = None) -> csr_matrix:
    """Rows of length one. The square root keeps a repeated term from drowning the others."""
    if weights is None:
        weights = idf(counts.getnnz(0), counts.shape[0])
    return unit_rows(with_values(counts, np.sqrt(counts.data) * weights[counts.indices]))
