"""The lines of case law inside some judgments, at whichever k brings them out."""

import numpy as np

from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Cluster, Clusters, shared_rows

# A line lies almost wholly inside the judgments, and is not almost all of them.
INSIDE = 0.7
LARGEST = 0.7
SMALLEST, SMALLEST_PART = 3, 5
# A line gives way to the narrower ones inside it, if they hold this much of it.
COVERED = 0.6
ENOUGH_LINES = 6
DOUBLINGS = 4

# Each cluster with its part of the judgments; the largest first.
Lines = list[tuple[Cluster, np.ndarray]]


def coverage(lines: Lines) -> int:
    return len({row for _, rows in lines for row in rows.tolist()})


def _broadest(clusters: Clusters, rows: np.ndarray, smallest: int) -> Lines:
    shared = clusters.weights[rows].getnnz(0)
    found, covered = [], np.empty(0, int)
    for at in np.argsort(-shared, kind="stable"):
        cluster = clusters.items[at]
        if max(smallest, INSIDE * cluster.size) <= shared[at] <= LARGEST * len(rows):
            own = shared_rows(cluster.rows, rows)
            if np.isin(own, covered).mean() < 0.5:
                found.append((cluster, own))
                covered = np.union1d(covered, own)
    return found


def _inside(clusters: Clusters, rows: np.ndarray) -> Lines:
    """The largest line is divided until there are enough, since a broad one has no single test."""
    waiting = _broadest(clusters, rows, SMALLEST)
    whole: Lines = []
    while waiting and len(waiting) + len(whole) < ENOUGH_LINES:
        line = waiting.pop(0)
        parts = _broadest(clusters, line[1], SMALLEST_PART)
        if len(parts) > 1 and coverage(parts) >= COVERED * len(line[1]):
            waiting = sorted(waiting + parts, key=lambda each: -len(each[1]))
        else:
            whole.append(line)
    return sorted(whole + waiting, key=lambda each: -len(each[1]))


def lines_inside(analysis: Analysis, clusters: Clusters, rows: np.ndarray) -> tuple[int, Lines]:
    """A k, and its lines. It is raised until there are enough lines, if there ever are."""

    def merit(lines: Lines) -> tuple[float, int]:
        return min(coverage(lines), COVERED * len(rows)), min(len(lines), ENOUGH_LINES)

    k, best = clusters.k, _inside(clusters, rows)
    highest = analysis.fitted // 2 if len(rows) >= 2 * SMALLEST else k
    for tried in sorted({min(k << times, highest) for times in range(1, DOUBLINGS + 1)}):
        if tried > k and merit(best) < (COVERED * len(rows), ENOUGH_LINES):
            finer = _inside(analysis.clusters(tried, clusters.lam), rows)
            if merit(finer) > merit(best):
                k, best = tried, finer
    return k, best
