import re

from playwright.sync_api import expect

from tests.browser.driver import settle


def test_from_a_topic_to_its_judgments_and_the_number_of_topics(show, page):
    show("topics", topics=5)
    bars = page.locator(".st-key-topic-shares .point path")
    expect(bars).to_have_count(5)
    bars.nth(2).click(force=True)
    expect(page).to_have_url(re.compile(r"topic=3\b"))
    expect(page.locator(".st-key-topic-judgments-2 a").first).to_be_visible()
    for section, chart in [
        ("Map of topics", "plane"),
        ("A judgment’s mix", "mix"),
        ("Against the clusters", "clusters"),
        ("How many topics?", "coherence"),
    ]:
        settle(page)
        page.get_by_text(section, exact=True).click()
        expect(page.locator(f".st-key-topic-{chart} .main-svg").first).to_be_visible()
    use = page.get_by_role("button", name=re.compile(r"Use \d+ topics"))
    number = int(re.search(r"\d+", use.text_content())[0])
    use.click()
    expect(bars).to_have_count(number)
