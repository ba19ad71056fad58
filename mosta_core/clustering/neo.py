"""NEO-K-Means (Whang, Dhillon and Gleich), a competitor in the paper. No point is an outlier."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.clustering.kmeans import kmeans_distances
from mosta_core.fitting.features import Features
from mosta_core.fitting.stages import Fusion, Memberships

MOST_ROUNDS = 20


def estimate_overlap(distances: np.ndarray, deviations: float = 1.0) -> float:
    """Further clusters a point: those that it is about as near to as their own members are."""
    nearest, own = distances.argmin(1), distances.min(1)
    sizes = np.maximum(np.bincount(nearest, minlength=distances.shape[1]), 1)
    means = np.bincount(nearest, own, len(sizes)) / sizes
    spreads = np.sqrt(np.bincount(nearest, (own - means[nearest]) ** 2, len(sizes)) / sizes)
    near = distances < means + deviations * spreads
    near[np.arange(len(near)), nearest] = False
    return float(near.sum() / len(near))


def assign(distances: np.ndarray, overlap: float) -> csr_matrix:
    """Each point's nearest cluster, and then the `overlap` × points cheapest further ones."""
    size = len(distances)
    costs = distances.copy()
    costs[np.arange(size), distances.argmin(1)] = -1
    count = min(size + round(overlap * size), costs.size)
    cells = np.unravel_index(np.argpartition(costs, count - 1, axis=None)[:count], costs.shape)
    return csr_matrix((np.ones(count, np.float32), cells), shape=costs.shape)


@dataclass(frozen=True)
class NeoRule:
    overlap: float | None
    seed: int

    def cut(self, k: int, fusion: Fusion) -> Memberships:
        from sklearn.metrics import euclidean_distances

        distances = kmeans_distances(fusion.vectors, k, self.seed)
        overlap = estimate_overlap(distances) if self.overlap is None else self.overlap
        members = assign(distances, overlap)
        for _ in range(MOST_ROUNDS):
            before = members[:, members.getnnz(0) > 0]
            centres = before.T @ fusion.vectors / before.getnnz(0)[:, None].astype(np.float32)
            members = assign(euclidean_distances(fusion.vectors, centres), overlap)
            if not (members != before).nnz:
                break
        return Memberships.flat(members)


@dataclass(frozen=True)
class NeoKMeans:
    """`overlap` is the mean number of clusters a judgment beyond its first; None estimates it."""

    overlap: float | None = None

    def fit(self, fusion: Fusion, features: Features, lam: float, seed: int) -> NeoRule:
        return NeoRule(self.overlap, seed)
