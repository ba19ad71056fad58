import re

from playwright.sync_api import expect

from tests.browser.driver import navigate, settle


def test_from_map_to_cluster_to_provision_to_judgment(show, page):
    show("map")
    expect(page.get_by_text("Fictional sample:")).to_be_visible()
    page.locator(".st-key-areas a").first.click()
    page.get_by_role("link", name="Open this cluster").click()
    node = page.locator(".icicle .slice").filter(has_text="Article").first
    article = node.text_content().partition(" · ")[0]
    node.locator("path").click(force=True)
    expect(page.get_by_text(re.compile(re.escape(article) + " is cited by"))).to_be_visible()
    citing = page.locator('[class*="-citing"] a').first
    name = citing.text_content()
    citing.click()
    expect(page.get_by_role("heading", name=name)).to_be_visible()
    expect(page.get_by_text(article).first).to_be_attached()
    expect(page.locator(".m-fiction")).to_be_visible()


def test_k_and_lambda_follow_the_analyst_and_live_in_the_url(show, page):
    show("map", k=9)
    page.get_by_role("slider", name="Number of clusters").press("ArrowRight")
    expect(page).to_have_url(re.compile(r"k=10\b"))
    settle(page)
    page.get_by_role("slider", name="Group judgments by").press("ArrowLeft")
    expect(page).to_have_url(re.compile(r"lam=0\.\d"))
    settle(page)
    url = page.url
    navigate(page, "Cluster")
    navigate(page, "Map")
    expect(page).to_have_url(url)
    expect(page.get_by_test_id("stSliderThumbValue").first).to_have_text("10")
