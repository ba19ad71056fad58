from itertools import combinations

import numpy as np

from mosta_core.figures import colourings
from mosta_core.figures.labels import Label, annotations
from mosta_core.figures.map import Colouring, map_figure, told_apart
from tests.explore import small

POINTS = np.random.default_rng(0).random((60, 2))
THIRDS = Colouring(np.arange(60) % 3, ["One", "Two", small.HOSTILE])


def drawn(lit):
    figure = map_figure(POINTS, ["name"] * 60, THIRDS, np.arange(60) < 5, lit)
    places = {
        row: (x, y, trace.marker.color)
        for trace in figure.data
        for row, x, y in zip(trace.customdata, trace.x, trace.y, strict=True)
    }
    return places, figure.layout


def test_hits_light_up_and_no_point_moves():
    (before, layout), (after, lit_layout) = drawn(None), drawn(np.array([3, 4]))
    assert [after[row][:2] for row in range(60)] == [tuple(point) for point in POINTS]
    assert [row for row in range(60) if after[row] == before[row]] == [3, 4]
    assert (layout.xaxis, layout.yaxis) == (lit_layout.xaxis, lit_layout.yaxis)


def test_a_name_on_the_map_stays_text():
    assert any(
        "&lt;img" in label.text and "$" not in label.text for label in drawn(None)[1].annotations
    )


def test_names_for_one_spot_do_not_cover_each_other():
    placed = annotations(POINTS, [Label("Name", np.array([0]))] * 9, (500, 500))
    assert 2 <= len(placed) < 9
    for one, other in combinations(placed, 2):
        assert (
            abs(one["xshift"] - other["xshift"]) >= 24 or abs(one["yshift"] - other["yshift"]) >= 15
        )


def test_neighbours_get_different_colours():
    points = np.array([[0, 0], [9, 9], [0, 1]])
    colouring = Colouring(np.arange(3), list("abc"), ["red", "blue"])
    assert told_apart(colouring, points).colours == ["red", "blue", "blue"]


def names(colouring):
    return [colouring.names[group] for group in colouring.groups]


def test_colourings(sample):
    assert names(colourings.by_year(small.analysis())) == ["2011", "2013", "2005", "2015"]
    assert names(colourings.by_subject(small.analysis())) == 2 * ["Consumers"] + 2 * [small.HOSTILE]
    clusters = sample.clusters()
    counts = [len(clusters.holding(row)) for row in range(clusters.judgments)]
    assert (colourings.by_memberships(clusters).groups + 1).tolist() == np.minimum(
        counts, 6
    ).tolist()
