"""The view is kept, and each number belongs to the set on screen."""

import json
from urllib.parse import parse_qsl

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html

import mosta_core
from mosta_core.errors import MostaError
from mosta_core.explore.provisions import citing_node
from mosta_core.figures.venn import venn
from mosta_core.profiles.overlaps import crossings
from pages.session import selection
from pages.session.view import View
from tests.explore import small

IDS = pd.Index([f"J{row}" for row in range(40_000)])


def shown(test, key):
    """The HTML that `linked.show` has drawn under a key."""
    (found,) = (each for each in test.get("bidi_component") if each.proto.id.endswith(f"-{key}"))
    return html.fromstring(f"<div>{json.loads(found.proto.json)}</div>")


def changes(link):
    return dict(parse_qsl(link.get("data-go").partition("?")[2]))


def view(test):
    return test.session_state["view"]


@pytest.fixture
def four(app, home):
    """Runs a page on four judgments, of which one cites a recital."""
    mosta_core.save(small.fitted(), home / "analyses" / "Four")
    return lambda page, **values: app(page, analysis="Four", **values)


@given(st.sets(st.integers(0, len(IDS) - 1)))
def test_a_selection_comes_back_from_its_address(rows):
    text = selection.encode(IDS, np.array(list(rows), int))
    assert selection.decode(IDS, text).tolist() == sorted(rows)


def test_the_largest_selection_fits_into_an_address():
    rows = np.flatnonzero(np.random.default_rng(0).random(len(IDS)) < 0.5)
    assert len(selection.encode(IDS, rows)) < 7000


def test_a_selection_never_means_other_judgments():
    text = selection.encode(IDS[:100], np.array([5, 99]))
    assert selection.decode(IDS, text).tolist() == [5, 99]
    for ids, damaged in ((IDS[1:], text), (IDS[:50], text), (IDS, text[:9]), (IDS, "é")):
        with pytest.raises(MostaError, match="left out"):
            selection.decode(ids, damaged)


def test_a_public_link_has_the_lasso_and_no_words_of_hers():
    mine = View(selection="abc", q="Acme", cites="Acme", list="Acme", point="Acme", pages="1-2")
    assert mine.public_address() == {"selection": "abc"}


def test_a_list_keeps_its_page_until_it_holds_something_else(app):
    test = app("map", q="court")
    first = shown(test, "hits").text_content()
    test.get("pagination")[0].set_value(2).run()
    second = shown(test, "hits").text_content()
    assert second != first
    assert shown(app("map", **view(test).address()), "hits").text_content() == second
    test.text_input(key="search").input("Court").run()
    assert shown(test, "hits").text_content() == first


def test_a_newly_opened_cluster_starts_on_its_overview(app, sample):
    one, other = sample.clusters().items[:2]
    test = app("cluster", cluster=one.id, part="Rulings")
    test.selectbox(key="widget:cluster").set_value(other.id).run()
    assert test.button_group(key="widget:part").value == "Overview"


@pytest.mark.parametrize("page", ["cluster", "overlaps"])
@pytest.mark.parametrize(("slider", "value"), [("lam", 0.3), ("k", 3), ("k", 40)])
def test_a_slider_keeps_the_cluster_or_says_what_became_of_it(app, sample, page, slider, value):
    old = sample.clusters(30).items[-1]
    test = app(page, k=30, cluster=old.id)
    test.select_slider(key=f"widget:{slider}").set_value(value).run()
    new = sample.clusters(**{"k": 30, slider: value}).get(view(test).cluster)
    assert new is None or 2 * np.isin(old.rows, new.rows).sum() > old.size
    notices = [each.value.replace("\\", "") for each in test.info]
    assert (new is not None and new.name == old.name) or old.name in notices[0]
    if value == 40:
        assert new is not None


def test_an_address_with_another_lambda_brings_its_own_cluster(app, sample):
    test = app("cluster", cluster=sample.clusters().items[0].id)
    wanted = sample.clusters(lam=0.3).items[-1].id
    test.query_params.update(lam="0.3", cluster=wanted)
    assert view(test.run()).cluster == wanted
    assert not test.info


def test_the_range_of_k_is_fixed_and_reaches_the_largest_that_tune_offers(app):
    test = app("notes", k=277)
    steps = test.select_slider(key="widget:k").options
    assert steps[-1] == "277"
    assert test.select_slider(key="widget:k").set_value(20).run().select_slider[0].options == steps


def test_the_tree_lists_its_own_judgments_and_says_where_a_link_widens(app, sample):
    everywhere = citing_node(sample, "CHARTER")
    cluster = max(sample.clusters(), key=lambda each: np.isin(each.rows, everywhere).sum())
    here = np.isin(cluster.rows, everywhere).sum()
    test = app("cluster", cluster=cluster.id, provision="CHARTER")
    assert here < len(everywhere)
    assert f"cited by {here} of these judgments" in shown(test, "tree-name").text_content()
    assert shown(test, "tree-citing").find("ul").get("data-count") == str(here)
    link = shown(test, "tree-name").findall("a")[-1]
    assert link.text == f"In the whole collection: {len(everywhere)} judgments →"
    opened = app("provisions", section="Cited by", **changes(link))
    assert shown(opened, "citing").find("ul").get("data-count") == str(len(everywhere))


def test_a_link_to_a_recital_opens_the_recital_and_not_its_act(four):
    tree = shown(four("judgment", judgment="62010CJ0001", panel="Provisions"), "own-tree")
    (link,) = (each for each in tree.iter("a") if "recital 24" in each.text.lower())
    test = four("provisions", **changes(link))
    assert shown(test, "citing").find("ul").get("data-count") == "1"
    assert "the 2 judgments citing it" in shown(test, "wider").text_content()


def test_provisions_are_typed_as_in_the_search_box(four):
    test = four("provisions")
    for words, meant in {
        "82 GDPR": ("32016R0679/82", ""),
        "recital 146 GDPR": ("32016R0679", "recital 146"),
        "Art 7 Dir 93/13": ("31993L0013/7", ""),
        "GDPR Article 82": ("32016R0679/82", ""),
        "Article 5(2)": ("32016R0679/5/2", ""),
    }.items():
        test.text_input(key="typed").input(words).run()
        assert not test.exception
        assert (view(test).provision, view(test).detail) == meant


def test_every_paragraph_names_its_speaker(app):
    reader = shown(app("judgment", judgment="Fiction-001"), "reader")
    spoken = [each for each in reader.find_class("m-para") if each.find_class("m-court")]
    assert len(spoken) > 2
    assert all(each.find_class("m-tag") for each in spoken)


def test_overlaps_lead_with_a_few_pictures_of_the_largest(app, sample):
    found = crossings(sample.clusters(60))
    cards = shown(app("overlaps", k=60), "strongest").find_class("m-venn")
    assert len(cards) == min(len(found), 6) > 0
    assert [card.find("a").text.split()[0] for card in cards] == [str(c.shared) for c in found[:6]]


@pytest.mark.parametrize("sizes", [(100, 100, 50), (500, 20, 19), (7, 900, 1)])
def test_two_circles_overlap_in_proportion(sizes):
    circles = [(float(c.get("cx")), float(c.get("r"))) for c in html.fromstring(venn(*sizes))]
    x, y = np.mgrid[-40:40:0.05, -20:20:0.05]
    left, right = (np.hypot(x - centre, y) < radius for centre, radius in circles)
    areas = [each.sum() * 0.05**2 for each in (left, right, left & right)]
    assert areas == pytest.approx(sizes, rel=0.03)


def test_only_the_sample_offers_real_judgments(app, four):
    def offered(test):
        return [each for each in test.button if (each.key or "").startswith("ready-")]

    assert len(offered(app("map"))) >= 3
    assert not offered(four("map"))
