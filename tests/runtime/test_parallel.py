import os
import shutil
from dataclasses import fields, is_dataclass
from multiprocessing import active_children
from operator import attrgetter

import numpy as np
import pandas as pd
import pytest
from distributed import LocalCluster
from joblib import Parallel
from scipy.sparse import issparse

import mosta_core
from mosta_core import MostaError
from mosta_core.analysis.blocks import block_table
from mosta_core.explore.findings import findings
from mosta_core.formulas.index import sentence_index
from mosta_core.issues.index import segment_index
from mosta_core.linking.contexts import all_contexts
from mosta_core.runtime import parallel
from mosta_core.search import encoder
from mosta_core.search.index import word_index
from mosta_core.search.paragraphs import passage_table
from mosta_core.search.vectors import meanings
from mosta_core.topics.lens import topic_terms
from tests.search.encoders import real_model


def test_worker_processes_return_batches_in_order(monkeypatch):
    monkeypatch.setattr(parallel, "BATCH", 2)
    assert parallel.map_batches(sum, range(11), "Adding") == [1, 5, 9, 13, 17, 10]


@pytest.fixture(scope="module")
def cluster():
    settings = {"threads_per_worker": 1, "dashboard_address": None, "host": "127.0.0.1"}
    with LocalCluster(n_workers=2, **settings) as started:
        yield started


def assert_same(one, other):
    if is_dataclass(one):
        for field in filter(attrgetter("compare"), fields(one)):
            assert_same(getattr(one, field.name), getattr(other, field.name))
    elif isinstance(one, pd.DataFrame):
        pd.testing.assert_frame_equal(one, other)
    elif issparse(one):
        assert (one != other).nnz == 0
    else:
        np.testing.assert_array_equal(one, other)


def test_a_cluster_of_two_workers_gives_the_same_results(mosta, sample, tmp_path, cluster):
    rows = [(each.id, each.text) for each in sample.corpus.judgments]
    pd.DataFrame(rows, columns=["id", "text"]).to_parquet(table := tmp_path / "in.parquet")

    def results(folder, *options):
        assert mosta("fit", table, "--out", folder, *options).exit_code == 0
        names = ("memberships", "judgments", "citations", "issues")
        exports = [mosta("export", folder, name, *options).stdout for name in names]
        return [*exports, mosta("cite", table, *options).stdout]

    with parallel.on_cluster(cluster.scheduler_address):
        assert parallel.map_batches(lambda _: os.getpid(), [0], "Asking") != [os.getpid()]
    before = cluster.scheduler.n_tasks
    spread = results(tmp_path / "spread", "--scheduler", cluster.scheduler_address)
    assert cluster.scheduler.n_tasks > before
    assert all(spread)
    assert spread == results(tmp_path / "here")


@pytest.mark.parametrize(
    "result",
    [
        block_table,
        findings,
        word_index,
        passage_table,
        segment_index,
        sentence_index,
        topic_terms,
        all_contexts,
    ],
    ids=lambda each: each.name,
)
def test_each_later_reading_of_the_texts_goes_to_the_cluster(result, saved, cluster):
    here = mosta_core.load(shutil.copytree(saved, saved.with_name("here")))
    spread = mosta_core.load(saved)
    for each in result.built_from:
        each(spread)
    before = cluster.scheduler.n_tasks
    with parallel.on_cluster(cluster.scheduler_address):
        found = result(spread)
    assert cluster.scheduler.n_tasks > before
    assert_same(found, result(here))


def test_the_summaries_for_questions_are_read_on_the_cluster(saved, cluster):
    model, here = encoder.available(real_model()), shutil.copytree(saved, saved.with_name("here"))
    before = cluster.scheduler.n_tasks
    with parallel.on_cluster(cluster.scheduler_address):
        found = meanings(mosta_core.load(saved), model)
    assert cluster.scheduler.n_tasks > before
    assert_same(found, meanings(mosta_core.load(here), model))


def test_a_wrong_address_is_named(mosta, tmp_path):
    result = mosta("read", tmp_path, "--scheduler", "nonsense://")
    assert result.exit_code == 1
    assert "No Dask scheduler answers" in result.stderr


def test_a_worker_that_is_killed_is_explained(monkeypatch):
    monkeypatch.setattr(parallel, "BATCH", 1)
    monkeypatch.setattr(parallel, "Parallel", lambda n_jobs, **rest: Parallel(2, **rest))
    with pytest.raises(MostaError, match="ended abruptly at this step: Adding"):
        parallel.map_batches(lambda _: os._exit(1), range(6), "Adding")


def test_workers_that_were_started_early_do_the_work_and_restart_after_a_stop(monkeypatch):
    monkeypatch.setattr(parallel, "BATCH", 1)
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "2")

    def workers():
        return parallel.stream(lambda _: os.getpid(), lambda part: part, 8, "Asking")

    with parallel.starting_workers("os:getpid"):
        pass
    started = {each.pid for each in active_children()}
    # While a map runs, nobody may stop its workers.
    running = workers()
    parallel.stop_workers()
    assert set(running) <= started
    parallel.stop_workers()
    assert set(workers()).isdisjoint(started)
