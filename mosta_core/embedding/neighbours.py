"""Nearest neighbours, block by block, so that nothing is n × n."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

BLOCK_CELLS = 4_000_000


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


def unit(vectors: np.ndarray) -> np.ndarray:
    """Rows scaled to length one, as float32. A row of zeros stays so."""
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None]
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)


def strongest(
    similarities: Callable[[slice], np.ndarray], shape: tuple[int, int], count: int, itself: bool
) -> Neighbours:
    """The `count` largest of each row of a matrix that is computed a slice of rows at a time."""
    queries, size = shape
    count = min(count, size if itself else size - 1)
    rows, scores = np.zeros((queries, count), np.int32), np.zeros((queries, count), np.float32)
    step = max(256, BLOCK_CELLS // size)
    for start in range(0, queries if count else 0, step):
        part = slice(start, start + step)
        block = similarities(part)
        if not itself:
            np.fill_diagonal(block[:, start:], -np.inf)
        best = np.argpartition(block, -count, axis=1)[:, -count:]
        values = np.take_along_axis(block, best, 1)
        order = np.lexsort((best, -values), axis=1)
        rows[part] = np.take_along_axis(best, order, 1)
        scores[part] = np.take_along_axis(values, order, 1)
    return Neighbours(rows, scores)


def nearest(points: np.ndarray, count: int, queries: np.ndarray | None = None) -> Neighbours:
    """The points nearest to each query by cosine; without queries, to each *other* point."""
    points = unit(points)
    asked = points if queries is None else unit(queries)
    shape = (len(asked), len(points))
    return strongest(lambda part: asked[part] @ points.T, shape, count, itself=queries is not None)


def borrow(values: np.ndarray, points: np.ndarray, queries: np.ndarray) -> np.ndarray:
    """For each query, the weighted mean of the `values` of the points nearest to it."""
    return nearest(points, 10, queries).averaging(len(points)) @ values
