"""How any set of judgments spreads over the clusters."""

import numpy as np

from mosta_core.clustering.clusters import Cluster, Clusters


def clusters_of(clusters: Clusters, rows: np.ndarray) -> list[tuple[Cluster, int]]:
    """The clusters that hold some of the rows, and how many; the closest match first."""
    inside = clusters.weights[rows].getnnz(0)
    fit = inside**2 / np.array([cluster.size for cluster in clusters])
    order = np.argsort(-fit, kind="stable")[: np.count_nonzero(inside)]
    return [(clusters.items[at], int(inside[at])) for at in order]
