"""Score one method at one k and λ, with known subjects or without."""

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.analysis.pipeline import Pipeline
from mosta_core.analysis.stability import stability
from mosta_core.embedding.neighbours import nearest
from mosta_core.evaluation.metrics import agreement, cohesion
from mosta_core.profiles.subjects import against_clusters, known_subjects
from mosta_core.runtime.cache import cached

# Cohesion is measured around this many judgments.
PROBES = 500


def has_subjects(analysis: Analysis) -> bool:
    return known_subjects(analysis).matrix[: analysis.fitted].nnz > 0


@cached
def _wording_neighbours(analysis: Analysis) -> tuple[np.ndarray, np.ndarray]:
    """Some judgments, and the √n nearest to each. They are the same for every k and λ."""
    vectors = analysis.cache.get(analysis.pipeline.text_view()).vectors
    rows = np.random.default_rng(0).permutation(len(vectors))[:PROBES]
    # The nearest is the judgment itself, or a copy of it.
    return rows, nearest(vectors, round(len(vectors) ** 0.5) + 1, vectors[rows]).rows[:, 1:]


def score(analysis: Analysis, pipeline: Pipeline, k: int, lam: float) -> dict[str, float]:
    """Scores of the fitted judgments' clusters as the method finds them, without any edits.

    There are `f1` and `bcubed` if subjects are known, and otherwise `stability`.
    """
    fitted = slice(analysis.fitted)
    found = analysis.cache.get(pipeline.memberships(k, lam)).weights
    weights = found[analysis.originals[fitted]]
    sizes = weights.getnnz(0)
    if has_subjects(analysis):
        scores = agreement(known_subjects(analysis).matrix[fitted], weights)
    else:
        overlaps = stability(pipeline, weights, k, lam, trials=1)
        scores = {"stability": float(np.average(overlaps, weights=sizes))}
    return {
        "k": k,
        "lambda": lam,
        **scores,
        "cohesion": cohesion(weights, *_wording_neighbours(analysis)),
        "clusters": int(np.count_nonzero(sizes)),
        "memberships": weights.nnz / analysis.fitted,
    }


def best_clusters(analysis: Analysis, k: int | None, lam: float | None) -> pd.DataFrame:
    """Each subject's best cluster: its `hits`, `misses`, and `strays` with other subjects only."""
    subjects, clusters = known_subjects(analysis), analysis.clusters(k, lam)
    best = against_clusters(subjects, clusters).drop_duplicates("subject")
    labelled = clusters.weights[subjects.matrix.getnnz(1) > 0].getnnz(0)
    sizes = best["cluster"].map(dict(zip((each.id for each in clusters), labelled, strict=True)))
    return best[["subject", "cluster", "name"]].assign(
        hits=best["shared"],
        misses=best["judgments"] - best["shared"],
        strays=sizes - best["shared"],
        f1=2 * best["shared"] / (best["judgments"] + sizes),
    )
