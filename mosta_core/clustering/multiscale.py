"""Clusters at every scale: the first k nodes of one ranking, with the judgments that cross."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.clustering.crossings import Crossings, find_crossings
from mosta_core.clustering.dendrogram import Nodes, ranked_nodes
from mosta_core.clustering.placement import WEAKEST, closeness
from mosta_core.embedding.neighbours import nearest, unit
from mosta_core.fitting.features import Features
from mosta_core.fitting.stages import Fusion, Memberships


def _parents(nodes: Nodes) -> np.ndarray:
    above = nodes.within(nodes) & ~np.eye(len(nodes.starts), dtype=bool)
    smallest = np.where(above, nodes.sizes.astype(np.float32), np.inf).argmin(1)
    return np.where(above.any(1), smallest, -1)


def _joining(rows: np.ndarray, weights: np.ndarray, joins: np.ndarray, size: int) -> csr_matrix:
    """(size, clusters) weights, from a (rows, clusters) mask. Of two claims the first counts."""
    claims, clusters = joins.nonzero()
    _, first = np.unique(rows[claims].astype(np.int64) * joins.shape[1] + clusters, True)
    cells = np.clip(weights[claims[first]], WEAKEST, 1), (rows[claims[first]], clusters[first])
    return csr_matrix(cells, shape=(size, joins.shape[1]))


@dataclass(frozen=True, eq=False)
class Ranking:
    nodes: Nodes
    crossings: Crossings

    def cut(self, k: int, fusion: Fusion) -> Memberships:
        nodes, points = self.nodes.take(slice(k)), fusion.vectors
        members = nodes.members()
        centres = unit(members @ points)
        strays = np.flatnonzero(members.getnnz(0) == 0)
        homes = nearest(centres, 1, points[strays])
        above = nodes.take(homes.rows[:, 0]).within(nodes)
        adopted = _joining(strays, homes.scores[:, 0], above, len(points))
        above = self.nodes.take(self.crossings.lines).within(nodes)
        crossed = _joining(self.crossings.rows, self.crossings.strengths, above, len(points))
        weights = closeness(members, points).T.tocsr().maximum(adopted).maximum(crossed)
        return Memberships(weights.astype(np.float32), _parents(nodes))


@dataclass(frozen=True)
class Multiscale:
    """Crossings are looked for among the first `lines` × √n nodes, so k changes none of them."""

    lines: float = 1.0
    weakest_crossing: float = 0.35

    def fit(self, fusion: Fusion, features: Features, lam: float, seed: int) -> Ranking:
        nodes = ranked_nodes(fusion.vectors, seed)
        own = fusion.unsmoothed()
        lines = nodes.take(slice(round(self.lines * len(own) ** 0.5)))
        return Ranking(nodes, find_crossings(lines, own, self.weakest_crossing))
