import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from mosta_core.cache import BUDGET, SMALLEST, Cache, Step


def test_threads_that_ask_for_one_result_compute_it_once():
    cache, calls = Cache(), []
    step = Step("slow", list, lambda: (calls.append(1), time.sleep(0.05), calls)[-1])
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(cache.get, [step] * 4)) == [[1]] * 4


def test_old_results_are_dropped_unless_pinned():
    cache = Cache()
    pinned = Step("pinned", np.ndarray, lambda: np.zeros(1))
    cache.pin(pinned)
    first = cache.get(pinned)
    for key in range(BUDGET // SMALLEST + 1):
        cache.get(Step(key, int, int))
    assert (cache.has(0), cache.has(1)) == (False, True)
    assert cache.get(pinned) is first
