import docx
from playwright.sync_api import expect

import mosta_core
from tests.browser import driver
from tests.browser.driver import navigate, settle
from tests.browser.walk import answered
from tests.explore.casebook import DAMAGE, casebook
from tests.readers.cellar import standin


def choose(page, part):
    page.get_by_role("radio", name=part).click()
    settle(page)


def test_from_a_provision_to_its_digest_to_who_cites_a_paragraph_to_a_report(show, page):
    show("provisions", casebook(), provision="31995L0046")
    page.get_by_label("Go to a provision").fill("Article 82 GDPR")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Regulation 2016/679, Article 82")).to_be_visible()
    digest = page.locator(".st-key-digest")
    expect(digest.locator("li > b")).to_have_text(["C-2/21 Tax Office", "C-1/20 Postal Service"])

    digest.get_by_role("link", name="paragraph 3").click()
    expect(page.locator("[data-focus]")).to_contain_text("The answer to the question")
    expect(page.locator(".st-key-quotation")).to_contain_text("EU:C:2021:1, paragraph 3)")
    citers = page.locator(".st-key-citers")
    expect(citers).to_contain_text("“see, to that effect”")
    citers.get_by_role("link").click()
    expect(page.locator("[data-focus]")).to_contain_text("Damage must be proved")
    settle(page)

    navigate(page, "Provisions")
    page.locator(".st-key-report-provision").get_by_role("button").click()
    with page.expect_download() as download:
        page.locator(".st-key-download-report-provision-docx button:visible").click()
    with download.value.path().open("rb") as file:
        report = "\n".join(each.text for each in docx.Document(file).paragraphs)
    assert DAMAGE in report and "10 January 2023" in report
    assert "binding collective agreements" not in report


def test_predecessors_join_the_digest_until_the_analyst_removes_the_link(show, page):
    show("provisions", casebook(), provision="32016R0679/82")
    page.get_by_text("Include predecessors and successors").click()
    expect(page.locator(".st-key-digest")).to_contain_text("requiring fault")
    choose(page, "Timeline")
    expect(page.locator(".scatterlayer .point")).to_have_count(5)
    expect(page.get_by_text("Directive 95/46 corresponds to Article 82")).to_be_visible()
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("No judgment here names a predecessor")).to_be_visible()
    settle(page)
    page.get_by_label("Add a link", exact=True).fill("Article 22 of Directive 95/46")
    page.get_by_role("button", name="Add as predecessor").click()
    expect(page.get_by_text("added by you")).to_be_visible()
    settle(page)
    page.locator(".scatterlayer .point").first.click(force=True)
    expect(page.locator(".m-reader")).to_contain_text("Article 82(1)")


def test_one_click_adds_the_missing_authorities(page, tmp_path):
    mosta_core.save(casebook(), tmp_path / "book")
    with (
        standin.serving([standin.work(2, celex="62009CJ0008", ecli="ECLI:EU:C:2010:8")]) as cellar,
        driver.dashboard(tmp_path, "--open", tmp_path / "book", MOSTA_CELLAR=cellar.url) as url,
    ):
        driver.visit(page, f"{url}/provisions?provision=32016R0679/82&section=Missing+authorities")
        expect(page.locator(".st-key-missing")).to_contain_text("C-8/09 Clinic and Others")
        assert not cellar.paths
        page.get_by_role("button", name="Download and add").click()
        expect(page.get_by_test_id("stAlertContentSuccess")).to_be_visible()
        expect(page.locator(".st-key-missing")).not_to_contain_text("C-8/09")
    assert "62009CJ0008" in mosta_core.load(tmp_path / "book").corpus.ids


def test_the_boxes_follow_a_typed_provision_and_browse_on_from_it(show, page):
    show("provisions", provision="32016R0679/82")
    (box := page.get_by_role("textbox", name="Go to a provision")).fill("Directive 93/13")
    with answered(page):
        box.press("Enter")
    article = page.get_by_role("combobox", name="Article")
    expect(article).to_have_value("The whole act")
    for option, below in (("Article 3", ", Article 3"), ("whole", "")):
        settle(page)
        article.click()
        page.get_by_role("option").filter(has_text=option).first.click()
        expect(page.locator(".m-title")).to_have_text(f"Directive 93/13{below}")
    choose(page, "Cited by")
    expect(page.locator(".m-title")).to_have_text("Directive 93/13")
