"""The map: UMAP of the fused vectors."""

from typing import NamedTuple

import numpy as np

from mosta_core.embedding.neighbours import Neighbours, nearest, unit
from mosta_core.embedding.umap_import import import_umap
from mosta_core.runtime.numba_lock import NUMBA

NEIGHBOURS = 15
# UMAP needs a neighbourhood; fewer judgments than this are drawn on their principal axes.
FEWEST = 8


class Schedule(NamedTuple):
    """`rescale` is how UMAP sizes the start. A long run finds its own size."""

    epochs: int
    rate: float
    rescale: str


AFRESH, FROM_SAVED = Schedule(200, 1.0, "isotropic"), Schedule(50, 0.3, "balance")


def _principal_axes(vectors: np.ndarray) -> np.ndarray:
    centred = unit(vectors) - unit(vectors).mean(0)
    axes = np.linalg.eigh(centred.T @ centred)[1][:, :-3:-1]
    return np.pad(centred @ axes, ((0, 0), (0, 2 - axes.shape[1]))).astype(np.float32)


def _align(points: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Turn, shift and scale the points to lie over the target."""
    from scipy.linalg import orthogonal_procrustes

    points, centred = points - points.mean(0), target - target.mean(0)
    rotation, _ = orthogonal_procrustes(points, centred)
    scale = np.linalg.norm(centred) / max(float(np.linalg.norm(points)), 1e-9)
    return np.asarray(points @ rotation * scale + target.mean(0), np.float32)


def _umap(near: Neighbours, seed: int, start: np.ndarray, schedule: Schedule) -> np.ndarray:
    """UMAP's two steps, called apart: its estimator joins them with code that compiles slowly."""
    size, chance = len(start), np.random.RandomState(seed)
    rows = np.column_stack([np.arange(size, dtype=np.int32), near.rows])
    distances = np.column_stack([np.zeros(size, np.float32), np.maximum(1 - near.scores, 0)])
    with NUMBA:
        umap = import_umap()
        graph, *_ = umap.fuzzy_simplicial_set(
            start, rows.shape[1], chance, "cosine", knn_indices=rows, knn_dists=distances
        )
        a, b = umap.find_ab_params(spread=1.0, min_dist=0.4)
        points, _ = umap.simplicial_set_embedding(
            start,
            graph,
            n_components=2,
            initial_alpha=schedule.rate,
            a=a,
            b=b,
            gamma=1.0,
            negative_sample_rate=5,
            n_epochs=schedule.epochs,
            init=start,
            random_state=chance,
            metric="cosine",
            metric_kwds={},
            densmap=False,
            densmap_kwds={},
            output_dens=False,
            optimizer="adam",
            init_rescale=schedule.rescale,
        )
    return points


def project(
    vectors: np.ndarray, near: Neighbours, seed: int, saved: np.ndarray | None = None
) -> np.ndarray:
    """(judgments, 2) points. Starting from a `saved` layout keeps the picture recognisable."""
    if len(vectors) < FEWEST:
        points = _principal_axes(vectors)
    elif saved is None:
        points = _umap(near, seed, _principal_axes(vectors), AFRESH)
    else:
        points = _umap(near, seed, saved, FROM_SAVED)
    return points if saved is None else _align(points, saved)


def warm_up(judgments: int) -> None:
    """Import and compile what a zoom, and a move of λ among so many judgments, will need."""
    for size in sorted({50, min(max(judgments, 50), 2100)}):
        vectors = np.random.default_rng(0).normal(size=(size, 4))
        _umap(nearest(vectors, NEIGHBOURS), 0, _principal_axes(vectors), FROM_SAVED)
