"""Where lines of case law meet."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.citations.paths import parent
from mosta_core.citations.substance import is_substantive
from mosta_core.clustering.clusters import Cluster, Clusters, shared_rows
from mosta_core.text.counts import Counts

# A crossing is left to a narrower one that has this share of its judgments.
MOSTLY = 0.8
MOST_ARTICLES = 6


class Crossing(NamedTuple):
    """Two clusters that share `shared` judgments, although neither holds the other."""

    left: Cluster
    right: Cluster
    shared: int

    @property
    def rows(self) -> np.ndarray:
        return shared_rows(self.left.rows, self.right.rows)


def crossings(clusters: Clusters, of: Cluster | None = None) -> list[Crossing]:
    """All crossings, or those of one cluster, which is then `left`; the largest first.

    What crosses a line also crosses the areas around it, so each is told by its narrowest clusters.
    """
    items, member = clusters.items, (clusters.weights > 0).astype(np.int32)
    columns = [at for at, each in enumerate(items) if of is None or each.id == of.id]
    cells = (member[:, columns].T @ member).tocoo()
    pairs = {
        (left.id, right.id): Crossing(left, right, int(shared))
        for row, column, shared in zip(cells.row, cells.col, cells.data, strict=True)
        if shared < min((left := items[columns[row]]).size, (right := items[column]).size)
    }
    broader = {
        above
        for left, right, shared in pairs.values()
        for above in ((left.parent, right.id), (left.id, right.parent))
        if above in pairs and shared >= MOSTLY * pairs[above].shared
    }
    told = (each for ids, each in pairs.items() if ids not in broader and (of or ids[0] < ids[1]))
    return sorted(told, key=lambda each: (-each.shared, each.left.size + each.right.size))


def crossing_table(found: list[Crossing], ids: pd.Index) -> pd.DataFrame:
    """One line for each judgment in each crossing."""
    lines = [(id_, c.left.name, c.right.name, c.shared) for c in found for id_ in ids[c.rows]]
    return pd.DataFrame(lines, columns=["id", "cluster", "crosses", "shared"])


def cited_acts(nodes: Counts, rows: np.ndarray) -> dict[str, int]:
    """The acts of substance that some judgments cite, with how many do; the most cited first."""
    counts = nodes.matrix[rows].getnnz(0)
    held = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
    acts = ((nodes.terms[at], int(counts[at])) for at in held if "/" not in nodes.terms[at])
    return {act: count for act, count in acts if is_substantive(act)}


def chosen_act(acts: dict[str, int], wanted: str) -> str:
    """The wanted one of `cited_acts`; else the Charter, where most lines meet; else the first."""
    return next(each for each in (wanted, "CHARTER", *acts) if each in acts)


def cited_articles(nodes: Counts, row: int, act: str) -> list[str]:
    """The articles of an act that one judgment cites most."""
    own = nodes.matrix[row]
    paths = (nodes.terms[at] for at in own.indices[np.argsort(-own.data, kind="stable")])
    return [path for path in paths if parent(path) == act][:MOST_ARTICLES]


def lines_holding(
    clusters: Clusters, rows: np.ndarray, within: Cluster | None = None
) -> list[tuple[Cluster, int]]:
    """The broad areas, or the lines inside one, with how many of `rows` each has, if any."""
    counts = dict(zip(clusters, clusters.weights[rows].getnnz(0).tolist(), strict=True))
    lines = [(each, counts[each]) for each in clusters.children(within.id if within else None)]
    return sorted((pair for pair in lines if pair[1]), key=lambda pair: -pair[1])


def clusters_of(clusters: Clusters, rows: np.ndarray) -> list[tuple[Cluster, int]]:
    """The clusters that hold some of the rows, and how many; the closest match first."""
    inside = clusters.weights[rows].getnnz(0)
    fit = inside**2 / np.array([cluster.size for cluster in clusters])
    order = np.argsort(-fit, kind="stable")[: np.count_nonzero(inside)]
    return [(clusters.items[at], int(inside[at])) for at in order]
