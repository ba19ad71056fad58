import os

import pandas as pd
import pytest
from distributed import LocalCluster
from joblib import Parallel

from mosta_core import MostaError
from mosta_core.runtime import parallel


def test_worker_processes_return_batches_in_order(monkeypatch):
    monkeypatch.setattr(parallel, "BATCH", 2)
    assert parallel.map_batches(sum, range(11), "Adding") == [1, 5, 9, 13, 17, 10]


def test_a_cluster_of_two_workers_gives_the_same_results(mosta, sample, tmp_path):
    rows = [(each.id, each.text) for each in sample.corpus.judgments]
    pd.DataFrame(rows, columns=["id", "text"]).to_parquet(table := tmp_path / "in.parquet")

    def results(folder, *options):
        assert mosta("fit", table, "--out", folder, *options).exit_code == 0
        names = ("memberships", "judgments", "citations", "issues")
        exports = [mosta("export", folder, name, *options).stdout for name in names]
        return [*exports, mosta("cite", table, *options).stdout]

    settings = {"threads_per_worker": 1, "dashboard_address": None, "host": "127.0.0.1"}
    with LocalCluster(n_workers=2, **settings) as cluster:
        with parallel.on_cluster(cluster.scheduler_address):
            assert parallel.map_batches(lambda _: os.getpid(), [0], "Asking") != [os.getpid()]
        before = cluster.scheduler.n_tasks
        spread = results(tmp_path / "spread", "--scheduler", cluster.scheduler_address)
        assert cluster.scheduler.n_tasks > before
    assert all(spread)
    assert spread == results(tmp_path / "here")


def test_a_wrong_address_is_named(mosta, tmp_path):
    result = mosta("read", tmp_path, "--scheduler", "nonsense://")
    assert result.exit_code == 1
    assert "No Dask scheduler answers" in result.stderr


def test_a_worker_that_is_killed_is_explained(monkeypatch):
    monkeypatch.setattr(parallel, "BATCH", 1)
    monkeypatch.setattr(parallel, "Parallel", lambda n_jobs, **rest: Parallel(2, **rest))
    with pytest.raises(MostaError, match="ended abruptly at this step: Adding"):
        parallel.map_batches(lambda _: os._exit(1), range(6), "Adding")
