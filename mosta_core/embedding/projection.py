"""The map: UMAP of the fused vectors."""

import warnings

import numpy as np

from mosta_core.embedding.neighbours import Neighbours, nearest, unit
from mosta_core.runtime.numba_lock import NUMBA

NEIGHBOURS = 15
# UMAP needs a neighbourhood; fewer judgments than this are drawn on their principal axes.
FEWEST = 8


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


def _umap(near: Neighbours, seed: int, start: np.ndarray, epochs: int, rate: float) -> np.ndarray:
    size = len(start)
    rows = np.column_stack([np.arange(size, dtype=np.int32), near.rows])
    distances = np.column_stack([np.zeros(size, np.float32), np.maximum(1 - near.scores, 0)])
    with NUMBA, warnings.catch_warnings():
        from umap import UMAP

        warnings.filterwarnings("ignore", module="umap")
        model = UMAP(
            n_neighbors=rows.shape[1],
            precomputed_knn=(rows, distances),
            force_approximation_algorithm=True,
            init=start,
            n_epochs=epochs,
            learning_rate=rate,
            min_dist=0.4,
            optimizer="adam",
            random_state=seed,
        )
        points = model.fit_transform(start)
    # UMAP gives NaN for a point that it finds disconnected.
    return np.where(np.isnan(points), start, points)


def project(
    vectors: np.ndarray, near: Neighbours, seed: int, saved: np.ndarray | None = None
) -> np.ndarray:
    """(judgments, 2) points. Starting from a `saved` layout keeps the picture recognisable."""
    if len(vectors) < FEWEST:
        points = _principal_axes(vectors)
    elif saved is None:
        points = _umap(near, seed, _principal_axes(vectors), epochs=200, rate=1.0)
    else:
        points = _umap(near, seed, saved, epochs=50, rate=0.3)
    return points if saved is None else _align(points, saved)


def warm_up() -> None:
    """Import and compile UMAP now, so that the first move of λ need not."""
    vectors = np.random.default_rng(0).normal(size=(2100, 4))
    _umap(nearest(vectors, NEIGHBOURS), 0, _principal_axes(vectors), epochs=11, rate=1.0)
