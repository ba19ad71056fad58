import re

from playwright.sync_api import expect

from mosta_core.figures.style import FAINT
from tests.browser.driver import navigate, settle
from tests.explore import small

POINTS = """() => Object.fromEntries(document.querySelector(".js-plotly-plot")._fullData.flatMap(
    (t) => Array.from(t.customdata, (row, at) => [row, [t.x[at], t.y[at], t.marker.color]])))"""


def search(page, query):
    box = page.get_by_role("textbox", name="Search")
    box.fill(query)
    box.press("Enter")
    settle(page)


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).click()
    settle(page)


def stays_text(page):
    expect(page.get_by_text(small.HOSTILE).first).to_be_visible()
    assert page.locator('img[src="x"], .katex').count() == 0


def test_find_and_read(show, page):
    show("map", small.fitted())
    page.wait_for_selector(".point")
    before = page.evaluate(POINTS)
    search(page, "Article 101 TFEU")
    expect(page.locator(".st-key-hits mark")).to_have_count(2)
    expect(page.locator(".st-key-hits")).to_contain_text("Article 81(1) EC")
    settle(page)
    after = page.evaluate(POINTS)
    assert {row for row in after if after[row][2] != FAINT} == {"2", "3"}
    assert all(after[row][:2] == before[row][:2] for row in before)
    stays_text(page)

    page.get_by_role("button", name="Filters").click()
    page.get_by_role("combobox", name="Formation").click()
    page.get_by_role("option", name="Grand Chamber").click()
    expect(page.get_by_role("heading", name="1 judgment")).to_be_visible()
    expect(page.locator(".st-key-found")).to_contain_text("filtered by formation: Grand Chamber")
    settle(page)
    assert all(point[:2] == before[row][:2] for row, point in page.evaluate(POINTS).items())
    page.get_by_role("button", name="Filters").click()
    expect(page.get_by_role("combobox", name="Formation")).to_be_hidden()
    settle(page)
    search(page, '"penalty clause"')
    expect(page.locator(".st-key-hits")).to_contain_text("Crédit Lumière")
    choose(page, "Passages")
    expect(page.locator(".st-key-hits .m-tag")).to_have_text(["The Court’s reasoning"])

    page.locator(".st-key-hits a").click()
    expect(page.locator("[data-focus] mark")).to_have_text("penalty clause")
    expect(page.get_by_text("C-1/10, EU:C:2011:11, paragraph 3").first).to_be_visible()
    link = page.get_by_role("link", name="Open on EUR-Lex")
    expect(link).to_have_attribute("href", re.compile("CELEX:62010CJ0001$"))
    choose(page, "Cases")
    page.locator(".st-key-cited-by a").click()
    expect(page.get_by_role("heading", name="C-2/12 Harbour Bank")).to_be_visible()
    page.locator(".m-text a").filter(has_text="C-1/10").click()
    expect(page.locator("[data-focus]")).to_contain_text("does not bind the consumer")
    page.locator(".m-text a").filter(has_text="Article 7(1)").click()
    expect(page).to_have_url(re.compile(r"/provisions\?.*provision=31993L0013%2F7%2F1"))


def test_ask_why_and_find_more(show, page):
    show("judgment", small.fitted(), judgment="62014CJ0004")
    stays_text(page)
    expect(page.locator(".st-key-holding")).to_contain_text(re.compile(r"\d+% from its wording"))
    expect(page.locator(".st-key-holding")).to_contain_text("Article 101 TFEU")
    page.locator(".st-key-holding").get_by_role("link", name="paragraph 1").click()
    expect(page.locator("[data-focus]")).to_contain_text("prohibits a cartel")
    choose(page, "Provisions")
    expect(page.locator(".st-key-own-tree")).to_contain_text("Article 47 ¶2")
    choose(page, "Similar")
    expect(page.locator(".st-key-similar li").first).to_contain_text("Both cite Article 101 TFEU")
    page.get_by_role("link", name="Compare").first.click()
    expect(page.locator(".m-shared").filter(has_text="Article 101")).to_have_count(2)
    expect(page.locator(".m-differs").filter(has_text="Article 47")).to_have_count(1)
    stays_text(page)

    navigate(page, "My draft")
    page.get_by_role("textbox", name="Paste a draft").fill("Unfair terms under Directive 93/13.")
    page.get_by_role("button", name="Check the draft").click()
    page.get_by_role("button", name="Similar judgments on the map").click()
    expect(page.locator(".st-key-like-draft li")).to_have_count(2)
    expect(page.locator(".st-key-like-draft")).to_contain_text("Harbour Bank")
    assert "Unfair" not in page.url


def test_colour_click_and_lasso(show, page):
    show("map", small.fitted(), colour="year")
    expect(page.locator(".legendtext")).to_have_text(["2005", "2011", "2013", "2015"])
    choose(page, "Subject")
    expect(page.locator(".legendtext").filter(has_text="<img src=x>")).to_be_visible()
    spots = [point.bounding_box() for point in page.locator(".scatterlayer .point").all()]
    spots = sorted((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in spots)
    page.mouse.move(*spots[3])
    expect(page.locator(".hovertext")).to_contain_text(small.HOSTILE)
    page.mouse.click(*spots[3])
    expect(page.get_by_text("1 judgment selected")).to_be_visible()
    stays_text(page)
    page.get_by_role("link", name="Clear the selection").click()
    expect(page.get_by_text("Areas of case law")).to_be_visible()
    settle(page)

    page.locator('[data-title="Lasso Select"]').click()
    (left, bottom), (right, top) = spots[:2]
    page.mouse.move(right + 15, top - 15)
    page.mouse.down()
    for corner in ((left - 15, top - 15), (left - 15, bottom + 15), (right + 15, bottom + 15)):
        page.mouse.move(*corner, steps=4)
    page.mouse.up()
    expect(page.get_by_text("2 judgments selected")).to_be_visible()
    expect(page.locator(".st-key-side")).to_contain_text("Unfair terms")
    expect(page.locator(".m-node").filter(has_text="Directive 93/13")).to_be_attached()
    choose(page, "Year")
    expect(page.locator(".legendtext").first).to_be_visible()
    expect(page.get_by_text("2 judgments selected")).to_be_visible()


def test_a_search_leads_to_a_cluster_and_back(show, page):
    show("map", q="Directive 93/13", find="Overview")
    expect(page.get_by_role("heading", name="Read first")).to_be_visible()
    page.locator(".st-key-hit-clusters a").first.click()
    page.get_by_role("link", name="See on the map").click()
    expect(page.get_by_role("link", name="Open this cluster")).to_be_visible()
