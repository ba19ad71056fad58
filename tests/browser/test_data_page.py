import re
import threading

import pytest
from playwright.sync_api import expect

import mosta_core
from tests.browser import driver
from tests.readers.cellar.standin import page as judgment_page
from tests.readers.cellar.standin import serving, work


@pytest.fixture(scope="module")
def cellar():
    with serving([work(at) for at in range(1, 31)] + [work(31, texts={})]) as server:
        yield server


@pytest.fixture(scope="module")
def dashboard(browser, cellar, tmp_path_factory):
    """A dashboard of its own, which downloads from the stand-in."""
    home = tmp_path_factory.mktemp("data-page")
    with driver.dashboard(home, MOSTA_CELLAR=cellar.url) as url:
        yield url, home


@pytest.fixture
def data(dashboard, page):
    """The Data page, with no analysis that could be opened."""
    driver.visit(page, f"{dashboard[0]}/data?analysis=gone")
    return page


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()
    driver.settle(page)


def upload(page, name, content):
    click(page, "Your files", "tab")
    file = {"name": name, "mimeType": "text/csv", "buffer": content.encode()}
    page.locator("input[type=file]").set_input_files(file)
    click(page, "Read the uploaded files")


def test_from_the_download_form_to_a_map(data, cellar, dashboard):
    data.get_by_role("textbox", name="Subject matter").fill("Taxis")
    click(data, "Count the judgments")
    expect(data.get_by_text("EUR-Lex has no subject matter")).to_be_visible()
    data.get_by_role("textbox", name="Subject matter").fill("VAT; data protection")
    click(data, "Count the judgments")
    expect(data.get_by_text("21 judgments on Value added tax or Data protection")).to_be_visible()
    assert not cellar.asked

    go_on = threading.Event()
    cellar.fault = lambda path: go_on.wait(120) and None if path.endswith("0029") else None
    data.get_by_role("button", name="Download 21 judgments").click()
    expect(data.get_by_text("Downloading the texts")).to_be_visible()
    data.reload()
    expect(data.get_by_text("Downloading the texts")).to_be_visible()
    go_on.set()
    expect(data.get_by_text("Read 20 judgments from 2015, in English")).to_be_visible()
    expect(data.get_by_text("62014CJ0031: Cellar has no text of it")).to_be_visible()
    assert max(cellar.asked[number] for number in cellar.asked if "0031" not in number) == 1

    data.get_by_role("textbox", name="Name of the analysis").fill("Tax and privacy")
    data.get_by_role("button", name="Make the map").click()
    expect(data).to_have_url(re.compile(r"/\?analysis=Tax\+and\+privacy"))
    expect(data.locator(".js-plotly-plot")).to_be_visible()
    assert len(mosta_core.load(dashboard[1] / "analyses" / "Tax and privacy").corpus) == 20


def test_a_search_export_gets_its_texts(data):
    upload(data, "export.csv", "Title,CELEX number\nOne,62014CJ0003\nTwo,62014CJ0006\n")
    click(data, "Download 2 texts")
    expect(data.get_by_text("Read 2 judgments")).to_be_visible()


def test_each_tab_keeps_its_own_upload_through_a_reload(data, dashboard, browser):
    rows = "id,text\na,The tax is due.\nb,The term is unfair.\n"
    upload(data, "mine.csv", rows)
    driver.visit(other := driver.new_page(browser), f"{dashboard[0]}/data?analysis=gone")
    upload(other, "theirs.csv", f"{rows}c,The flight was late.\n")
    expect(other.get_by_text("Read 3 judgments")).to_be_visible()
    other.close()
    data.reload()
    expect(data.get_by_text("Read 2 judgments")).to_be_visible()


def test_the_analyst_picks_a_tables_columns(data):
    upload(data, "mine.csv", "ref;wording\na;The tax is due.\nb;The term is unfair.\n")
    expect(data.get_by_text("it has no `text` column")).to_be_visible()
    data.get_by_role("combobox", name="Text").click()
    data.get_by_role("option", name="wording").click()
    click(data, "Read with these columns")
    expect(data.get_by_text("Read 2 judgments")).to_be_visible()


def test_a_folder_is_read_and_an_analysis_opened_by_path(data, saved, tmp_path):
    (folder := tmp_path / "pages").mkdir()
    (folder / "62014CJ0001.html").write_bytes(judgment_page(1, "Directive 93/13", "unfair term"))
    (folder / "holiday.jpg").write_bytes(b"\xff\xd8")
    click(data, "Your files", "tab")
    data.get_by_role("textbox", name="path of a folder").fill(f'"{folder}"')
    click(data, "Read")
    expect(data.get_by_text("holiday.jpg: .jpg files are not read")).to_be_visible()
    click(data, "Start again")
    click(data, "Saved analyses", "tab")
    data.get_by_role("textbox", name="an analysis's folder").fill(str(saved))
    click(data, "Open")
    expect(data).to_have_url(re.compile(r"/\?analysis=sample"))
