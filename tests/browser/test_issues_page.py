import re

from playwright.sync_api import expect

import mosta_core
from mosta_core import curation
from tests.browser.driver import settle


def test_from_a_search_to_a_passage_to_its_judgment_and_back_to_its_issue(show, page):
    show("issues")
    box = page.get_by_placeholder("Words, a provision or a case")
    box.fill("bird strike")
    box.press("Enter")
    expect(page.get_by_text("1 issue.")).to_be_visible()
    expect(page.get_by_role("link", name="261/2004, Article 5").first).to_be_visible()
    settle(page)
    name = page.locator(".m-title").text_content()
    passage = page.locator(".m-passage").first
    expect(passage).to_contain_text(re.compile(r"paragraphs \d+ to \d+ \(fictional\)"))
    expect(passage).not_to_contain_text("submits")
    passage.get_by_role("link").click()
    page.wait_for_url("**/judgment?*")
    settle(page)
    page.get_by_role("link", name=name).first.click()
    expect(page.get_by_role("heading", name=name)).to_be_visible()


def test_a_selection_leads_to_its_issues(show, page):
    show("issues", issue="gone")
    expect(page.get_by_text("That issue was regrouped")).to_be_visible()
    folder = show("issues")
    curation.add_to_list(mosta_core.load(folder), "All", [f"Fiction-{n:03}" for n in range(1, 41)])
    show("issues", way="Common thread")
    expect(page.locator(".m-issue").first).to_contain_text("of your 40")
