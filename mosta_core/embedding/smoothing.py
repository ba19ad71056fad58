"""The multiscale fusion: join the views by λ, and average each judgment with its neighbours."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix, diags

from mosta_core.embedding.neighbours import Neighbours, nearest, unit
from mosta_core.fitting.stages import Views
from mosta_core.runtime.threads import in_threads

BLOCK = 1000


def join(views: Views, lam: float) -> np.ndarray:
    """The cosine of two joined vectors is λ times the text's plus 1 − λ times the citations'."""
    return unit(np.hstack([lam**0.5 * views.text, (1 - lam) ** 0.5 * views.citations]))


def _affinities(near: Neighbours, size: int) -> csr_matrix:
    return near.graph(size, np.maximum(near.scores, 0) ** 3)


def _averaging(graph: csr_matrix) -> csr_matrix:
    # The constant leaves a judgment alone if nothing is like it.
    return diags(1 / (np.asarray(graph.sum(1)).ravel() + np.float32(0.05))) @ graph


def _smoothed(joined: np.ndarray, averaging: csr_matrix, vectors: np.ndarray) -> np.ndarray:
    smoothed = np.empty((len(joined), vectors.shape[1]), np.float32)

    def smooth(rows: slice) -> None:
        smoothed[rows] = unit(joined[rows] + averaging[rows] @ vectors)

    in_threads(smooth, len(joined), BLOCK)
    return smoothed


@dataclass(frozen=True, eq=False)
class Smoothed:
    """`joined` holds the vectors before smoothing; its first `text_columns` are the text's."""

    vectors: np.ndarray
    joined: np.ndarray
    lam: float
    neighbours: int
    text_columns: int

    def unsmoothed(self) -> np.ndarray:
        """Citations are stressed, since a second subject shows in them first."""
        text, citations = np.hsplit(self.joined, [self.text_columns])
        return join(Views(unit(text), unit(citations)), self.lam**2)

    def transform(self, views: Views) -> np.ndarray:
        joined = join(views, self.lam)
        graph = _affinities(nearest(self.joined, self.neighbours, joined), len(self.joined))
        return _smoothed(joined, _averaging(graph), self.vectors)


@dataclass(frozen=True)
class Smoothing:
    """A small corpus has small clusters, so it gets fewer than `neighbours`."""

    neighbours: int = 20
    rounds: int = 2

    def fit(self, views: Views, lam: float, seed: int) -> Smoothed:
        vectors = joined = join(views, lam)
        count = min(self.neighbours, max(1, round(len(joined) ** 0.5 / 2)))
        graph = _affinities(nearest(joined, count), len(joined))
        averaging = _averaging(graph + graph.T)
        for _ in range(self.rounds):
            vectors = _smoothed(joined, averaging, vectors)
        return Smoothed(vectors, joined, lam, count, views.text.shape[1])
