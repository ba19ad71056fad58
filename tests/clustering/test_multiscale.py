import numpy as np
import pytest

from mosta_core import analyse
from mosta_core.analysis.stability import stability
from mosta_core.clustering import dendrogram
from mosta_core.embedding.neighbours import unit


@pytest.fixture(scope="module")
def sample(sample):
    return analyse(sample.corpus, "multiscale")


@pytest.mark.parametrize("k", [1, 5, 17, 60, 300])
def test_k_clusters_hold_every_judgment_and_lie_within_their_parents(sample, k):
    clusters = sample.clusters(k)
    assert len(clusters) == k
    assert clusters.weights.getnnz(1).all()
    assert 0 < clusters.weights.data.min() <= clusters.weights.data.max() <= 1
    assert len({cluster.name.lower() for cluster in clusters}) == k
    for cluster in clusters:
        if parent := clusters.get(cluster.parent):
            assert set(cluster.rows) <= set(parent.rows)


def test_a_cluster_keeps_its_identity_as_k_moves(sample):
    more = sample.clusters(80)
    for cluster in sample.clusters(25):
        assert set(more.get(cluster.id).rows) == set(cluster.rows)


def test_areas_hold_lines(sample):
    clusters = sample.clusters(40)
    area = next(each for each in clusters if each.name == "Air transport (Regulation No 261/2004)")
    assert {each.name for each in clusters.children(area.id)} == {
        "Long delay of connecting flights (Regulation No 261/2004)",
        "Extraordinary circumstances (Regulation No 261/2004)",
    }


@pytest.mark.parametrize("leaves", [5000, 40])
def test_planted_groups_rank_first_also_when_gathered_into_leaves(monkeypatch, leaves):
    monkeypatch.setattr(dendrogram, "MOST_LEAVES", leaves)
    group = np.repeat(np.arange(5), 40)
    points = unit(np.eye(20)[group] + np.random.default_rng(0).normal(0, 0.05, (200, 20)))
    best = dendrogram.ranked_nodes(points, 0).take(slice(5)).members().toarray()
    assert sorted(tuple(group[row > 0]) for row in best) == [(each,) * 40 for each in range(5)]


def test_real_clusters_are_stable_and_random_ones_are_not(sample):
    k, lam = sample.resolve()
    weights = sample.clusters().weights
    shuffled = weights[np.random.default_rng(0).permutation(weights.shape[0])]
    assert np.median(stability(sample.pipeline, weights, k, lam)) > 0.8
    assert stability(sample.pipeline, shuffled, k, lam).max() < 0.4
