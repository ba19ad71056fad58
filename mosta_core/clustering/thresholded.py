"""Fuzzy C-Means cut at a threshold, a competitor in the paper."""

from dataclasses import dataclass

import numpy as np

from mosta_core.clustering.fuzzy import c_means
from mosta_core.fitting.features import Features
from mosta_core.fitting.stages import Fusion, Memberships


@dataclass(frozen=True)
class Threshold:
    threshold: float
    seed: int

    def cut(self, k: int, fusion: Fusion) -> Memberships:
        degrees = c_means(fusion.vectors, k, self.seed).memberships
        above = degrees - degrees.min(1, keepdims=True)
        spread = above.max(1, keepdims=True)
        scaled = np.divide(above, spread, out=np.ones_like(above), where=spread > 0)
        return Memberships.flat(scaled * (scaled >= self.threshold))


@dataclass(frozen=True)
class FuzzyCMeans:
    """Each judgment's memberships are scaled to [0, 1], and those below `threshold` dropped."""

    threshold: float

    def fit(self, fusion: Fusion, features: Features, lam: float, seed: int) -> Threshold:
        return Threshold(self.threshold, seed)
