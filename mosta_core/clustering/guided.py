"""Areas from an outline of the law, and the lines inside them from the judgments."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.clustering.dendrogram import RELATED
from mosta_core.clustering.lines import Line, finer_lines, lines_of_areas
from mosta_core.clustering.placement import closeness, vote
from mosta_core.embedding.neighbours import Neighbours, nearest_fused
from mosta_core.fitting.features import Features
from mosta_core.fitting.stages import Fusion, Memberships
from mosta_core.outline.builtin import eu_law
from mosta_core.outline.evidence import Evidence, evidence
from mosta_core.outline.placing import Placing, Tree, anchors, place, spread, tree_of
from mosta_core.settings import Outline

NEIGHBOURS = 15
# A neighbour that is less alike than this lends a judgment nothing.
FARTHEST = 0.2
# A heading's merit against a line's of the same size, and a broadest cluster's against another's.
# A theme does not count as one of the broadest: the areas that it cuts across come first.
HEADING, BROADEST = 6.0, 1.7
# Inside another, a heading of this size has half the merit, since a line says more.
TINY = 1
# In a collection on one area, the merit left to another that only one judgment touches.
PASSING = 0.05
# A heading with this share of its parent, or of the collection, is much the same thing.
NEARLY_ALL = 0.9
# A member's weight is above this at home, and at most this in a further area.
FURTHER = 0.5
# The default k shows at least this share of the judgments that are in any cluster.
SHOWN = 0.99


class _Node(NamedTuple):
    """`parent` is a position among the nodes, or -1.

    `guests` are the positions in `rows` of the judgments whose home is another area.
    """

    rows: np.ndarray
    merit: float
    parent: int
    title: str = ""
    area: str = ""
    guests: np.ndarray | None = None


@dataclass(frozen=True, eq=False)
class Hierarchy:
    """Clusters in the order in which k brings them out, each after its parent.

    `members` is (clusters, judgments): 1 at home, and FURTHER in a further area. A heading has
    its name in `titles`, and a line the short name of its area in `areas`.
    """

    members: csr_matrix
    parents: np.ndarray
    titles: list[str]
    areas: list[str]

    def cut(self, k: int, fusion: Fusion) -> Memberships:
        members = self.members[:k]
        weights = closeness(members, fusion.vectors)
        weights.data = FURTHER * (weights.data + (members.data > FURTHER))
        return Memberships(weights.T.tocsr(), self.parents[:k], self.titles[:k], self.areas[:k])

    def least_k(self) -> int:
        homes = (self.members > FURTHER).tocsc()
        firsts = homes.indices[homes.indptr[:-1][homes.getnnz(0) > 0]]
        return int(np.quantile(firsts, SHOWN, method="higher")) + 1 if len(firsts) else 1


def _shown_headings(outline: Outline, placing: Placing) -> list[int]:
    """Those with members, less any that would only repeat the collection or a heading in it."""
    parents, sizes = tree_of(outline).parents, placing.members.sum(0)
    homes, own = placing.homes.sum(0), np.bincount(placing.narrowest + 1, minlength=len(sizes) + 1)
    shown = []
    for at in np.flatnonzero(sizes):
        largest = sizes[parents == at].max(initial=0)
        is_wrapper = largest >= NEARLY_ALL * sizes[at] and not own[at + 1]
        if not is_wrapper and homes[at] < NEARLY_ALL * len(placing.homes):
            shown.append(int(at))
    return shown


def _with_lines(nodes: list[_Node], lines: list[Line], parent: int, area: str) -> None:
    first = len(nodes)
    for line in lines:
        above = first + line.parent if line.parent >= 0 else parent
        merit = line.merit * (HEADING if above < 0 else 1)
        nodes.append(_Node(line.rows, merit, above, area=area))


def _ranked(nodes: list[_Node], judgments: int) -> Hierarchy:
    merits: list[float] = []
    for node in nodes:
        is_broadest = node.parent < 0
        merits.append(
            BROADEST * node.merit if is_broadest else min(node.merit, merits[node.parent])
        )
    order = np.argsort(-np.array(merits), kind="stable")
    ranked, positions = [nodes[at] for at in order], np.append(np.argsort(order), -1)
    starts = np.cumsum([0, *(len(node.rows) for node in ranked)])
    weights = np.ones(starts[-1], np.float32)
    for node, start in zip(ranked, starts.tolist(), strict=False):
        if node.guests is not None:
            weights[start + node.guests] = FURTHER
    cells = (weights, np.concatenate([node.rows for node in ranked]), starts)
    return Hierarchy(
        csr_matrix(cells, shape=(len(ranked), judgments)).sorted_indices(),
        positions[[node.parent for node in ranked]],
        [node.title for node in ranked],
        [node.area for node in ranked],
    )


def _averaging(near: Neighbours, size: int) -> csr_matrix:
    return near.graph(size, (near.scores >= FARTHEST) / np.float32(max(near.rows.shape[1], 1)))


def _evidence(own: Outline, features: Features) -> tuple[Outline, Tree, Evidence]:
    outline = own or eu_law()
    return outline, tree_of(outline), evidence(outline, features, is_own=bool(own))


def coverage(own: Outline, features: Features) -> float:
    """The share of the judgments that some heading is sure of."""
    return float(_evidence(own, features)[2].quotable.any(1).mean())


@dataclass(frozen=True)
class Guided:
    """`own` is the analyst's outline. Without one, MOSTA's outline of EU law guides."""

    own: Outline = ()

    def fit(self, fusion: Fusion, features: Features, lam: float, seed: int) -> Hierarchy:
        (outline, tree, found), size = _evidence(self.own, features), len(fusion.vectors)
        # A small collection has small areas, and more neighbours would reach beyond them.
        near = nearest_fused(fusion, min(NEIGHBOURS, max(1, round(size**0.5 / 2))))
        placing = place(tree, found, spread(anchors(tree, found), _averaging(near, size)))

        nodes: list[_Node] = []
        is_narrow = placing.homes.mean(0).max() >= NEARLY_ALL
        shown, narrowest, node_of = _shown_headings(outline, placing), placing.narrowest, {-1: -1}
        lines = lines_of_areas(narrowest, features, fusion, lam, seed)
        for at, heading in enumerate(outline):
            node_of[at] = above = node_of[tree.parents[at]]
            if at in shown:
                rows, node_of[at] = np.flatnonzero(placing.members[:, at]), len(nodes)
                homes = placing.homes[rows, at]
                merit = HEADING * len(rows) ** 0.75 / (BROADEST if tree.themes[at] else 1)
                merit *= len(rows) / (len(rows) + TINY) if above >= 0 else 1
                merit *= PASSING if is_narrow and len(rows) == 1 and not homes.any() else 1
                nodes.append(_Node(rows, merit, above, heading.name, guests=np.flatnonzero(~homes)))
            _with_lines(nodes, lines.get(at, []), node_of[at], heading.short or heading.name)
        if len(rest := np.flatnonzero(narrowest < 0)) > 1:
            _with_lines(nodes, finer_lines(rest, fusion.vectors[rest], seed, RELATED), -1, "")
        whole = _Node(np.arange(size), 1, -1)
        return _ranked(nodes or [whole], size)


def admit(own: Outline, found: Memberships, near: Neighbours, added: Features) -> csr_matrix:
    """Newcomers join headings as the others did, and the lines of most of their neighbours."""
    (outline, tree, theirs), fitted = _evidence(own, added), found.weights.shape[0]
    column_of = {title: at for at, title in enumerate(found.titles)}
    headings = [at for at, heading in enumerate(outline) if heading.name in column_of]
    columns = [column_of[outline[at].name] for at in headings]

    homes = found.weights > FURTHER
    around = np.zeros((len(near.rows), len(outline)), np.float32)
    around[:, headings] = (_averaging(near, fitted) @ homes[:, columns]).toarray()
    # Each neighbour counts for its narrowest heading alone.
    around = np.maximum(around @ np.linalg.inv(tree.above), 0)
    placing = place(tree, theirs, around)

    shares = vote(homes.astype(np.float32), near).toarray()
    weights = np.where(shares > 0, FURTHER * (1 + shares), 0)
    further = np.where(placing.members[:, headings], FURTHER, 0)
    at_home = np.maximum(weights[:, columns], 1.5 * FURTHER)
    weights[:, columns] = np.where(placing.homes[:, headings], at_home, further)
    for column, parent in enumerate(found.parents):
        if parent >= 0 and not found.titles[column]:
            weights[:, column] *= weights[:, parent] > FURTHER
    return csr_matrix(weights, dtype=np.float32)
