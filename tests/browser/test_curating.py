import re
from functools import partial

import docx
import openpyxl
import pandas as pd
from playwright.sync_api import expect

import mosta_core
from mosta_core import curation
from mosta_core.explore import register
from mosta_core.profiles.overlaps import crossings
from tests.browser.driver import navigate, new_page, settle, visit
from tests.export.awkward import AWKWARD, awkward_analysis, edit_awkwardly
from tests.workspace.test_adding import BEES


def press(page, name):
    page.get_by_role("button", name=name).locator("visible=true").last.click()
    settle(page)


def part(page, name):
    page.get_by_test_id("stButtonGroup").get_by_text(name, exact=True).click()
    settle(page)


def pick(page, label, option):
    page.get_by_role("combobox", name=label).fill(option)
    page.get_by_role("option").filter(has_text=option).first.click()


def downloaded(page, label, folder, key=""):
    """A report's `key` is needed, since the overview's buttons have its labels and come first."""
    within = page.locator(f"[class*='st-key-download-{key}']") if key else page
    with page.expect_download() as download:
        within.get_by_role("button", name=label).locator("visible=true").last.click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_from_a_cluster_to_a_crossing_and_its_judgments(show, page, sample, tmp_path):
    left = crossings(sample.clusters())[0].left
    crossing = crossings(sample.clusters(), left)[0]
    show("cluster", cluster=left.id)
    expect(page.locator(".st-key-read-first a")).to_have_count(5)
    expect(page.get_by_text("of it comes back")).to_be_attached()
    page.locator(".st-key-crossing a").first.click()
    expect(page.get_by_text(f"{left.name} meets {crossing.right.name}")).to_be_visible()
    settle(page)
    table = pd.read_csv(downloaded(page, "CSV", tmp_path))
    assert set(table["id"]) == set(sample.corpus.ids[crossing.rows])
    part(page, "Which hold which")
    expect(page.locator(".st-key-nesting").get_by_role("link", name=left.name)).to_be_visible()


def test_edits_survive_k_a_reload_and_a_second_tab_and_can_be_undone(show, page, browser, sample):
    # Not the largest area, which is still found at k = 1.
    first, second = sample.clusters().children(None)[1:3]
    folder = show("cluster", cluster=first.id)
    other = new_page(browser)
    visit(other, page.url)

    press(page, "Edit")
    page.get_by_role("textbox", name="Name").fill("My line")
    press(page, "Save")
    expect(page.get_by_role("heading", name="My line")).to_be_visible()

    press(other, "Edit")
    other.get_by_role("textbox", name="Your description").fill("From the other tab")
    press(other, "Save")
    expect(other.get_by_role("heading", name="My line")).to_be_visible()
    expect(other.get_by_test_id("stMain").get_by_text("From the other tab")).to_be_visible()
    expect(other.get_by_role("combobox", name="Merge with")).to_be_visible()
    pick(other, "Merge with", second.name)
    other.keyboard.press("Tab")
    press(other, "Merge")
    expect(other.get_by_role("heading", name=f"My line + {second.name}")).to_be_visible()
    other.close()

    show("map", k=1)
    page.locator(".st-key-kept a").click()
    expect(page.get_by_text("no longer finds a part of this merged cluster")).to_be_visible()
    press(page, "Undo")
    expect(page.locator(".st-key-kept a").first).to_have_text("My line")
    assert [edit.kind for edit in curation.history(folder)] == ["name", "name"]


def test_a_note_a_list_and_a_move_reach_the_report(show, page, sample, tmp_path):
    clusters = sample.clusters()
    target = clusters.children(None)[0]
    row = next(row for row in range(len(sample.corpus)) if row not in target.rows)
    folder = show("judgment", judgment=sample.corpus.ids[row], panel="Notes")
    page.get_by_role("textbox", name="Your note").fill("Helps our client")
    press(page, "Save the note")
    expect(page.get_by_role("button", name="Delete")).to_be_visible()
    press(page, "List or move")
    press(page, "Put on the list")
    expect(page.get_by_role("button", name="Take off the list")).to_be_attached()
    pick(page, "Move into", target.name)
    press(page, "Move in")
    expect(page.get_by_text(re.compile("^Moved "))).to_be_attached()
    assert row in mosta_core.load(folder).clusters().get(target.id).rows

    show("notes")
    expect(page.locator(".st-key-listed a")).to_have_text(register.names(sample)[row])
    page.get_by_text("Include my notes").click()
    settle(page)
    sheet = openpyxl.load_workbook(downloaded(page, "Excel", tmp_path)).active
    assert "Helps our client" in [cell.value for cell in sheet[2]]

    show("cluster", cluster=target.id, k=sample.settings.k)
    page.locator(".st-key-report-cluster button").first.click()
    report = partial(downloaded, page, folder=tmp_path, key="report-cluster")
    assert "Helps our client" not in report("Web page").read_text("utf-8")
    page.get_by_text("Include my notes").click()
    settle(page)
    assert "Helps our client" in report("Web page").read_text("utf-8")
    word = docx.Document(report("Word"))
    link = word.tables[-1].rows[-1].cells[1].text
    visit(page, link)
    expect(page.get_by_role("heading", name=target.name)).to_be_visible()


def test_judgments_are_added_on_the_data_page(show, page, sample):
    texts = [sample.corpus.judgments[0].text + " Costs are reserved.", BEES]
    table = pd.DataFrame({"id": ["usual", "bees"], "text": texts, "fictional": True})
    folder = show("data")
    page.get_by_role("tab", name="Your files").click()
    upload = {"name": "new.csv", "mimeType": "text/csv", "buffer": table.to_csv().encode()}
    page.locator("input[type=file]").set_input_files(upload)
    press(page, "Read the uploaded files")
    press(page, "Add to")
    expect(page.locator(".st-key-misfits a")).to_contain_text(["bees"])
    expect(page.locator(".st-key-grown")).to_contain_text("+1")
    assert len(mosta_core.load(folder).corpus) == len(sample.corpus) + 2


def test_awkward_text_stays_text_and_subjects_are_suggested(show, page):
    analysis = awkward_analysis()
    show("subjects", analysis)
    cluster = edit_awkwardly(analysis)

    def check(*parts):
        for name in parts:
            part(page, name)
            expect(page.get_by_test_id("stMain").get_by_text(AWKWARD).first).to_be_attached()
            assert page.locator("img[src=x], .katex").count() == 0

    check("At a glance", "One by one", "Suggestions")
    expect(page.get_by_text("100% of the suggestions were right")).to_be_visible()
    show("cluster", cluster=cluster)
    check("Judgments", "Overview")
    navigate(page, "Overlaps")
    check("Which hold which", "Where they meet an act", "Which cross")
    show("notes")
    check("Notes on judgments", "All edits", "Reading lists")
