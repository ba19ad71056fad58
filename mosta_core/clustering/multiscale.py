"""Clusters at every scale, from one dendrogram."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.embedding.neighbours import unit
from mosta_core.stages import Fusion, Memberships


@dataclass(frozen=True, eq=False)
class Ranking:
    """`members` is (candidates, judgments), the best candidate first."""

    members: csr_matrix

    def cut(self, k: int, fusion: Fusion) -> Memberships:
        member = self.members[:k].toarray() > 0
        cosines = unit(member @ fusion.vectors) @ fusion.vectors.T
        inside = (member.astype(np.float32) @ member.T) == member.sum(1)[:, None]
        np.fill_diagonal(inside, False)
        parents = np.where(inside.any(1), np.where(inside, member.sum(1), np.inf).argmin(1), -1)
        left = np.flatnonzero(~member.any(0))
        member[np.where(parents[:, None] < 0, cosines[:, left], -2).argmax(0), left] = True
        return Memberships(csr_matrix((member * cosines.clip(0.01, 1)).T), parents)


@dataclass(frozen=True)
class Multiscale:
    def fit(self, fusion: Fusion, seed: int) -> Ranking:
        from scipy.cluster.hierarchy import linkage

        n = len(fusion.vectors)
        members, born, died = [{row} for row in range(n)], np.zeros(2 * n - 1), np.zeros(2 * n - 1)
        for node, (left, right, height, _) in enumerate(linkage(fusion.vectors, "ward"), start=n):
            members.append(members[int(left)] | members[int(right)])
            born[node] = died[int(left)] = died[int(right)] = height
        sizes = np.array([len(rows) for rows in members])
        order = np.argsort(-(died - born) * np.sqrt(sizes) * (sizes <= max(1, n / 2)))[:n]
        rows = [sorted(members[node]) for node in order]
        cells = np.ones(sizes[order].sum(), np.float32), np.concatenate(rows)
        return Ranking(csr_matrix((*cells, np.cumsum([0, *sizes[order]])), shape=(n, n)))
