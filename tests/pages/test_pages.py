import pytest

from mosta_core import curation
from pages.session.view import NAMES, View
from tests.pages.conftest import APP

PAGES = sorted(path.parent.name for path in APP.parent.glob("pages/*/page.py"))


@pytest.mark.parametrize("page", PAGES)
def test_each_page_opens_and_so_does_each_of_its_parts(app, page):
    test = app(page)
    assert not test.error
    for control in [each.key for each in test.get("button_group") if each.label == "Show"][:1]:
        for part in test.button_group(key=control).options:
            test.button_group(key=control).set_value(part).run()
            assert not test.exception
            assert not test.error


@pytest.mark.parametrize("page", PAGES)
def test_no_address_breaks_a_page(app, page):
    test = app(page, **dict.fromkeys(NAMES - {"analysis"}, "junk"))
    assert test.sidebar.select_slider


def test_a_note_is_saved_and_its_field_emptied(app, home):
    test = app("judgment", judgment="Fiction-001", panel="Notes")
    test.text_area[0].input("Helps us").run().button(key="save-note").click().run()
    (note,) = curation.notes(home / "analyses" / "Sample")["Fiction-001"]
    assert (note.text, test.text_area[0].value) == ("Helps us", "")


def test_a_wrong_token_locks_the_data_page(app):
    assert "Only the sample" in app("data", token="guess").error[0].value


def test_a_change_resets_what_depends_on_it_and_nothing_else():
    view = View(cluster="3", provision="TFEU/34", judgment="a", paragraph="5", k="9")
    assert view.changed(lam=0.5, judgment="b") == View(
        "", "9", "0.5", provision="TFEU/34", judgment="b"
    )
    assert view.changed(cluster=4, provision="TFEU/36").provision == "TFEU/36"
    with pytest.raises(KeyError, match="custer"):
        view.changed(custer=4)


def test_an_address_restores_its_view_and_ignores_the_rest():
    view = View(k="9", q="fear", list="Acme")
    assert View.of_address(view.address() | {"utm": "x"}) == view
    assert view.public_address() == {"k": "9"}
