"""Work per document, spread over cores or over a cluster by joblib."""

import gc
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from contextvars import ContextVar
from multiprocessing import active_children, parent_process
from pkgutil import resolve_name
from typing import Literal, TypeVar
from weakref import WeakSet

from joblib import Parallel, delayed, effective_n_jobs, parallel_config
from joblib.externals.loky import get_reusable_executor

from mosta_core.errors import MostaError
from mosta_core.runtime import progress

Item = TypeVar("Item")
Batch = TypeVar("Batch")
Result = TypeVar("Result")
Backend = Literal["processes", "threads"]

BATCH = 125
# A large corpus has batches of up to this many times the size. Each looks its words up only once.
GROWTH, USUAL_BATCHES = 3, 40
# With fewer batches than this, starting the workers costs more than they save.
FEWEST_BATCHES = 5
# After more items than this, the next step needs their memory, and a new start hardly counts.
MANY = 10_000

# joblib replaces a worker whose memos have grown by 300 MB. No work is lost by that.
warnings.filterwarnings("ignore", "A worker stopped while some jobs", UserWarning)

_on_cluster = ContextVar("on cluster", default=False)
# The maps in progress, of any thread.
_running: WeakSet[Parallel] = WeakSet()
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


def _call(name: str) -> None:
    resolve_name(name)()


@contextmanager
def starting_workers(function: str) -> Iterator[None]:
    """The workers start, and call "module:function", while this process runs the block."""
    run = Parallel(n_jobs=-1, return_as="generator", batch_size=1, prefer="processes")
    started = run([delayed(_call)(function)] * effective_n_jobs(-1))
    try:
        yield
    finally:
        list(started)


@contextmanager
def _explaining_a_death(stage: str) -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool as error:
        raise MostaError(
            f"A worker process ended abruptly at this step: {stage}."
            " The usual cause is too little memory."
        ) from error


def stream(
    work: Callable[[Batch], Result],
    take: Callable[[slice], Batch],
    size: int,
    stage: str,
    prefer: Backend = "processes",
) -> Iterator[Result]:
    """Apply `work` to what `take` gives for consecutive slices of `size` items, in order.

    The workers begin at once. A batch is taken only when one is free, so the texts are never all
    in memory. Work that NumPy and Arrow do may `prefer` threads, which need no start and no copy.
    """
    step = min(max(BATCH, size // USUAL_BATCHES), GROWTH * BATCH)
    starts = range(0, size, step)
    spread = len(starts) >= FEWEST_BATCHES or _on_cluster.get()
    run = Parallel(n_jobs=-1 if spread else 1, return_as="generator", batch_size=1, prefer=prefer)
    progress.report(stage, 0)
    with _lock:
        _running.add(run)

    def results(coming: Iterator[Result]) -> Iterator[Result]:
        try:
            with _explaining_a_death(stage):
                for done, result in enumerate(coming, 1):
                    progress.report(stage, done / len(starts))
                    yield result
        finally:
            _running.discard(run)
        if size > MANY:
            stop_workers()

    with _explaining_a_death(stage):
        return results(run(delayed(_run)(work, take(slice(at, at + step))) for at in starts))


def stop_workers() -> None:
    """Give their memory back, unless another thread is using them. They restart when needed."""
    with _lock:
        if active_children() and not _running:
            get_reusable_executor(reuse=True).shutdown(wait=False)


def map_batches(
    work: Callable[[Sequence[Item]], Result], items: Sequence[Item], stage: str
) -> list[Result]:
    return list(stream(work, lambda part: items[part], len(items), stage))
