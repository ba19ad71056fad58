from types import SimpleNamespace

import numpy as np

from mosta_core.clustering.kmeans import OverlappingKMeans


def test_a_point_also_joins_each_centroid_three_deviations_nearer_than_the_mean():
    centres = 10 * np.eye(40)
    centres[1] = centres[0] + 0.1 * centres[1]
    fusion = SimpleNamespace(vectors=np.repeat(centres, 3, axis=0))
    weights = OverlappingKMeans().fit(fusion, None, 0.5, 0).cut(40, fusion).weights
    assert weights.getnnz(1).tolist() == [2] * 6 + [1] * 114
