import sys
import time

from playwright.sync_api import expect

import mosta_core
from mosta_core import curation
from mosta_core.corpus.corpus import Corpus
from tests.browser import driver
from tests.browser.test_curating import downloaded, part, press


def test_without_the_token_only_the_sample_is_open(show, server, browser):
    folder = show("map")
    curation.add_note(mosta_core.load(folder), "Fiction-001", "Privileged")
    visitor = driver.new_page(browser)
    view = f"analysis={folder.name}&judgment=Fiction-001&panel=Notes&token=guess"
    driver.visit(visitor, f"{server[0]}/judgment?{view}", signed_in=False)
    expect(visitor.get_by_text("Only the sample is open here")).to_be_visible()
    expect(visitor.get_by_role("textbox", name="Your note")).to_be_visible()
    assert "Privileged" not in visitor.content()
    driver.navigate(visitor, "Data")
    expect(visitor.get_by_role("alert")).to_contain_text("Only the sample")
    expect(visitor.get_by_role("tab")).to_have_count(0)
    visitor.close()


def test_the_browser_that_mosta_opens_gets_in_and_stays_in(page, tmp_path):
    opened, script = tmp_path / "opened", tmp_path / "browser"
    script.write_text(f"#!{sys.executable}\nimport sys; open('{opened}', 'w').write(sys.argv[1])")
    script.chmod(0o700)
    options = {"BROWSER": str(script), "STREAMLIT_SERVER_HEADLESS": ""}
    with driver.dashboard(tmp_path / "home", **options) as url:
        deadline = time.monotonic() + driver.PATIENCE / 1000
        while not (opened.exists() and opened.read_text()):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        assert driver.TOKEN not in opened.read_text()
        assert next((tmp_path / "home").glob("open-*")).stat().st_mode & 0o077 == 0
        driver.visit(page, opened.read_text(), signed_in=False)
        expect(page.locator(".m-map .main-svg").first).to_be_visible()
        assert driver.TOKEN not in page.url
        driver.visit(page, f"{url}/data", signed_in=False)
        expect(page.get_by_role("tab", name="Your files")).to_be_visible()


def test_typing_is_kept_and_deleting_is_undone(show, page):
    folder = show("judgment", judgment="Fiction-001", panel="Notes")
    note = page.get_by_role("textbox", name="Your note")
    note.fill("First")
    part(page, "Why")
    part(page, "Notes")
    expect(note).to_have_value("First")
    (folder / "edits.lock").mkdir()
    press(page, "Save the note")
    expect(page.get_by_role("alert")).to_contain_text("cannot be saved")
    expect(note).to_have_value("First")
    (folder / "edits.lock").rmdir()
    press(page, "Save the note")
    expect(note).to_have_value("")
    note.fill("Second")
    press(page, "Save the note")
    expect(page.get_by_role("button", name="Delete")).to_have_count(2)
    page.get_by_role("button", name="Delete").first.dblclick(delay=100)
    driver.settle(page)
    assert curation.notes(folder)["Fiction-001"][-1].text == "Second"
    page.get_by_role("button", name="Delete").last.click()
    expect(page.get_by_role("button", name="Redo")).to_be_visible()
    driver.settle(page)
    press(page, "Restore")
    assert curation.notes(folder)["Fiction-001"][-1].text == "Second"

    press(page, "List or move")
    page.get_by_role("textbox", name="Reading list").fill("For Monday")
    press(page, "Put on the list")
    expect(page.get_by_role("button", name="Take off the list")).to_be_attached()
    assert curation.reading_lists(folder) == {"For Monday": ["Fiction-001"]}


def test_a_rename_reaches_the_cluster_on_screen_after_a_refit_elsewhere(show, page, sample):
    seen = sample.clusters().children(None)[0]
    members = set(sample.corpus.ids[seen.rows])
    folder = show("cluster", cluster=seen.id)
    press(page, "Edit")
    refitted = mosta_core.analyse(Corpus.of(sample.corpus.judgments[::-1]), k=40, seed=3)
    refitted.cache.pin(refitted.saved_steps()["layout"], lambda: sample.layout()[::-1])
    mosta_core.save(refitted, folder)
    page.get_by_role("textbox", name="Name").fill("Mine")
    press(page, "Save")
    expect(page.get_by_role("heading", name="Mine")).to_be_visible()
    (named,) = (each for each in mosta_core.load(folder).clusters() if each.name == "Mine")
    now = set(refitted.corpus.ids[named.rows])
    assert len(now & members) / len(now | members) >= 0.6


def test_an_analysis_is_shared_and_opened_on_the_data_page(show, page, server, tmp_path):
    folder = show("data")
    page.get_by_role("tab", name="This analysis").click()
    press(page, "Share this analysis")
    file = downloaded(page, "Download the file", tmp_path)
    show("data")
    page.get_by_role("tab", name="Your files").click()
    page.locator("input[type=file]").set_input_files(file)
    press(page, "Read the uploaded files")
    expect(page.get_by_test_id("stSidebar")).to_contain_text(f"{folder.name} fictional")
