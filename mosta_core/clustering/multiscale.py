"""Clusters at every scale: the first k nodes of one ranking, with the judgments that cross."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.clustering.dendrogram import Nodes, ranked_nodes
from mosta_core.embedding.neighbours import nearest, unit
from mosta_core.stages import Fusion, Memberships

WEAKEST = 0.01


def _parents(nodes: Nodes) -> np.ndarray:
    above = nodes.within(nodes) & ~np.eye(len(nodes.starts), dtype=bool)
    smallest = np.where(above, nodes.sizes.astype(np.float32), np.inf).argmin(1)
    return np.where(above.any(1), smallest, -1)


def _joining(
    rows: np.ndarray, lines: np.ndarray, weights: np.ndarray, above: np.ndarray, size: int
) -> csr_matrix:
    """(size, clusters) weights: each row joins every cluster that is `above` its line."""
    cells = (np.clip(weights, WEAKEST, 1), (rows, lines))
    return csr_matrix(cells, shape=(size, len(above))) @ csr_matrix(above)


def _closeness(members: csr_matrix, centres: np.ndarray, points: np.ndarray) -> csr_matrix:
    """(judgments, clusters): each member's cosine with its cluster's centre."""
    parts = np.split(members.indices, members.indptr[1:-1])
    cosines = np.concatenate([points[rows] @ at for rows, at in zip(parts, centres, strict=True)])
    cells = (np.clip(cosines, WEAKEST, 1), members.indices, members.indptr)
    return csr_matrix(cells, shape=members.shape).T.tocsr()


@dataclass(frozen=True, eq=False)
class Ranking:
    """Each of the judgments `crossing` also belongs to a node of `second`, with a `strength`."""

    nodes: Nodes
    crossing: np.ndarray
    second: np.ndarray
    strength: np.ndarray

    def cut(self, k: int, fusion: Fusion) -> Memberships:
        nodes, points = self.nodes.take(slice(k)), fusion.vectors
        members = nodes.members()
        centres = unit(members @ points)
        strays = np.flatnonzero(members.getnnz(0) == 0)
        homes = nearest(centres, 1, points[strays])
        adopted = _joining(
            strays, homes.rows[:, 0], homes.scores[:, 0], nodes.within(nodes), len(points)
        )
        above = self.nodes.take(slice(self.second.max(initial=0) + 1)).within(nodes)
        crossed = _joining(self.crossing, self.second, self.strength, above, len(points))
        weights = _closeness(members, centres, points).maximum(adopted).maximum(crossed)
        return Memberships(weights.astype(np.float32), _parents(nodes))


@dataclass(frozen=True)
class Multiscale:
    """A judgment crosses into the line that best explains what its own line leaves unexplained.

    The lines are the first `lines` × √n nodes, whatever k is, so k changes no crossing.
    """

    lines: float = 2.0
    weakest_crossing: float = 0.25

    def fit(self, fusion: Fusion, seed: int) -> Ranking:
        nodes = ranked_nodes(fusion.vectors, seed)
        own = unit(getattr(fusion, "joined", fusion.vectors))
        lines = nodes.take(slice(round(self.lines * len(own) ** 0.5)))
        members = lines.members()
        centres = unit(members @ own)
        home = np.where(members.T.astype(bool).toarray(), lines.sizes, len(own) + 1).argmin(1)
        strays = members.getnnz(0) == 0
        home[strays] = (own[strays] @ centres.T).argmax(1)
        rest = own - np.einsum("ij,ij->i", own, centres[home])[:, None] * centres[home]
        nested = lines.within(lines)
        explained = np.where((nested | nested.T)[home], -1, rest @ centres.T)
        crossing = np.flatnonzero(explained.max(1) > self.weakest_crossing)
        return Ranking(nodes, crossing, explained[crossing].argmax(1), explained[crossing].max(1))
