import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from mosta_core import MostaError
from mosta_core.runtime import jobs
from mosta_core.runtime.cache import BUDGET, SMALLEST, Cache, Step, size_of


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


def test_large_results_push_out_only_each_other():
    cache = Cache()
    cache.get(Step("small", int, int))
    for key in range(3):
        cache.get(Step(key, np.ndarray, lambda: np.zeros(BUDGET // 2, np.uint8)))
    assert [cache.has(key) for key in ("small", 0, 1, 2)] == [True, False, True, True]


@pytest.mark.parametrize(
    "holding",
    [
        lambda texts: texts,
        lambda texts: dict(enumerate(texts)),
        lambda texts: pd.DataFrame({"a": [(each,) for each in texts]}),
        lambda texts: SimpleNamespace(inner=[np.frombuffer(each.encode(), "u1") for each in texts]),
    ],
)
def test_a_result_counts_with_all_that_it_holds(holding):
    texts = [f"{number:10000}" for number in range(1000)]
    assert size_of(holding(texts)) == pytest.approx(10_000_000, rel=0.05)


def test_a_fault_in_the_background_reaches_the_log(caplog):
    def work():
        raise MostaError("The disk is full.")

    jobs.Job(work).finished.wait()
    assert "The disk is full." in caplog.text


def test_an_array_on_disk_takes_no_room(tmp_path):
    np.zeros(1000).tofile(tmp_path / "zeros")
    mapped = np.asarray(np.memmap(tmp_path / "zeros", float, "r"))
    assert (size_of(mapped), size_of(mapped.copy())) == (0, 8000)
