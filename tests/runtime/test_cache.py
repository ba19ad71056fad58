import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from scipy.sparse import csr_matrix

from mosta_core import MostaError
from mosta_core.runtime import jobs, mapping
from mosta_core.runtime.cache import BUDGET, LARGE, SMALLEST, Cache, Step, size_of
from mosta_core.runtime.mapping import moved_to_disk, release_pages
from mosta_core.text.counts import Counts


@pytest.fixture(autouse=True)
def _any_room_will_do(monkeypatch):
    monkeypatch.setattr(mapping, "LEAST_FREE", 0)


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
    mapped = moved_to_disk(np.zeros(1000), tmp_path)
    assert (size_of(mapped), size_of(mapped.copy())) == (0, 8000)
    assert moved_to_disk((mapped, np.ones(9)), tmp_path)[0] is mapped


def test_a_result_on_disk_is_the_same_even_once_its_pages_are_released(tmp_path):
    texts = pd.array(["é", None, "a"] * 2000, "str")
    lists = pd.array([[1, 2], [], None] * 2000, pd.ArrowDtype(pa.list_(pa.int64())))
    table = pd.DataFrame({"row": np.arange(6000), "text": texts, "paragraphs": lists})
    counts = Counts(csr_matrix(np.eye(3, 2000, dtype="f4")), list(map(str, range(2000))))
    moved_table, moved_counts = moved_to_disk((table, counts), tmp_path)
    moved_counts.matrix.data *= 2
    release_pages()
    pd.testing.assert_frame_equal(moved_table, table)
    assert (moved_counts.matrix != 2 * counts.matrix).nnz == 0
    assert moved_counts.terms is counts.terms
    assert not list(tmp_path.iterdir())


def test_without_room_on_disk_a_result_stays_in_memory(tmp_path, monkeypatch):
    array = np.zeros(1000)
    assert moved_to_disk(array, tmp_path / "absent") is array
    monkeypatch.setattr(mapping, "LEAST_FREE", shutil.disk_usage(tmp_path).total)
    assert moved_to_disk(array, tmp_path) is array


def test_a_cache_with_a_disk_keeps_more_large_results_and_holds_none_in_memory(tmp_path):
    cache, size = Cache(), LARGE + 1
    cache.use_disk(tmp_path)
    steps = [
        Step(key, np.ndarray, lambda: np.ones(size, "u1")) for key in range(BUDGET // size + 2)
    ]
    cache.pin(steps[0])
    assert [size_of(cache.get(step)) for step in steps] == [0] * len(steps)
    assert all(cache.has(step.key) for step in steps)
