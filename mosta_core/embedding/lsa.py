"""Latent semantic analysis: square-root TF-IDF, reduced by SVD."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mosta_core.embedding.neighbours import unit
from mosta_core.text.counts import Counts, roots
from mosta_core.text.weighting import idf, tf_idf

# Below this many documents, no term is too rare to count.
SMALL = 20
MOST_TERMS = 40_000
# The axes of a larger corpus are found on an even sample of it.
MOST_DOCUMENTS = 12_000


@dataclass(frozen=True, eq=False)
class Reduction:
    """`axes` is (terms, dimensions), with each term's IDF multiplied in."""

    terms: list[str]
    axes: np.ndarray

    def apply(self, counts: Counts) -> np.ndarray:
        return unit(roots(counts.over(self.terms)) @ self.axes)


def reduce(counts: Counts, dimensions: int, seed: int, emphasis: ArrayLike = 1) -> Reduction:
    """`emphasis` is a further weight for each term."""
    from sklearn.utils.extmath import randomized_svd

    counts = counts.take(slice(None, None, 1 + counts.matrix.shape[0] // MOST_DOCUMENTS))
    size, frequencies = counts.matrix.shape[0], counts.frequencies
    rarest = np.sort(frequencies)[-MOST_TERMS] + 1 if len(frequencies) > MOST_TERMS else 0
    wanted = frequencies >= max(rarest, 1 if size < SMALL else 2)
    kept = counts.keep(wanted)
    if not kept.terms:
        return Reduction([], np.empty((0, 1), np.float32))
    # Rarer than one in a hundred earns little more: such terms are details, not subjects.
    rarity = ((idf(frequencies + size / 100 - 0.5, size) + 0.3) * emphasis)[wanted].astype("f4")
    weights = tf_idf(kept.matrix, rarity)
    axes = randomized_svd(weights, min(dimensions, *weights.shape), n_iter=2, random_state=seed)[2]
    return Reduction(kept.terms, np.ascontiguousarray(axes.T * rarity[:, None]))
