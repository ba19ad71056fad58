"""The paper's clustering: k-means, and the 3σ rule for overlap."""

import warnings
from dataclasses import dataclass

import numpy as np

from mosta_core.fitting.features import Features
from mosta_core.fitting.stages import Fusion, Memberships


def kmeans_distances(points: np.ndarray, k: int, seed: int) -> np.ndarray:
    """(points, k) distances to the centroids that k-means finds."""
    from sklearn.cluster import KMeans
    from sklearn.exceptions import ConvergenceWarning

    with warnings.catch_warnings():
        # Copies can leave fewer than k distinct points; the spare clusters come out empty.
        warnings.simplefilter("ignore", ConvergenceWarning)
        return KMeans(k, n_init=1, random_state=seed).fit_transform(points)


@dataclass(frozen=True)
class SigmaRule:
    sigmas: float
    seed: int

    def cut(self, k: int, fusion: Fusion) -> Memberships:
        distances = kmeans_distances(fusion.vectors, k, self.seed)
        member = distances < distances.mean() - self.sigmas * distances.std()
        member[np.arange(len(member)), distances.argmin(1)] = True
        closeness = (distances.min(1, keepdims=True) + 1e-3) / (distances + 1e-3)
        return Memberships.flat(member * closeness)


@dataclass(frozen=True)
class OverlappingKMeans:
    """A judgment also joins each cluster that is `sigmas` deviations nearer than the mean."""

    sigmas: float = 3.0

    def fit(self, fusion: Fusion, features: Features, lam: float, seed: int) -> SigmaRule:
        return SigmaRule(self.sigmas, seed)
