"""How firmly a judgment lies in a cluster, and memberships for those that the fit did not see."""

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.embedding.neighbours import Neighbours, unit

MAJORITY = 0.5
WEAKEST = 0.01


def closeness(members: csr_matrix, points: np.ndarray) -> csr_matrix:
    """(clusters, judgments), like `members`: each member's cosine with its cluster's centre."""
    parts, centres = np.split(members.indices, members.indptr[1:-1]), unit(members @ points)
    cosines = np.concatenate([points[rows] @ at for rows, at in zip(parts, centres, strict=True)])
    cells = (np.clip(cosines, WEAKEST, 1), members.indices, members.indptr)
    return csr_matrix(cells, shape=members.shape)


def vote(weights: csr_matrix, near: Neighbours) -> csr_matrix:
    """Each newcomer joins the clusters of most of its neighbours, and at least the likeliest."""
    shares = (near.averaging(weights.shape[0]) @ (weights > 0).astype(np.float32)).toarray()
    joins = shares >= np.minimum(MAJORITY, shares.max(1, keepdims=True))
    return csr_matrix(np.minimum(shares, 1) * joins, dtype=np.float32)
