import pytest

import mosta_core
from mosta_core.curation import basket
from tests.formulas import reports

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
