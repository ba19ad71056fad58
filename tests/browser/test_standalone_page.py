from playwright.sync_api import expect

import mosta_core
from mosta_core import curation
from mosta_core.export.standalone import standalone_page
from tests.formulas import reports

HOSTILE = "<img src=x onerror=alert(1)> Tax"


def test_a_colleague_explores_the_file_and_nothing_is_fetched(page, tmp_path):
    mosta_core.save(analysis := reports.fitted(), tmp_path / "saved")
    [(tax, _)] = analysis.clusters().holding(0)
    curation.rename(analysis, analysis.clusters(), tax.id, HOSTILE)
    (file := tmp_path / "map.html").write_bytes(standalone_page(analysis, analysis.clusters()))
    seen = []
    page.on("request", lambda request: seen.append(request.url))
    page.on("pageerror", seen.append)
    page.goto(file.as_uri())
    panel = page.locator("#panel")

    panel.get_by_text(HOSTILE).click()
    panel.get_by_role("link", name="Article 2").click()
    expect(panel).to_contain_text("Citing Directive 2006/112, Article 2")
    expect(panel).to_contain_text("3 judgments")
    page.go_back()
    expect(panel.locator("h2")).to_have_text(HOSTILE)

    page.get_by_label("Search").press_sequentially('"point 5"')
    expect(panel).to_contain_text("1 judgment,")
    panel.get_by_role("link", name="Party 5").click()
    link = panel.get_by_role("link", name="Open on EUR-Lex")
    assert link.get_attribute("href").endswith("CELEX:62015CJ0005")

    x, y = page.evaluate("pixel(0)")
    page.locator("canvas").click(position={"x": x, "y": y})
    expect(panel).to_contain_text(HOSTILE)
    assert seen == [file.as_uri()]
