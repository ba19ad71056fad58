import docx
from playwright.sync_api import expect

import mosta_core
from tests.browser.driver import settle
from tests.checking.reports import LARK, RULE, collection
from tests.readers.specimens import word_xml
from tests.readers.test_drafts import mark, paragraph, run


def test_a_word_file_is_marked_and_comes_back_with_comments(show, page, tmp_path):
    said = f"&lt;b&gt;Plainly&lt;/b&gt; the Court held that “{RULE.replace('must', 'may')}”."
    content = word_xml(paragraph(run(said), mark(1)), footnotes=[f"{LARK}, para 11."])
    (file := tmp_path / "brief.docx").write_bytes(content)
    show("draft", mosta_core.analyse(collection().corpus, k=2))
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("brief.docx")).to_be_visible()
    settle(page)
    page.get_by_role("button", name="Check the draft").click()
    expect(page.locator("mark.m-fault")).to_have_text(f"{LARK}, para 11")
    expect(page.locator(".m-draft")).to_contain_text("<b>Plainly</b>")
    expect(page.locator(".m-sides del")).to_have_text("may")
    expect(page.locator(".m-sides ins")).to_have_text("must")
    with page.expect_download() as download:
        page.get_by_role("button", name="Your Word file with comments").click()
    download.value.save_as(tmp_path / "checked.docx")
    assert "“may” where" in [*docx.Document(tmp_path / "checked.docx").comments][-1].text

    page.locator(".m-check a").first.click()
    page.wait_for_url("**/judgment?*paragraph=11*")
    page.go_back()
    expect(page.locator("mark.m-fault")).to_be_visible()
