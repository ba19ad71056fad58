import numpy as np
import pytest
from sklearn.neighbors import NearestNeighbors

from mosta_core.embedding import neighbours


def test_blocks_find_the_exact_neighbours(monkeypatch):
    monkeypatch.setattr(neighbours, "BLOCK_CELLS", 1)
    points = np.random.default_rng(0).normal(size=(700, 8))
    expected = NearestNeighbors(n_neighbors=5, metric="cosine").fit(points).kneighbors()[1]
    np.testing.assert_array_equal(neighbours.nearest(points, 5).rows, expected)


def test_the_search_in_cells_finds_nearly_all_neighbours(monkeypatch):
    chance = np.random.default_rng(0)
    points = chance.normal(size=(60, 30)).repeat(50, axis=0) + chance.normal(size=(3000, 30))
    exact = neighbours.nearest(points, 10).rows
    monkeypatch.setattr(neighbours, "LARGEST_EXACT", 1000)
    monkeypatch.setattr(neighbours, "CELL", 20)
    found = neighbours.nearest(points, 10).rows
    assert 0.95 < (found[:, :, None] == exact[:, None]).any(2).mean() < 1


@pytest.mark.parametrize(("size", "count"), [(1, 3), (7, 1), (50, 5), (1003, 5), (1000, 20)])
def test_top_columns_are_those_of_a_full_sort(size, count):
    scores = np.random.default_rng(0).normal(size=(40, size))
    scores[0, -1] = 9
    found = neighbours.top_columns(scores, count)
    np.testing.assert_array_equal(found, np.argsort(-scores)[:, :count])
