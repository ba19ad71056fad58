"""Memberships for judgments that the fit did not see."""

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.embedding.neighbours import Neighbours

MAJORITY = 0.5


def vote(weights: csr_matrix, near: Neighbours) -> csr_matrix:
    """Each newcomer joins the clusters of most of its neighbours, and at least the likeliest."""
    shares = (near.averaging(weights.shape[0]) @ (weights > 0).astype(np.float32)).toarray()
    joins = shares >= np.minimum(MAJORITY, shares.max(1, keepdims=True))
    return csr_matrix(np.minimum(shares, 1) * joins, dtype=np.float32)
