"""Results, kept by the key of the step that made them."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

import numpy as np
import pandas as pd
from cachetools import LRUCache
from scipy.sparse import csr_matrix

Result = TypeVar("Result")
BUDGET = 600 * 2**20
# A large corpus has large results, and would otherwise read one again at every click.
PER_JUDGMENT = 100_000
# Each result counts as at least this, which also bounds their number.
SMALLEST = 2**20


@dataclass(frozen=True)
class Step(Generic[Result]):
    """`key` holds the stage, its settings and its inputs' keys. `kind` is the result's type."""

    key: Hashable
    kind: Any
    compute: Callable[[], Result]


def _bytes(value: Any) -> int:
    if isinstance(value, np.ndarray):
        return value.nbytes
    if isinstance(value, csr_matrix):
        return 2 * value.data.nbytes
    if isinstance(value, pd.DataFrame):
        return int(value.memory_usage().sum())
    if is_dataclass(value):
        return sum(_bytes(getattr(value, field.name)) for field in fields(value))
    return sum(map(_bytes, value)) if isinstance(value, tuple) else 0


class Cache:
    """Bounded, and safe for threads: two that ask for one result compute it once."""

    def __init__(self, judgments: int = 0) -> None:
        budget = max(BUDGET, judgments * PER_JUDGMENT)
        self._recent: LRUCache[Hashable, Any] = LRUCache(
            budget, getsizeof=lambda value: min(max(_bytes(value), SMALLEST), budget // 2)
        )
        self._pinned: dict[Hashable, Any] = {}
        self._sources: dict[Hashable, Callable[[], Any]] = {}
        self._working: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
        self._lock = threading.Lock()

    def pin(self, step: Step[Result], source: Callable[[], Result] | None = None) -> None:
        """Never drop this step's result, and take it from `source` if one is given."""
        self._sources[step.key] = source or step.compute

    def has(self, key: Hashable) -> bool:
        return key in self._sources or key in self._recent

    def get(self, step: Step[Result]) -> Result:
        with self._lock:
            working = self._working.setdefault(step.key, threading.RLock())
        kept = self._pinned if step.key in self._sources else self._recent
        with working:
            with self._lock:
                if step.key in kept:
                    return kept[step.key]
            result = self._sources.get(step.key, step.compute)()
            with self._lock:
                kept[step.key] = result
            return result
