"""Work per document, spread over cores or over a cluster by joblib."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from joblib import Parallel, delayed

from mosta_core import progress

Item = TypeVar("Item")
Result = TypeVar("Result")

BATCH = 125
# With fewer batches than this, starting the workers costs more than they save.
FEWEST_BATCHES = 5


def map_batches(
    work: Callable[[Sequence[Item]], Result], items: Sequence[Item], stage: str
) -> list[Result]:
    """Apply `work` to consecutive batches of `items`, and return its results in order."""
    starts = range(0, len(items), BATCH)
    run = Parallel(n_jobs=-1 if len(starts) >= FEWEST_BATCHES else 1, return_as="generator")
    results = []
    progress.report(stage, 0)
    for result in run(delayed(work)(items[start : start + BATCH]) for start in starts):
        results.append(result)
        progress.report(stage, len(results) / len(starts))
    return results
