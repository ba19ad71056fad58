"""How clusters lie in and across one another."""

import numpy as np

from mosta_core.clustering.clusters import Cluster, Clusters, other_rows
from mosta_core.embedding.neighbours import lengths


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


def outline_through(clusters: Clusters, cluster: Cluster | None) -> list[tuple[Cluster, int]]:
    """The whole outline, or only one cluster with those around it and inside it."""
    if cluster is None:
        return outline(clusters)
    above = [*around(clusters, cluster), cluster]
    inside = [(each, depth + len(above)) for each, depth in outline(clusters, cluster.id)]
    return [*((each, depth) for depth, each in enumerate(above)), *inside]


def crossing(clusters: Clusters) -> np.ndarray:
    """Whether each judgment is in two clusters of which neither holds the other."""
    lines = np.zeros(clusters.judgments, int)
    for cluster in clusters:
        inside = [child.rows for child in clusters.children(cluster.id)]
        lines[other_rows(cluster.rows, np.concatenate([*inside, cluster.rows[:0]]))] += 1
    return lines > 1


def most_typical(vectors: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """The rows, from the one nearest to their centre to the farthest."""
    members = vectors[rows]
    scales = 1 / lengths(members)
    return rows[np.argsort(-scales * (members @ (scales @ members)), kind="stable")]
