import numpy as np
from sklearn.neighbors import NearestNeighbors

from mosta_core.embedding import neighbours


def test_blocks_find_the_exact_neighbours(monkeypatch):
    monkeypatch.setattr(neighbours, "BLOCK_CELLS", 1)
    points = np.random.default_rng(0).normal(size=(700, 8))
    expected = NearestNeighbors(n_neighbors=5, metric="cosine").fit(points).kneighbors()[1]
    np.testing.assert_array_equal(neighbours.nearest(points, 5).rows, expected)
