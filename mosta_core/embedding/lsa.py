"""Latent semantic analysis: square-root TF-IDF, reduced by SVD."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix, diags

from mosta_core.counts import Counts
from mosta_core.embedding.neighbours import unit

# Below this many documents, no term is too rare or too common to count.
SMALL = 20
MOST_TERMS = 40_000


@dataclass(frozen=True, eq=False)
class Reduction:
    """`axes` is (terms, dimensions), with each term's IDF multiplied in."""

    terms: list[str]
    axes: np.ndarray

    def apply(self, counts: Counts) -> np.ndarray:
        return unit(counts.over(self.terms).sqrt() @ self.axes)


def reduce(counts: Counts, dimensions: int, seed: int) -> Reduction:
    from sklearn.preprocessing import normalize
    from sklearn.utils.extmath import randomized_svd

    size, frequencies = counts.matrix.shape[0], counts.frequencies
    rarest = np.sort(frequencies)[-MOST_TERMS] + 1 if len(frequencies) > MOST_TERMS else 0
    kept = counts.keep(frequencies >= max(rarest, 1 if size < SMALL else 2))
    if not kept.terms:
        return Reduction([], np.empty((0, 1), np.float32))
    idf = _idf(kept.frequencies, size).astype(np.float32)
    weights: csr_matrix = normalize(kept.matrix.sqrt() @ diags(idf))
    axes = randomized_svd(weights, min(dimensions, *weights.shape), n_iter=2, random_state=seed)[2]
    return Reduction(kept.terms, np.ascontiguousarray(axes.T * idf[:, None]))


def _idf(frequencies: np.ndarray, size: int) -> np.ndarray:
    return np.log((1 + size) / (1 + frequencies)) + 0.1
