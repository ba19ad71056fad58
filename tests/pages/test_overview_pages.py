import pytest

import mosta_core
from mosta_core.curation import basket
from tests.formulas import reports
from tests.readers.cellar.standin import serving, work

FIRST = "62015CJ0001"


@pytest.fixture
def folder(home):
    mosta_core.save(reports.fitted(), home / "analyses" / "Lines")
    return home / "analyses" / "Lines"


def button(page, label):
    return next(each for each in page.button if each.label == label)


def test_a_paragraph_is_collected_in_the_reader_and_taken_out_on_the_notes_page(app, folder):
    page = app("judgment", analysis="Lines", judgment=FIRST, paragraph="2", traced="True")
    page.text_input(key=f"basket-heading-{FIRST}-2").set_value("Deduction")
    page.text_area(key=f"basket-note-{FIRST}-2").set_value("*mine*")
    button(page, "Put in the basket").click().run()
    [edit] = basket.headings(folder)["Deduction"]
    assert (edit.judgments, edit.passage, edit.text) == ([FIRST], "2", "*mine*")

    page = app("notes", analysis="Lines", part="Basket")
    assert [each.value for each in page.subheader] == ["Deduction"]
    assert not button(page, "Take out").click().run().exception
    assert not basket.headings(folder)


def test_the_cluster_page_opens_on_the_overview(app, folder):
    headings = [each.value for each in app("cluster", analysis="Lines").subheader]
    assert headings[:3] == ["The lines and their tests", "Read first", "The latest rulings"]


def test_update_adds_what_is_new_and_shows_the_bulletin(app, home, mosta, monkeypatch, tmp_path):
    with serving([work(number) for number in range(1, 6)]) as cellar:
        monkeypatch.setenv("MOSTA_CELLAR", cellar.url)
        mosta("fetch", "--from", "2015-01-01", "--out", tmp_path / "got.parquet")
        mosta("fit", tmp_path / "got.parquet", "--out", home / "analyses" / "Got")
        cellar.add([work(6)])
        page = app("data", analysis="Got")
        page.session_state["source"] = "This analysis"
        button(page.run(), "Update").click()
        page.session_state["source"] = "This analysis"
        assert not page.run().exception
    assert page.success[0].value.startswith("Added 1")
    assert "What is new: 1 judgment" in [each.value for each in page.subheader]
