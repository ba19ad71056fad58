"""Nearest neighbours, block by block, so that nothing is n × n."""

from collections.abc import Callable
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.fitting.stages import Fusion
from mosta_core.runtime.threads import in_threads, map_threads
from mosta_core.text.counts import sums

BLOCK_CELLS = 4_000_000
# Past this many points the search is approximate, so that its cost grows in step with them.
# It is an inverted-file search. pynndescent finds more of the neighbours, but compiling it makes
# it 50 times as slow on 40,000 points (`benchmarks/libraries.py`).
LARGEST_EXACT = 12_000
GROUP = 10
CELL, CELLS_SEARCHED = 200, 24


@dataclass(frozen=True, eq=False)
class Neighbours:
    """(queries, count) rows and similarities, the nearest first."""

    rows: np.ndarray
    scores: np.ndarray

    def graph(self, size: int, values: np.ndarray) -> csr_matrix:
        """A (queries, size) matrix with `values` in the neighbours' columns."""
        starts = np.arange(len(self.rows) + 1) * self.rows.shape[1]
        cells = (values.flatten(), self.rows.flatten(), starts)
        return csr_matrix(cells, shape=(len(self.rows), size))

    def averaging(self, size: int) -> csr_matrix:
        """The matrix that gives each query the weighted mean of its neighbours' values."""
        # The power lets a close neighbour outweigh several distant ones.
        weights = np.maximum(self.scores, 0.01) ** 4
        return self.graph(size, weights / weights.sum(1, keepdims=True))


def lengths(vectors: np.ndarray) -> np.ndarray:
    """Of the rows. None is zero, so that they can divide."""
    return np.maximum(np.sqrt(np.einsum("ij,ij->i", vectors, vectors)), 1e-9)


def unit(vectors: np.ndarray) -> np.ndarray:
    """Rows scaled to length one, as float32. A row of zeros stays so."""
    return np.asarray(vectors / lengths(vectors)[:, None], np.float32)


def group_centres(points: np.ndarray, group: np.ndarray) -> np.ndarray:
    """The mean direction of each numbered group of points."""
    return unit(sums(group, points))


def top_columns(scores: np.ndarray, count: int) -> np.ndarray:
    """Each row's `count` highest columns, the highest first; of equals, the earlier."""
    rows, size = scores.shape
    if count == 1:
        return scores.argmax(1)[:, None]
    if size > 4 * GROUP * count:
        # Two-stage top-k selection: the `count` highest scores lie in the `count` groups of
        # columns with the highest maxima. Group g is the columns g, g + groups, g + 2 groups, …
        groups = size // GROUP
        maxima = scores[:, : groups * GROUP].reshape(rows, GROUP, groups).max(1)
        best = np.argpartition(maxima, -count, axis=1)[:, -count:, None]
        ungrouped = np.broadcast_to(np.arange(groups * GROUP, size), (rows, size % GROUP))
        columns = np.hstack([(best + groups * np.arange(GROUP)).reshape(rows, -1), ungrouped])
        scores = np.take_along_axis(scores, columns, 1)
    else:
        columns = np.broadcast_to(np.arange(size), scores.shape)
    best = np.argpartition(scores, -min(count, size), axis=1)[:, -count:]
    columns, scores = (np.take_along_axis(each, best, 1) for each in (columns, scores))
    return np.take_along_axis(columns, np.lexsort((columns, -scores), axis=1), 1)


def strongest(
    similarities: Callable[[slice], np.ndarray], shape: tuple[int, int], count: int, itself: bool
) -> Neighbours:
    """The `count` largest of each row of a matrix that is computed a slice of rows at a time."""
    queries, size = shape
    count = min(count, size if itself else size - 1)
    rows, scores = np.zeros((queries, count), np.int32), np.zeros((queries, count), np.float32)
    step = max(256, BLOCK_CELLS // size)

    def search(part: slice) -> None:
        block = similarities(part)
        if not itself:
            np.fill_diagonal(block[:, part.start :], -np.inf)
        rows[part] = top_columns(block, count)
        scores[part] = np.take_along_axis(block, rows[part], 1)

    if queries and count:
        in_threads(search, queries, step)
    return Neighbours(rows, scores)


def _cells(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A few rounds of spherical k-means: the centres, and the cell of each point."""
    centres = points[np.random.default_rng(0).choice(len(points), len(points) // CELL, False)]
    for _ in range(3):
        cell = np.unique(nearest(centres, 1, points).rows[:, 0], return_inverse=True)[1]
        centres = group_centres(points, cell)
    return centres, cell


def _within_cells(points: np.ndarray, count: int) -> Neighbours:
    """Look for each point's neighbours in its own cell and the cells nearest to that."""
    centres, cell = _cells(points)
    members = np.split(np.argsort(cell, kind="stable"), np.cumsum(np.bincount(cell))[:-1])
    rows = np.zeros((len(points), count), np.int32)
    scores = np.zeros((len(points), count), np.float32)
    around = nearest(centres, CELLS_SEARCHED).rows

    def search(at: int) -> None:
        own = members[at]
        near = np.concatenate([own, *(members[other] for other in around[at])])
        found = _exact(points[near], count, points[own], itself=False)
        rows[own], scores[own] = near[found.rows], found.scores

    map_threads(search, range(len(members)))
    return Neighbours(rows, scores)


def _exact(points: np.ndarray, count: int, asked: np.ndarray, itself: bool) -> Neighbours:
    return strongest(lambda part: asked[part] @ points.T, (len(asked), len(points)), count, itself)


def nearest(points: np.ndarray, count: int, queries: np.ndarray | None = None) -> Neighbours:
    """The points nearest to each query by cosine; without queries, to each *other* point."""
    points = unit(points)
    if queries is not None:
        return _exact(points, count, unit(queries), itself=True)
    if len(points) > LARGEST_EXACT and count <= CELLS_SEARCHED:
        return _within_cells(points, count)
    return _exact(points, count, points, itself=False)


_found: WeakKeyDictionary[Fusion, dict[int, Neighbours]] = WeakKeyDictionary()


def nearest_fused(fusion: Fusion, count: int) -> Neighbours:
    """Searched for once, though both the clusters and the map ask."""
    found = _found.setdefault(fusion, {})
    if count not in found:
        found[count] = nearest(fusion.vectors, count)
    return found[count]


def borrow(values: np.ndarray, points: np.ndarray, queries: np.ndarray) -> np.ndarray:
    """For each query, the weighted mean of the `values` of the points nearest to it."""
    return nearest(points, 10, queries).averaging(len(points)) @ values
