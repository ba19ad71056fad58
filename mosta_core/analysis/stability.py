"""How well clusters survive the loss of a random tenth of the judgments."""

from functools import partial

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.analysis.pipeline import Pipeline
from mosta_core.fitting.stages import Fusion, Grouping, Views
from mosta_core.runtime import progress
from mosta_core.runtime.cache import Step

TRIALS = 3
# Among more judgments than this a trial takes seconds, and there is only one.
MOST_REPEATED = 12_000
KEPT = 0.9
# A cluster has come back if a new one shares at least this part of their joint judgments.
COMES_BACK = 0.6


def best_jaccard(clusters: csr_matrix, others: csr_matrix) -> np.ndarray:
    """For each column of `clusters`, its greatest overlap with a column of `others`."""
    left, right = (clusters > 0).astype(np.float32), (others > 0).astype(np.float32)
    shared = (left.T @ right).tocoo()
    shared.data /= left.getnnz(0)[shared.row] + right.getnnz(0)[shared.col] - shared.data
    return shared.max(axis=1).toarray().ravel()


def _refit(pipeline: Pipeline, lam: float, trial: int) -> tuple[np.ndarray, Fusion, Grouping]:
    progress.report("Testing the clusters' stability", trial / TRIALS)
    views, method, seed = pipeline.cache.get(pipeline.views()), pipeline.method, pipeline.seed
    size = len(views.text)
    chance = np.random.default_rng([seed, trial])
    rows = np.sort(chance.choice(size, max(2, int(KEPT * size)), replace=False))
    fusion = method.fusion.fit(Views(views.text[rows], views.citations[rows]), lam, seed)
    return rows, fusion, method.grouping.fit(fusion, pipeline.features().take(rows), lam, seed)


def stability(
    pipeline: Pipeline, weights: csr_matrix, k: int, lam: float, trials: int = TRIALS
) -> np.ndarray:
    """For each column of (judgments, clusters) `weights`, the mean of its best overlaps, 0 to 1.

    Fusion and clustering are redone for each trial, once for each λ; the views are kept.
    """
    overlaps = []
    for trial in range(trials if weights.shape[0] <= MOST_REPEATED else 1):
        key = ("trial", trial, pipeline.grouping(lam).key)
        rows, fusion, grouping = pipeline.cache.get(
            Step(key, tuple, partial(_refit, pipeline, lam, trial))
        )
        again = grouping.cut(min(k, len(rows)), fusion)
        overlaps.append(best_jaccard(weights[rows], again.weights))
    return np.mean(overlaps, axis=0)
