import re

from playwright.sync_api import expect

from tests.browser.driver import navigate, settle


def test_from_map_to_cluster_to_provision_to_judgment(show, page):
    show("map")
    expect(page.get_by_text("Fictional sample:")).to_be_visible()
    page.locator(".st-key-areas a").first.click()
    page.get_by_role("link", name="Open this cluster").click()
    label = page.locator(".m-node > :first-child").filter(has_text="Article").first
    article = label.text_content()
    settle(page)
    label.click()
    expect(page.get_by_text(re.compile(re.escape(article) + ".* is cited by"))).to_be_visible()
    citing = page.locator(".st-key-tree-citing a").first
    name = citing.text_content().split()[0]
    citing.click()
    expect(page.get_by_role("heading", name=name)).to_be_visible()
    expect(page.locator("[data-focus]")).to_contain_text(article)
    expect(page.locator("[data-focus]")).to_be_in_viewport()
    expect(page.locator(".m-fiction")).to_be_visible()


def test_k_lambda_and_filters_follow_the_analyst_and_live_in_the_url(show, page):
    show("map", k=9, years="2020-2021")
    page.get_by_role("slider", name="Number of clusters").press("ArrowRight")
    expect(page).to_have_url(re.compile(r"k=10\b"))
    settle(page)
    page.get_by_role("slider", name="Group judgments by").press("ArrowLeft")
    expect(page).to_have_url(re.compile(r"lam=0\.\d"))
    settle(page)
    url = page.url
    navigate(page, "Judgment")
    navigate(page, "Map")
    expect(page).to_have_url(url)
    expect(page.get_by_test_id("stSliderThumbValue").first).to_have_text("10")
    expect(page.get_by_text("of 300 judgments pass the filters")).to_be_visible()


def test_a_small_collection_is_drawn_without_webgl(show, page):
    """A browser allows few such charts, so they are kept for a large map."""
    page.add_init_script("""
        const get = HTMLCanvasElement.prototype.getContext;
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
          window.usedWebGL ||= kind.includes("webgl");
          return get.call(this, kind, ...rest);
        };
    """)
    for name in ("cluster", "topics", "map"):
        show(name)
        expect(page.locator(".main-svg").first).to_be_visible()
        assert not page.evaluate("Boolean(window.usedWebGL)")
