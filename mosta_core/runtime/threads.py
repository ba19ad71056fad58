"""Work on arrays, spread over this machine's cores."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cache
from importlib import import_module
from typing import TypeVar

from joblib import cpu_count
from threadpoolctl import ThreadpoolController

Item = TypeVar("Item")
Result = TypeVar("Result")

_lock = threading.Lock()
_limits = ExitStack()
_users = 0


@cache
def _blas() -> ThreadpoolController:
    # SciPy brings a second copy of BLAS, which can be limited only once it is loaded.
    import_module("scipy.linalg")
    return ThreadpoolController().select(user_api="blas")


@cache
def _openmp() -> ThreadpoolController:
    import_module("sklearn.cluster")
    return ThreadpoolController().select(user_api="openmp")


def serial_openmp() -> AbstractContextManager[object]:
    """Keep scikit-learn to the calling thread, when the other cores have work of their own."""
    return _openmp().limit(limits=1)


@contextmanager
def _serial_blas() -> Iterator[None]:
    """BLAS's own threads spin while they wait, and so take the cores from ours.

    The limit is the whole process's, so it lasts until the last thread that needs it is done.
    """
    global _users
    with _lock:
        if not _users:
            _limits.enter_context(_blas().limit(limits=1))
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                _limits.close()


def map_threads(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    with _serial_blas(), ThreadPoolExecutor(cpu_count()) as threads:
        return list(threads.map(work, items))


def together(*works: Callable[[], Result]) -> list[Result]:
    """Each at the same time. The first runs in this thread, so its progress is heard."""
    with _serial_blas(), ThreadPoolExecutor(len(works)) as threads:
        others = [threads.submit(work) for work in works[1:]]
        return [works[0](), *(each.result() for each in others)]


def in_threads(work: Callable[[slice], Result], size: int, step: int) -> list[Result]:
    """`work` on consecutive slices of `size` rows, of which there is at least one."""
    parts = [slice(at, at + step) for at in range(0, max(size, 1), step)]
    return map_threads(work, parts) if len(parts) > 1 else [work(parts[0])]
