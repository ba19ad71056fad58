"""The number of topics, by the cross-validated coherence of their FREX terms."""

import numpy as np
import pandas as pd
from joblib import Parallel, delayed

from mosta_core.errors import MostaError
from mosta_core.runtime import progress
from mosta_core.runtime.parallel import stop_workers
from mosta_core.text.counts import Counts
from mosta_core.topics.coherence import coherence
from mosta_core.topics.models import Model, sample_rows, usable

FOLDS = 10
MOST_TRIED = 30
# Each fold needs two documents to test on.
FEWEST_DOCUMENTS = 2 * FOLDS
MOST_DOCUMENTS = 5000
# With fewer documents, starting workers costs more than they save.
PARALLEL_FROM = 1000
MEASURES = {"umass": "UMass", "uci": "UCI"}


def _score_fold(counts: Counts, model: Model, fold: int, seed: int) -> pd.DataFrame:
    size = counts.matrix.shape[0]
    order = np.random.default_rng([seed, fold // FOLDS]).permutation(size)
    tested = order % FOLDS == fold % FOLDS
    fit = model.prepare(counts.take(~tested), seed + fold).fit
    holders = counts.matrix[tested].tocsc()
    numbers = range(2, min(MOST_TRIED, size // 3) + 1, model.search_step)
    scores = [(number, fold, *coherence(fit(number).top, holders)) for number in numbers]
    return pd.DataFrame(scores, columns=["topics", "fold", *MEASURES])


def cross_validate(counts: Counts, model: Model, seed: int = 0) -> pd.DataFrame:
    """Columns topics, fold, umass and uci: topics of nine tenths, scored on the other tenth."""
    kept, rows = usable(counts.take(sample_rows(counts.matrix.shape[0], MOST_DOCUMENTS, seed)))
    if len(rows) < FEWEST_DOCUMENTS:
        raise MostaError(
            f"Choosing the number of topics needs {FEWEST_DOCUMENTS} documents that share words,"
            f" and there are {len(rows)}. Give the number yourself."
        )
    run = Parallel(n_jobs=-1 if len(rows) >= PARALLEL_FROM else 1, return_as="generator")
    folds = []
    progress.report("Trying numbers of topics", 0)
    tasks = (delayed(_score_fold)(kept, model, fold, seed) for fold in range(model.search_folds))
    for scores in run(tasks):
        folds.append(scores)
        progress.report("Trying numbers of topics", len(folds) / model.search_folds)
    stop_workers()
    scores = pd.concat(folds, ignore_index=True).dropna()
    if scores.empty:
        raise MostaError("The documents share too few words to compare numbers of topics.")
    return scores


def elbow(scores: pd.DataFrame) -> int:
    """Kneedle's elbow of the mean of the two median curves; without one, the highest point."""
    from kneed import KneeLocator, find_shape

    curve = scores.groupby("topics")[list(MEASURES)].median().mean(axis=1)
    peak = int(curve.idxmax())
    if len(curve) < 4 or curve.nunique() == 1:
        return peak
    direction, bend = find_shape(curve.index.to_numpy(), curve.to_numpy())
    if (direction, bend) == ("decreasing", "convex") and peak < curve.index[-2]:
        # A rise among the first few numbers would pass for the elbow of the fall.
        curve = curve.loc[peak:]
    knees = KneeLocator(curve.index, curve, curve=bend, direction=direction, online=True).all_knees
    # Noise makes small knees too: the one farthest from the chord is the curve's own.
    chord = np.interp(curve.index, curve.index[[0, -1]], curve.iloc[[0, -1]])
    return int((curve - chord).abs()[knees].idxmax()) if knees else peak
