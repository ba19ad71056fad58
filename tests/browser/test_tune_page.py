import re

from playwright.sync_api import expect

from tests.browser.driver import settle


def test_the_heat_map_fills_in_and_a_click_applies_a_setting(show, page):
    show("tune")
    expect(page.get_by_text("the recommended setting is k =")).to_be_visible()
    expect(page.locator(".m-heat td a")).to_have_count(66)
    settle(page)
    page.locator(".m-heat tr").nth(1).locator("a").nth(3).click()
    expect(page).to_have_url(re.compile(r"k=9&lam=0\.3"))
    expect(page.get_by_test_id("stSliderThumbValue").first).to_have_text("9")
    page.get_by_role("radio", name="Subjects").click()
    expect(page.get_by_text(re.compile(r"\d+ hits, \d+ misses")).first).to_be_visible()
