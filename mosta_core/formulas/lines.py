"""The lines of case law inside some judgments, at whichever k brings them out."""

import numpy as np

from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Cluster, Clusters

# A line lies almost wholly inside the judgments, and is not almost all of them.
INSIDE = 0.7
LARGEST = 0.7
SMALLEST = 3
ENOUGH_COVERED = 0.7
DOUBLINGS = 4


def _inside(clusters: Clusters, rows: np.ndarray) -> list[tuple[Cluster, np.ndarray]]:
    """The broadest clusters inside the rows, each with its part of them; the largest first."""
    shared = clusters.weights[rows].getnnz(0)
    found, covered = [], np.empty(0, int)
    for at in np.argsort(-shared, kind="stable"):
        cluster = clusters.items[at]
        if max(SMALLEST, INSIDE * cluster.size) <= shared[at] <= LARGEST * len(rows):
            own = np.intersect1d(cluster.rows, rows)
            if np.isin(own, covered).mean() < 0.5:
                found.append((cluster, own))
                covered = np.union1d(covered, own)
    return found


def _coverage(lines: list[tuple[Cluster, np.ndarray]]) -> int:
    return len({row for _, rows in lines for row in rows.tolist()})


def lines_inside(
    analysis: Analysis, clusters: Clusters, rows: np.ndarray
) -> tuple[int, list[tuple[Cluster, np.ndarray]]]:
    """A k, and its lines. It is raised until the lines cover most of the rows, if they ever do."""
    k, best = clusters.k, _inside(clusters, rows)
    tried = clusters.k
    for _ in range(DOUBLINGS):
        enough = _coverage(best) >= ENOUGH_COVERED * len(rows)
        if enough or len(rows) < 2 * SMALLEST or tried >= analysis.fitted // SMALLEST:
            break
        tried = min(2 * tried, analysis.fitted // SMALLEST)
        finer = _inside(analysis.clusters(tried, clusters.lam), rows)
        if _coverage(finer) > _coverage(best):
            k, best = tried, finer
    return k, best
