from itertools import combinations

import numpy as np
import pytest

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


def test_a_large_map_is_drawn_with_webgl():
    points, one = np.tile(POINTS, (50, 1)), Colouring(np.zeros(3000, int), ["One"])
    figure = map_figure(points, ["name"] * 3000, one, np.zeros(3000, bool))
    assert {trace.type for trace in figure.data} == {"scattergl"}


def test_a_name_on_the_map_stays_text():
    assert any(
        "&lt;img" in label.text and "$" not in label.text for label in drawn(None)[1].annotations
    )


def middles(placed, points, room):
    spots = np.array([[each["x"], each["y"]] for each in placed])
    shifts = np.array([[each["xshift"], each["yshift"]] for each in placed])
    return spots + shifts * np.ptp(points, axis=0) / room


def test_names_for_one_spot_do_not_cover_each_other():
    labels = [Label("Name", np.array([0]))] * 2
    placed = annotations(POINTS, labels, (500, 500), np.array([0]))
    assert len(placed) == 2
    for one, other in combinations(placed, 2):
        assert (
            abs(one["xshift"] - other["xshift"]) >= 24 or abs(one["yshift"] - other["yshift"]) >= 15
        )


@pytest.mark.parametrize("seed", range(5))
def test_a_label_stands_on_its_own_points_or_nowhere(seed):
    """Nine touching groups, and a tenth that is strewn among them."""
    random = np.random.default_rng(seed)
    centres = np.array([(x, y) for x in range(3) for y in range(3)]).repeat(200, 0)
    points, groups = centres + random.uniform(0, 1, centres.shape), np.arange(1800) // 200
    groups[::12] = 9
    labels = [Label(f"The law of area {at}", np.flatnonzero(groups == at)) for at in range(10)]
    placed = annotations(points, labels, (500, 500), np.arange(1800))
    assert [each["text"] for each in placed] == [label.name for label in labels[:9]]
    for group, middle in enumerate(middles(placed, points, (500, 500))):
        nearest = np.linalg.norm(points - middle, axis=1).argsort()[:15]
        assert (groups[nearest] == group).mean() > 0.5


@pytest.mark.parametrize("colour", [colourings.by_year, colourings.by_subject])
def test_the_legend_names_every_colour_under_any_filter(colour):
    colouring = colour(small.analysis())
    for lit in (None, np.array([0])):
        figure = map_figure(POINTS[:4], ["name"] * 4, colouring, np.zeros(4, bool), lit)
        legend = [trace for trace in figure.data if trace.name]
        assert figure.layout.showlegend
        assert len({trace.marker.color for trace in legend}) == len(colouring.names)
        assert [trace.marker.color for trace in legend] == list(colouring.colours[: len(legend)])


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
