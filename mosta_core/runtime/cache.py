"""Results in memory, kept by the key of the step that made them.

A function of an analysis is `@cached`. One that is too slow to repeat is `@derived`, which also
saves it. The pipeline describes its steps by hand, since their keys chain from stage to stage.
"""

import sys
import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from itertools import islice
from pathlib import Path
from typing import Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar
from weakref import WeakValueDictionary

import numpy as np
import pandas as pd
from cachetools import LRUCache

from mosta_core.runtime import memory
from mosta_core.runtime.mapping import is_mapped, moved_to_disk

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")
BUDGET = 400 * 2**20
# A large corpus has large results, and would otherwise read one again at every click.
PER_JUDGMENT = 30_000
# A disk has this many times the room.
ON_DISK = 5
LARGE = 20 * 2**20
# Each result counts as at least this, for its key, which also bounds their number.
SMALLEST = 2**16
# A long collection is measured on about this many of its items.
SAMPLE = 200


@dataclass(frozen=True)
class Step(Generic[Result]):
    """`key` holds the stage, its settings and its inputs' keys. `kind` is the result's type."""

    key: Hashable
    kind: Any
    compute: Callable[[], Result]


def _size_of_items(items: Any, seen: set[int]) -> int:
    sample = list(islice(items, 0, None, 1 + len(items) // SAMPLE))
    return sum(size_of(each, seen) for each in sample) * len(items) // max(len(sample), 1)


def size_of(value: Any, seen: set[int] | None = None) -> int:
    """The bytes that a value holds, with all that it refers to."""
    seen = set() if seen is None else seen
    if id(value) in seen:
        return 0
    seen.add(id(value))
    if isinstance(value, np.ndarray):
        if is_mapped(value):
            # It is on disk, and the system keeps only what there is room for.
            return 0
        return value.nbytes + (_size_of_items(value.flat, seen) if value.dtype == object else 0)
    if isinstance(value, pd.DataFrame):
        columns = [column for _, column in value.items()]
        return value.index.nbytes + sum(size_of(column, seen) for column in columns)
    if isinstance(value, pd.Series | pd.Index):
        return value.nbytes + (_size_of_items(value, seen) if value.dtype == object else 0)
    if isinstance(value, dict):
        inside = _size_of_items(value.keys(), seen) + _size_of_items(value.values(), seen)
    elif isinstance(value, list | tuple | set | frozenset):
        inside = _size_of_items(value, seen)
    elif hasattr(value, "__dict__") and not callable(value):
        inside = size_of(vars(value), seen)
    else:
        inside = 0
    return sys.getsizeof(value) + inside


def _recent(budget: int) -> LRUCache[Hashable, tuple[Any, int]]:
    """Of results with their sizes. One that is larger than the budget is kept alone."""
    return LRUCache(budget, getsizeof=lambda sized: min(max(sized[1], SMALLEST), budget))


class Cache:
    """Bounded, and safe for threads: two that ask for one result compute it once."""

    def __init__(self, judgments: int = 0) -> None:
        budget = max(BUDGET, judgments * PER_JUDGMENT)
        # Large results have a budget of their own, or one would push out hundreds of small ones.
        self._small, self._large = _recent(BUDGET), _recent(budget)
        self._pinned: dict[Hashable, Any] = {}
        self._sources: dict[Hashable, Callable[[], Any]] = {}
        self._working: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
        self._lock = threading.Lock()
        self.disk: Path | None = None

    def use_disk(self, folder: Path) -> None:
        """From now on keep large results in this folder. It pays in a process that lives long."""
        self.disk, self._large = folder, _recent(ON_DISK * int(self._large.maxsize))

    def _made(self, make: Callable[[], Result]) -> tuple[Result, int]:
        result = make()
        size = size_of(result)
        if self.disk and size > LARGE:
            result = moved_to_disk(result, self.disk)
            memory.trim()
        return result, size

    def pin(self, step: Step[Result], source: Callable[[], Result] | None = None) -> None:
        """Never drop this step's result, and take it from `source` if one is given."""
        self._sources[step.key] = source or step.compute

    def has(self, key: Hashable) -> bool:
        return key in self._sources or key in self._small or key in self._large

    def get(self, step: Step[Result]) -> Result:
        with self._lock:
            working = self._working.setdefault(step.key, threading.RLock())
        with working:
            if source := self._sources.get(step.key):
                if step.key not in self._pinned:
                    self._pinned[step.key], _ = self._made(source)
                return self._pinned[step.key]
            with self._lock:
                if sized := self._small.get(step.key) or self._large.get(step.key):
                    return sized[0]
            result, size = self._made(step.compute)
            with self._lock:
                (self._large if size > LARGE else self._small)[step.key] = result, size
            return result


class HasCache(Protocol):
    cache: Cache


Owner = TypeVar("Owner", bound=HasCache)


def cached(
    compute: Callable[Concatenate[Owner, Arguments], Result],
) -> Callable[Concatenate[Owner, Arguments], Result]:
    """Keep a function's results in the cache of its first argument. The others must be hashable."""

    @wraps(compute)
    def get(owner: Owner, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        key = (compute, args, *kwargs.items())
        return owner.cache.get(Step(key, object, lambda: compute(owner, *args, **kwargs)))

    return get
