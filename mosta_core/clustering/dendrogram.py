"""One dendrogram, and its nodes in order of merit."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.embedding.neighbours import group_centres, nearest

# A larger corpus is first gathered into this many small groups, so that nothing is n × n.
MOST_LEAVES = 5000
# Cosines well below this differ only by chance.
UNRELATED = 0.05
# A node that is less distinct than this is a remainder, with no subject of its own.
REMAINDER = 0.17
NEAR_COPY = 0.7
SINGLE = 0.3
# Two lines whose judgments have a lower mean cosine are no area together.
RELATED = 0.2


@dataclass(frozen=True, eq=False)
class Nodes:
    """Node i holds the judgments `order[starts[i]:ends[i]]`."""

    order: np.ndarray
    starts: np.ndarray
    ends: np.ndarray

    def take(self, nodes: np.ndarray | slice) -> "Nodes":
        return Nodes(self.order, self.starts[nodes], self.ends[nodes])

    @property
    def sizes(self) -> np.ndarray:
        return self.ends - self.starts

    def members(self) -> csr_matrix:
        """(nodes, judgments) ones."""
        rows = [self.order[start:end] for start, end in zip(self.starts, self.ends, strict=True)]
        cells = np.ones(self.sizes.sum(), np.float32), np.concatenate(rows)
        shape = (len(rows), len(self.order))
        return csr_matrix((*cells, np.cumsum([0, *self.sizes])), shape=shape)

    def within(self, others: "Nodes") -> np.ndarray:
        """(nodes, others): whether a node lies in, or is, the other."""
        return (self.starts[:, None] >= others.starts) & (self.ends[:, None] <= others.ends)


def _leaves(points: np.ndarray, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """The leaves' vectors, and the leaf of each point."""
    if len(points) <= MOST_LEAVES:
        return points, np.arange(len(points))
    landmarks = np.random.default_rng(seed).choice(len(points), MOST_LEAVES, replace=False)
    leaf = np.unique(nearest(points[landmarks], 1, points).rows[:, 0], return_inverse=True)[1]
    return group_centres(points, leaf), leaf


def _merges(points: np.ndarray) -> np.ndarray:
    """Average linkage, with −log of the mean cosine as height.

    Ward's criterion would join small clusters for being small, and not for being alike.
    """
    from scipy.cluster.hierarchy import linkage
    from scipy.spatial.distance import squareform

    # For unit vectors one product gives all distances, many times sooner than SciPy's pdist.
    merges = linkage(np.maximum(1 - squareform(points @ points.T, checks=False), 0), "average")
    merges[:, 2] = np.log(1 + UNRELATED) - np.log(np.maximum(1 - merges[:, 2], 0) + UNRELATED)
    return merges


class _Dendrogram(NamedTuple):
    """Every node but the root, with its merit and the mean cosine between its two halves.

    The merit is the height for which a node lasts, times its size to the power 0.75. `above` is
    the node that it merges into, or -1 for the root.
    """

    nodes: Nodes
    merits: np.ndarray
    cosines: np.ndarray
    above: list[int]


def _dendrogram(points: np.ndarray, seed: int) -> _Dendrogram:
    vectors, leaf = _leaves(points, seed)
    leaves = len(vectors)
    if leaves == 1:
        whole = Nodes(np.arange(len(leaf)), np.array([0]), np.array([len(leaf)]))
        return _Dendrogram(whole, np.ones(1), np.ones(1), [-1])
    merges = _merges(vectors)
    children = merges[:, :2].astype(int).tolist()
    sizes, starts = np.bincount(leaf).tolist(), [0] * (2 * leaves - 1)
    for left, right in children:
        sizes.append(sizes[left] + sizes[right])
    for node, (left, right) in reversed(list(enumerate(children, leaves))):
        starts[left], starts[right] = starts[node], starts[node] + sizes[left]
    born, died = np.concatenate([np.zeros(leaves), merges[:-1, 2]]), np.zeros(2 * leaves - 2)
    died[np.array(children)] = merges[:, 2:3]
    first = np.array(starts[:-1])
    nodes = Nodes(np.argsort(first[leaf], kind="stable"), first, first + sizes[:-1])
    cosines = (1 + UNRELATED) * np.exp(-born) - UNRELATED
    above = np.full(2 * leaves - 2, -1)
    above[merges[:-1, :2].astype(int)] = np.arange(leaves, 2 * leaves - 2)[:, None]
    return _Dendrogram(nodes, (died - born + 1e-9) * nodes.sizes**0.75, cosines, above.tolist())


def _distinctness(nodes: Nodes, points: np.ndarray) -> np.ndarray:
    """The squared distance of a node's centre from the corpus's, over that of a mean judgment."""
    centred = points[nodes.order] - points.mean(0)
    running = np.vstack([np.zeros(points.shape[1]), np.cumsum(centred, 0, np.float64)])
    squares = np.square(running[nodes.ends] - running[nodes.starts]).sum(1) / nodes.sizes**2
    return squares / max(np.square(centred).sum(1).mean(), 1e-9)


def ranked_nodes(points: np.ndarray, seed: int) -> Nodes:
    """Long-lasting and large nodes first, but not near copies of a better one."""
    nodes, merit, cosines, _ = _dendrogram(points, seed)
    merit[(_distinctness(nodes, points) < REMAINDER) | (cosines < RELATED)] *= 1e-15
    starts, ends, sizes = nodes.starts, nodes.ends, nodes.sizes
    novelty, ranking = np.ones(len(merit)), []
    # Far down the ranking the order no longer matters, and plain merit will do.
    for _ in range(min(len(merit), round(20 * len(points) ** 0.5))):
        ranking.append(best := int(np.argmax(merit * novelty)))
        near = np.flatnonzero((starts < ends[best]) & (ends > starts[best]))
        jaccard = np.minimum(sizes[near], sizes[best]) / np.maximum(sizes[near], sizes[best])
        novelty[near] = np.minimum(
            novelty[near], np.where(jaccard > NEAR_COPY, 1e-3, 1 - jaccard / 2)
        )
        novelty[best] = -1
    rest = np.argsort(-merit * novelty, kind="stable")[: len(merit) - len(ranking)]
    return nodes.take(np.concatenate([ranking, rest]).astype(int))


def nested_nodes(
    points: np.ndarray, seed: int, unrelated: float = 0
) -> tuple[Nodes, list[float], list[int]]:
    """Nodes in order of merit, with those merits and each one's parent among them, or -1.

    None holds an earlier one, is a near copy of one, or joins halves that are `unrelated`.
    """
    nodes, merit, cosines, above = _dendrogram(points, seed)
    merit[(cosines < unrelated) | (nodes.sizes > NEAR_COPY * len(points))] = 0
    # One judgment is no line, so it comes after all that are.
    merit[nodes.sizes == 1] *= SINGLE
    sizes, parents = nodes.sizes.tolist(), []
    positions: dict[int, int] = {}
    holding: set[int] = set()
    for node in np.argsort(-merit, kind="stable")[: np.count_nonzero(merit > 0)].tolist():
        if node in holding:
            continue
        between, parent = [], above[node]
        while parent >= 0 and parent not in positions:
            between.append(parent)
            parent = above[parent]
        if parent < 0 or sizes[node] <= NEAR_COPY * sizes[parent]:
            holding.update(between)
            parents.append(positions.get(parent, -1))
            positions[node] = len(positions)
    order = np.array(list(positions), int)
    return nodes.take(order), merit[order].tolist(), parents
