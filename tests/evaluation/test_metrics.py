import importlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import arrays
from scipy.sparse import csr_matrix

from mosta_core.evaluation import metrics
from mosta_core.evaluation.metrics import agreement, cohesion


def groups(*members, size=6):
    return csr_matrix([[float(row in each) for each in members] for row in range(size)])


def bcubed_by_definition(subjects, clusters):
    def mean_share(own, other):
        shares = [
            [min(mine @ each, theirs @ also) / (mine @ each) for each, also in pairs if mine @ each]
            for pairs in [list(zip(own, other, strict=True))]
            for mine, theirs in pairs
        ]
        return np.mean([np.mean(each) if each else 0 for each in shares])

    precision, recall = mean_share(clusters, subjects), mean_share(subjects, clusters)
    return 2 * precision * recall / (precision + recall) if precision else 0


@given(arrays(bool, (9, 3)), arrays(bool, (9, 4)))
def test_bcubed_is_as_defined(subjects, clusters):
    subjects[0, 0] = True
    known = subjects.any(1)
    expected = bcubed_by_definition(1.0 * subjects[known], 1.0 * clusters[known])
    found = agreement(csr_matrix(subjects), csr_matrix(clusters))["bcubed"]
    assert found == pytest.approx(expected, abs=1e-5)


def test_a_cluster_is_matched_with_one_subject_only():
    subjects = groups({0, 1, 2}, {0, 1, 2, 3}, {4})
    # Judgment 5 has no subject, and counts for nothing.
    assert agreement(subjects, groups({0, 1, 2, 5}))["f1"] == pytest.approx(1 / 3)
    assert agreement(subjects, subjects) == pytest.approx({"f1": 1, "bcubed": 1})


def test_cohesion_rewards_neither_one_cluster_nor_singletons():
    rows, neighbours = np.arange(6), np.array([[1], [2], [0], [4], [5], [3]])
    assert cohesion(groups({0, 1, 2}, {3, 4, 5}), rows, neighbours) == pytest.approx(1 - 2 / 5)
    assert cohesion(groups(range(6)), rows, neighbours) == 0
    assert cohesion(groups(*({row} for row in rows)), rows, neighbours) == 0


def test_the_scores_equal_the_outside_scorers(real_data, monkeypatch):
    monkeypatch.syspath_prepend(real_data.parent / "tools")
    monkeypatch.setattr(metrics, "BLOCK_CELLS", 1)
    outside, chance = importlib.import_module("score"), np.random.default_rng(0)
    known = chance.random((400, 8)) < 0.2
    known = known[known.any(1)]
    found = np.hstack([known, known]) ^ (chance.random((len(known), 16)) < 0.03)
    pair = csr_matrix(known, dtype=np.float32), csr_matrix(found, dtype=np.float32)
    expected = {"f1": outside.matched_f1(*pair), "bcubed": outside.bcubed_f(*pair)}
    assert agreement(*pair) == pytest.approx(expected, abs=1e-6)
