"""How clusters lie in and across one another."""

import numpy as np

from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.embedding.neighbours import unit
from mosta_core.figures.map import Colouring


def overlapping(clusters: Clusters, cluster: Cluster) -> list[tuple[Cluster, int]]:
    """The other clusters that share judgments with one, and how many; the most first."""
    shared = clusters.weights[cluster.rows].getnnz(0)
    order = np.argsort(-shared, kind="stable")[: np.count_nonzero(shared)]
    return [
        (clusters.items[at], int(shared[at])) for at in order if clusters.items[at].id != cluster.id
    ]


def crossing(clusters: Clusters) -> np.ndarray:
    """Whether each judgment is in two clusters of which neither holds the other."""
    lines = np.zeros(clusters.judgments, int)
    for cluster in clusters:
        inside = [child.rows for child in clusters.children(cluster.id)]
        lines[np.setdiff1d(cluster.rows, np.concatenate([*inside, []]))] += 1
    return lines > 1


def most_typical(vectors: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """The rows, from the one nearest to their centre to the farthest."""
    members = unit(vectors[rows])
    return rows[np.argsort(-(members @ members.mean(0)), kind="stable")]


def cluster_colouring(clusters: Clusters, chosen: Cluster | None) -> Colouring:
    """The broad areas or, once a cluster is chosen, its members by the lines inside it."""
    shown = clusters.children(chosen.id if chosen else None)
    groups, strongest = np.full(clusters.judgments, -1), np.zeros(clusters.judgments)
    if chosen:
        groups[chosen.rows] = len(shown)
    for group, cluster in enumerate(shown):
        wins = cluster.weights > strongest[cluster.rows]
        groups[cluster.rows[wins]], strongest[cluster.rows[wins]] = group, cluster.weights[wins]
    return Colouring(groups, [cluster.name for cluster in (*shown, chosen) if cluster])
