"""Work per document, spread over cores or over a cluster by joblib."""

import gc
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from contextvars import ContextVar
from importlib import import_module
from multiprocessing import active_children, parent_process
from typing import Literal, TypeVar

from joblib import Parallel, cpu_count, delayed, effective_n_jobs, parallel_config
from joblib.externals.loky import get_reusable_executor

from mosta_core.errors import MostaError
from mosta_core.runtime import progress

Item = TypeVar("Item")
Batch = TypeVar("Batch")
Result = TypeVar("Result")

BATCH = 125
# With fewer batches than this, starting the workers costs more than they save.
FEWEST_BATCHES = 5

# joblib replaces a worker whose memos have grown by 300 MB. No work is lost by that.
warnings.filterwarnings("ignore", "A worker stopped while some jobs", UserWarning)

_on_cluster = ContextVar("on cluster", default=False)
# The maps in progress, of any thread.
_running: set[Parallel] = set()
_lock = threading.Lock()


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


def _run(work: Callable[[Batch], Result], batch: Batch) -> Result:
    # A batch makes millions of small objects and few cycles, so collecting waits for its end.
    gc.disable()
    try:
        return work(batch)
    finally:
        gc.enable()
        if parent_process():
            # A worker's libraries and memos live as long as it does, and need no more visits.
            gc.collect()
            gc.freeze()


def _load(module: str) -> None:
    import_module(module)


@contextmanager
def starting_workers(module: str) -> Iterator[None]:
    """The workers start, and import a module, while this process runs the block."""
    run = Parallel(n_jobs=-1, return_as="generator", batch_size=1, prefer="processes")
    started = run([delayed(_load)(module)] * effective_n_jobs(-1))
    try:
        yield
    finally:
        list(started)


def map_slices(
    work: Callable[[Batch], Result],
    take: Callable[[slice], Batch],
    size: int,
    stage: str,
    prefer: Literal["processes", "threads"] = "processes",
    meanwhile: Callable[[], object] = lambda: None,
) -> list[Result]:
    """Apply `work` to what `take` gives for consecutive slices of `size` items, in order.

    A batch is taken only when a worker is free, so the texts are never all in memory. Work
    that NumPy and Arrow do may `prefer` threads, which need no start and no copy of the texts.
    This process calls `meanwhile` once the workers are busy.
    """
    starts = range(0, size, BATCH)
    spread = len(starts) >= FEWEST_BATCHES or _on_cluster.get()
    run = Parallel(n_jobs=-1 if spread else 1, return_as="generator", batch_size=1, prefer=prefer)
    results = []
    progress.report(stage, 0)
    with _lock:
        _running.add(run)
    try:
        coming = run(delayed(_run)(work, take(slice(at, at + BATCH))) for at in starts)
        meanwhile()
        for result in coming:
            results.append(result)
            progress.report(stage, len(results) / len(starts))
    except BrokenProcessPool as error:
        raise MostaError(
            f"A worker process ended abruptly at this step: {stage}."
            " The usual cause is too little memory."
        ) from error
    finally:
        _running.remove(run)
    return results


def stop_workers() -> None:
    """Give their memory back, unless another thread is using them. They restart when needed."""
    with _lock:
        if active_children() and not _running:
            get_reusable_executor(reuse=True).shutdown(wait=False)


def map_batches(
    work: Callable[[Sequence[Item]], Result],
    items: Sequence[Item],
    stage: str,
    meanwhile: Callable[[], object] = lambda: None,
) -> list[Result]:
    return map_slices(work, lambda part: items[part], len(items), stage, meanwhile=meanwhile)


def in_threads(work: Callable[[slice], Result], size: int, step: int) -> list[Result]:
    """For arrays on this machine: `work` on consecutive slices, of which there is at least one."""
    with ThreadPoolExecutor(cpu_count()) as threads:
        return list(
            threads.map(work, (slice(at, at + step) for at in range(0, max(size, 1), step)))
        )
