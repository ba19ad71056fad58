"""Fuzzy c-means and fuzzy k-medoids: each point belongs to every cluster by degrees."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

MOST_ROUNDS = 100
TOLERANCE = 1e-3
# A point on a centre is this far from it, so that no distance is zero.
NEAREST = 1e-12


class Fuzzy(NamedTuple):
    """`memberships` is (points, k), and each row sums to 1. `centres` is (k, dimensions)."""

    memberships: np.ndarray
    centres: np.ndarray


def _squared_distances(centres: np.ndarray, points: np.ndarray) -> np.ndarray:
    """(centres, points): with the long axis last, NumPy reduces over centres much sooner."""
    distances = (-2 * centres) @ points.T
    distances += np.einsum("ij,ij->i", centres, centres)[:, None]
    distances += np.einsum("ij,ij->i", points, points)
    return np.maximum(distances, NEAREST, out=distances)


def _alternate(
    points: np.ndarray,
    k: int,
    seed: int,
    fuzzifier: float,
    place: Callable[[np.ndarray], np.ndarray],
) -> Fuzzy:
    """Update memberships and centres in turn. `place` makes centres of the weighted means."""
    from sklearn.cluster import kmeans_plusplus

    centres, _ = kmeans_plusplus(points, k, random_state=seed)
    before = np.zeros(1, points.dtype)
    for rounds in range(MOST_ROUNDS + 1):
        distances = _squared_distances(centres, points)
        closeness = distances.min(0) / distances
        # The floor keeps powers from becoming denormal numbers, which are very slow.
        np.maximum(closeness, 1e-15 ** (fuzzifier - 1), out=closeness)
        pull = closeness ** (1 / (fuzzifier - 1))
        total = pull.sum(0)
        memberships = pull / total
        if rounds == MOST_ROUNDS or np.abs(memberships - before).max() < TOLERANCE:
            break
        # This is memberships ** fuzzifier, without a second power of the whole matrix.
        weights = memberships * closeness * total ** (1 - fuzzifier)
        centres, before = place(weights @ points / weights.sum(1, keepdims=True)), memberships
    return Fuzzy(memberships.T, centres)


def c_means(points: np.ndarray, k: int, seed: int, fuzzifier: float = 2.0) -> Fuzzy:
    """Bezdek's algorithm. The nearer `fuzzifier` is to 1, the crisper the memberships.

    In many dimensions the usual fuzzifier of 2 draws all centres to the mean of the points.
    """
    return _alternate(points, k, seed, fuzzifier, lambda means: means)


def k_medoids(points: np.ndarray, k: int, seed: int, fuzzifier: float = 2.0) -> Fuzzy:
    """As `c_means`, but the centres are k different points.

    Under squared distances a cluster's best medoid is the point nearest to its weighted mean,
    so no distances between points are needed.
    """
    from scipy.optimize import linear_sum_assignment

    def medoids(means: np.ndarray) -> np.ndarray:
        return points[linear_sum_assignment(_squared_distances(means, points))[1]]

    return _alternate(points, k, seed, fuzzifier, medoids)
