"""What only a browser shows: history, new tabs, the lasso and the size of the window."""

import shutil
from itertools import combinations
from urllib.parse import parse_qs, urlsplit

import numpy as np
from playwright.sync_api import expect

import mosta_core
from mosta_core.corpus.corpus import Corpus
from pages.session import selection
from tests.browser import driver
from tests.browser.walk import answered, downloaded
from tests.explore import small

ADDRESSES = "navigation.entries().map((entry) => entry.url)"
RANGE = "document.querySelector('.m-map')._fullLayout.xaxis.range"
FILLS = """() => {
    const map = document.querySelector(".m-map");
    const below = innerHeight - map?.getBoundingClientRect().bottom;
    return below > 0 && below < 100 && Math.abs(map._fullLayout?.height - map.clientHeight) < 3;
}"""
LABELS = """[...document.querySelectorAll(".annotation")]
    .filter((each) => each.style.visibility !== "hidden")
    .map((each) => each.getBoundingClientRect().toJSON())"""


def lasso_everything(page):
    page.locator('[data-title="Lasso Select"]').click()
    box = page.locator(".m-map .nsewdrag").bounding_box()
    left, top = box["x"] + 2, box["y"] + 2
    right, bottom = left + box["width"] - 4, top + box["height"] - 4
    page.mouse.move(left, bottom)
    page.mouse.down()
    for corner in ((left, top), (right, top), (right, bottom)):
        page.mouse.move(*corner, steps=3)
    with answered(page):
        page.mouse.up()


def test_a_lasso_takes_the_lit_judgments_and_survives_a_reload(show, page, sample):
    cluster = sample.clusters().children(None)[0]
    show("map", cluster=cluster.id)
    page.wait_for_selector(".m-map .point")
    lasso_everything(page)
    with answered(page):
        page.reload()
    expect(page.get_by_text(f"{cluster.size} judgments selected")).to_be_visible()
    ids = sorted(line["id"] for line in downloaded(page, "selection"))
    assert ids == sorted(sample.corpus.ids[cluster.rows])

    page.locator(".st-key-report-selection button:visible").click()
    with page.expect_download() as started:
        page.locator(".st-key-download-report-selection-html button:visible").click()
    (lasso,) = parse_qs(urlsplit(page.url).query)["selection"]
    assert f"selection={lasso}" in started.value.path().read_text(encoding="utf-8")


def test_one_back_returns_to_the_paragraph_and_a_new_tab_keeps_the_view(show, page):
    show("judgment", judgment="Fiction-001", paragraph=5, k=9, lam=0.5)
    address, box = page.url, page.get_by_role("textbox", name="Search")
    box.fill("court")
    box.press("Enter")
    page.wait_for_selector(".st-key-hits")
    driver.settle(page)
    page.go_back()
    expect(page.locator("[data-focus]")).to_be_in_viewport()
    assert page.url == address

    with page.context.expect_page() as opened:
        link = page.get_by_test_id("stTopNavLink").filter(has_text="Overlaps")
        link.locator("visible=true").first.click(modifiers=["Control"])
    expect(opened.value).to_have_url(address.replace("/judgment?", "/overlaps?"))
    opened.value.close()
    assert page.url == address


def test_a_first_deep_link_works_under_streamlit_run_and_drops_the_token(page, saved, tmp_path):
    shutil.copytree(saved, tmp_path / "analyses" / "Mine")
    with driver.dashboard(tmp_path, bare=True) as url:
        link = f"{url}/judgment?analysis=Mine&judgment=Fiction-002&paragraph=3"
        driver.visit(page, f"{link}&token={driver.TOKEN}", signed_in=False)
        expect(page.locator("[data-focus]")).to_be_visible()
        expect(page.get_by_test_id("stSidebar")).to_contain_text("Mine")
        assert page.get_by_text("Page not found").count() == 0
        expect(page).to_have_url(link)
        assert page.evaluate(ADDRESSES) == [page.url]


def test_the_map_fills_the_window_and_shows_a_cluster_that_is_chosen(show, page, sample):
    clusters = sample.clusters()
    area = next(each for each in clusters.children(None) if clusters.children(each.id))
    show("map", cluster=area.id)
    for width, height in ((1024, 720), (2560, 1440)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(FILLS)
        for control in ("download-passing-csv", "download-passing-xlsx", "pager-passing"):
            page.locator(".st-key-passing li").first.scroll_into_view_if_needed()
            expect(page.locator(f".st-key-{control}")).to_be_in_viewport()
    labels = page.evaluate(LABELS)
    assert labels
    for one, other in combinations(labels, 2):
        across = one["right"] <= other["left"] or other["right"] <= one["left"]
        assert across or one["bottom"] <= other["top"] or other["bottom"] <= one["top"]

    whole = page.evaluate(RANGE)
    page.locator('[data-title="Zoom in"]').click()
    page.wait_for_function(f"(whole) => {RANGE}[0] > whole[0]", arg=whole)
    page.locator(".st-key-areas a").first.click()
    page.wait_for_function(f"(whole) => {RANGE}[0] === whole[0]", arg=whole)


def test_no_count_in_a_tree_is_overprinted(show, page, sample):
    page.set_viewport_size({"width": 1024, "height": 720})
    show("map", selection=selection.encode(sample.corpus.ids, np.arange(300)))
    page.wait_for_selector(".m-node")
    gaps = page.locator(".m-node").evaluate_all(
        """(nodes) => nodes.map(({ children: [name, count] }) =>
            count.offsetLeft - name.offsetLeft - name.scrollWidth)"""
    )
    assert min(gaps) > 0
    expect(page.locator(".m-ends")).to_have_text(["broadernarrower", "provisions citedwording"])
    page.locator(".st-key-widget-lam").hover()
    expect(page.locator(".st-key-widget-lam").get_by_test_id("stSliderTickBar")).to_be_hidden()


def test_subjects_is_offered_only_if_there_are_any(show, page):
    known = small.fitted()
    links = page.get_by_test_id("stTopNavLink").filter(has_text="Subjects")
    show("notes", known)
    expect(links.first).to_be_attached()
    show("notes", mosta_core.analyse(Corpus.of(known.corpus.judgments)))
    expect(links).to_have_count(0)


def test_a_zoom_survives_a_reload_and_one_back_leaves_it(show, page, sample):
    area = sample.clusters().children(None)[0]
    show("cluster", cluster=area.id, part="Judgments")
    address = page.url
    page.get_by_role("button", name="Zoom in").locator("visible=true").click()
    expect(page.locator(".m-map .point")).to_have_count(area.size)
    with answered(page):
        page.reload()
    expect(page.locator(".m-zoom")).to_contain_text(f"Zoomed in on {area.size} of")
    page.go_back()
    expect(page.get_by_role("heading", name=area.name)).to_be_visible()
    expect(page.locator(".m-zoom")).to_have_count(0)
    assert page.url == address
