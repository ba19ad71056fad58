import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score

from mosta_core.clustering.fuzzy import c_means, k_medoids

POINTS, TRUTH = make_blobs(300, 3, centers=4, cluster_std=1.2, random_state=3)


@pytest.mark.parametrize("fuzzifier", [1.2, 2.0, 3.0])
def test_c_means_agrees_with_scikit_fuzzy(fuzzifier):
    skfuzzy = pytest.importorskip("skfuzzy")
    centres, memberships, *_ = skfuzzy.cmeans(POINTS.T, 4, fuzzifier, 1e-8, 1000, seed=1)
    found = c_means(POINTS, 4, 0, fuzzifier)
    order = cdist(found.centres, centres).argmin(1)
    np.testing.assert_allclose(found.centres, centres[order], atol=0.01)
    np.testing.assert_allclose(found.memberships, memberships[order].T, atol=0.005)


def test_each_medoid_is_the_point_of_least_weighted_distance():
    found = k_medoids(POINTS, 4, 0)
    costs = (found.memberships**2).T @ cdist(POINTS, POINTS, "sqeuclidean")
    np.testing.assert_array_equal(found.centres, POINTS[costs.argmin(1)])
    assert adjusted_rand_score(TRUTH, found.memberships.argmax(1)) > 0.9


@pytest.mark.parametrize("method", [c_means, k_medoids])
@pytest.mark.parametrize("fuzzifier", [1.02, 2.0])
def test_fewer_distinct_points_than_clusters(method, fuzzifier):
    points = np.repeat(np.eye(2, dtype=np.float32), 3, axis=0)
    memberships = method(points, 4, 0, fuzzifier).memberships
    np.testing.assert_allclose(memberships.sum(1), 1, rtol=1e-5)
    assert memberships[0] @ memberships[-1] < 1e-3
