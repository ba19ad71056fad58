import numpy as np
from scipy.sparse import csr_matrix, random_array

from mosta_core.issues.canopy import canopy
from mosta_core.issues.clustering import _gather
from mosta_core.issues.ranker import learn
from mosta_core.text.counts import unit_rows
from mosta_core.text.products import dots

USUAL = np.full(3, 1 / 3)


def examples(count):
    """Only the last feature tells the right candidates."""
    chance = np.random.default_rng(0)
    return [(each, each[:, 2] > 0.7) for each in chance.random((count, 10, 3))]


def test_the_ranker_learns_from_many_examples_and_keeps_the_usual_weights_without_any():
    assert learn(examples(300), USUAL)[2] > 0.8
    assert learn(examples(1), USUAL)[2] < learn(examples(300), USUAL)[2] - 0.2
    assert learn([(np.ones((4, 3)), np.zeros(4, bool))], USUAL) is USUAL


def test_the_canopy_finds_each_vectors_twin_among_few_candidates():
    points = unit_rows(csr_matrix(random_array((400, 3000), density=0.03, rng=0)))
    twins = points + 0.3 * points[::-1]
    found = canopy(points, twins, 5)
    assert found.getnnz(1).max() == 5
    assert (np.arange(400) == found.argmax(1).A1).all()
    exact = (twins @ points.T).toarray()[found.nonzero()]
    assert np.allclose(dots(twins, points, *found.nonzero()), exact, atol=1e-6)


def test_an_item_may_join_two_groups_but_then_seeds_none():
    chain = csr_matrix([[0, 1, 0], [1, 0, 1], [0, 1, 0]])
    groups, seeds = _gather(chain, np.array([0, 1, 2]), soft=True)
    assert (groups.toarray().tolist(), seeds.tolist()) == ([[1, 1, 0], [0, 1, 1]], [0, 2])
    assert _gather(chain, np.array([1, 0, 2]), soft=True)[0].toarray().tolist() == [[1, 1, 1]]
