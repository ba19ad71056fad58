"""How clusters lie in and across one another."""

import numpy as np

from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.embedding.neighbours import unit
from mosta_core.figures.map import Colouring


def around(clusters: Clusters, cluster: Cluster) -> list[Cluster]:
    """The clusters that hold one, the broadest first."""
    above = clusters.get(cluster.parent)
    return [*around(clusters, above), above] if above else []


def outline(clusters: Clusters, within: str | None = None) -> list[tuple[Cluster, int]]:
    """Each cluster with its depth, followed by those inside it: all, or those within one."""
    return [
        entry
        for child in clusters.children(within)
        for entry in [(child, 0), *((c, depth + 1) for c, depth in outline(clusters, child.id))]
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
