"""Work per document, spread over cores or over a cluster by joblib."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from multiprocessing import parent_process
from typing import TypeVar

from joblib import Parallel, delayed, parallel_config

from mosta_core import progress
from mosta_core.errors import MostaError

Item = TypeVar("Item")
Result = TypeVar("Result")

BATCH = 125
# With fewer batches than this, starting the workers costs more than they save.
FEWEST_BATCHES = 5

_on_cluster = ContextVar("on cluster", default=False)


@contextmanager
def on_cluster(address: str) -> Iterator[None]:
    """Send the batches to the Dask scheduler at `address`. Its workers need MOSTA installed."""
    try:
        from distributed import Client
    except ImportError:
        raise MostaError("A cluster needs Dask: `pip install distributed`.") from None
    try:
        client = Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise MostaError(f"No Dask scheduler answers at {address}: {error}") from error
    with client, parallel_config("dask"):
        token = _on_cluster.set(True)
        try:
            yield
        finally:
            _on_cluster.reset(token)


def _run(work: Callable[[Sequence[Item]], Result], batch: Sequence[Item]) -> Result:
    if parent_process():
        # A worker's libraries and memos live as long as it does; collecting need not visit them.
        gc.collect()
        gc.freeze()
    return work(batch)


def map_batches(
    work: Callable[[Sequence[Item]], Result], items: Sequence[Item], stage: str
) -> list[Result]:
    """Apply `work` to consecutive batches of `items`, and return its results in order."""
    starts = range(0, len(items), BATCH)
    spread = len(starts) >= FEWEST_BATCHES or _on_cluster.get()
    run = Parallel(n_jobs=-1 if spread else 1, return_as="generator", batch_size=1)
    results = []
    progress.report(stage, 0)
    for result in run(delayed(_run)(work, items[start : start + BATCH]) for start in starts):
        results.append(result)
        progress.report(stage, len(results) / len(starts))
    return results
