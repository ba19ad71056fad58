"""Zooming in, judgments in no cluster, reasons in lists, and the analyst's outline."""

import numpy as np
import pytest

import mosta_core
from mosta_core import curation
from mosta_core.profiles.grounds import ground
from mosta_core.profiles.overlaps import crossings
from mosta_core.profiles.structure import around
from mosta_core.runtime.resources import ASSETS
from pages.session import selection
from tests.pages.test_what_is_shown import changes, shown, view


@pytest.fixture
def area(sample):
    return sample.clusters().children(None)[0]


@pytest.fixture
def zoom(sample, area):
    return selection.encode(sample.corpus.ids, area.rows)


@pytest.fixture(autouse=True)
def _no_umap(monkeypatch):
    monkeypatch.setattr(mosta_core.Analysis, "layout", lambda self, lam=None: self.vectors()[:, :2])


def test_a_zoom_has_its_own_k_and_gives_back_that_of_the_whole(app, sample):
    area = sample.clusters(20).children(None)[0]
    test = app("map", cluster=area.id, k=20)
    test.button(key="zoom-passing").click().run()
    assert not test.exception
    assert not test.info
    assert selection.decode(sample.corpus.ids, view(test).zoom).tolist() == area.rows.tolist()
    assert (view(test).k, view(test).cluster) == ("", "")
    test.select_slider(key="widget:k").set_value(3).run()
    banner = shown(test, "zoomed")
    assert f"Zoomed in on {area.size} of 300 judgments" in banner.text_content()
    assert changes(next(banner.iter("a"))) == {"k": "20"}


@pytest.mark.parametrize("page", ["cluster", "judgment", "provisions", "overlaps", "contexts"])
def test_a_page_works_in_a_zoom_and_offers_no_edit_of_its_clusters(app, zoom, page):
    test = app(page, zoom=zoom)
    assert not test.error
    assert "Zoomed in" in shown(test, "zoomed").text_content()
    assert "save-cluster" not in [each.key for each in test.button]


def test_a_zoom_ends_with_a_word_where_the_whole_is_needed(app, sample, area, zoom):
    outside = sample.corpus.ids.delete(area.rows)[0]
    for page, values in (
        ("data", {"zoom": zoom}),
        ("judgment", {"zoom": zoom, "judgment": outside}),
        ("overlaps", {"zoom": zoom[:7]}),
    ):
        test = app(page, k=3, outer_k=20, **values)
        assert not test.error
        assert (view(test).zoom, view(test).k) == ("", "20")
        assert page == "overlaps" or "zoom has ended" in test.info[0].value


def test_the_map_lists_judgments_that_are_in_no_cluster(app, home):
    analysis = mosta_core.load(home / "analyses" / "Sample")
    id_ = analysis.corpus.ids[0]
    while holding := analysis.clusters().holding(0):
        curation.move(analysis, analysis.clusters(), holding[0][0].id, [id_], inside=False)
    loose = np.flatnonzero(analysis.clusters().weights.getnnz(1) == 0)
    entry = shown(app("map"), "not-classified")
    assert entry.text_content() == f"Not classified {len(loose)}"
    listed = shown(app("map", **changes(entry.find("a"))), "selection")
    assert sorted(changes(each)["judgment"] for each in listed.iter("a")) == sorted(
        analysis.corpus.ids[loose]
    )
    assert not app("judgment", judgment=id_).error


def test_an_overlap_is_between_unrelated_clusters_and_gives_its_reasons(app, sample):
    clusters = sample.clusters()
    found = crossings(clusters)
    for left, right, _ in found:
        assert left not in around(clusters, right)
        assert right not in around(clusters, left)
    entry = shown(app("overlaps"), "shared").find(".//li")
    row = sample.corpus.row(changes(entry.find("a"))["judgment"])
    second = min(found[0][1::-1], key=dict(clusters.holding(row)).get)
    reason = ground(sample, row, second)
    assert f"Also in {second.name}: {reason}" in entry.text_content()
    why = shown(app("judgment", judgment=sample.corpus.ids[row]), "holding")
    assert f"Also here: {reason}" in why.text_content()


def test_the_outline_that_is_offered_can_be_uploaded_and_fitted(app, monkeypatch, home):
    asked = []

    def refit(folder, method, outline):
        asked.extend(heading.name for heading in outline)
        return folder

    monkeypatch.setattr("mosta_core.workspace.loading.refit", refit)
    test = app("data")

    def upload(content):
        test.session_state["source"] = "This analysis"
        test.run().file_uploader(key="outline-refit").set_value(("mine.csv", content, "text/csv"))
        test.session_state["source"] = "This analysis"
        return [each for each in test.run().button if each.label == "Refit with this outline"]

    assert not upload(b"heading,provisions\nTax,no such act\n")
    assert "names no provision" in test.error[0].value
    (button,) = upload((ASSETS / "outline-template.csv").read_bytes())
    test.session_state["source"] = "This analysis"
    button.click().run()
    assert len(asked) == 5
    assert {"Consumers", "Unfair terms"} < set(asked)
