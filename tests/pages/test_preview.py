"""The Data page's preview of the files in hand."""

import pytest

from mosta_core.storage.acts import act_files
from tests.acts import specimen_acts
from tests.readers.specimens import zipped
from tests.readers.test_files_as_they_are import POLISH, workbook
from tests.readers.test_reading import case


def one(widgets, label):
    (found,) = [each for each in widgets if each.label.replace("\\", "").startswith(label)]
    return found


def said(page):
    assert not page.exception
    return " ".join(each.value for each in [*page.success, *page.warning]).replace("\\", "")


@pytest.fixture
def read(app, tmp_path):
    def read(files):
        (tmp_path / "a.zip").write_bytes(zipped(files))
        page = app("data")
        page.session_state["source"] = "Your files"
        page.run()
        one(page.text_input, "Or the path").set_value(str(tmp_path / "a.zip"))
        page.session_state["source"] = "Your files"
        return next(each for each in page.button if each.label == "Read").click().run()

    return read


def test_a_file_is_unticked(read):
    page = read({"1.html": case(1), "2.html": case(2), "README.md": "My cases."})
    assert "Read 2 judgments" in said(page)
    one(page.toggle, "Choose among the 3 files").set_value(True).run()
    assert [each.value for each in page.checkbox] == [False, True, True]
    one(page.checkbox, "a.zip/2.html").uncheck().run()
    assert "Read 1 judgment " in said(page)


def test_sheet_header_row_and_columns_are_chosen(read):
    new = [["Name", "Date"], ["Ref", "Words"], ["a", "One."], ["b", "Two."]]
    page = read({"b.xlsx": workbook(Old=[["id", "text"], ["x", "Superseded."]], New=new)})
    one(page.toggle, "Choose sheets").set_value(True).run()
    one(page.selectbox, "Sheet").set_value("New").run()
    assert "No judgment" in said(page)
    one(page.number_input, "Header row").set_value(2).run()
    one(page.selectbox, "Text").set_value("Words")
    one(page.button, "Read with these columns").click().run()
    assert "Read 2 judgments" in said(page)
    one(page.button, "Guess again").click().run()
    assert "Read 1 judgment" in said(page)


def test_an_encoding_is_named_for_one_file_and_then_the_others(read):
    page = read({f"{n}.txt": POLISH.replace("901", n).encode("cp1250") for n in "12"})
    one(page.selectbox, "Encoding").set_value("cp1257").run()
    one(page.button, "Use it for 1 other file").click().run()
    one(page.selectbox, "File").set_value("a.zip/2.txt").run()
    assert one(page.selectbox, "Encoding").value == "cp1257"


def test_an_act_alone_is_kept_with_the_open_analysis(read, home):
    page = read({"act.html": specimen_acts.xhtml()})
    assert "the text of 1 act" in said(page)
    one(page.button, "Keep with").click().run()
    assert [each.name for each in act_files(home / "analyses" / "Sample")] == ["31999L0999.en.txt"]


def test_short_rows_and_a_column_without_a_header_are_shown(read):
    page = read({"a.csv": "id,,remark\na,One.\nb,Two.\n"})
    one(page.selectbox, "Text").set_value("Column 2")
    one(page.button, "Read with these columns").click().run()
    assert "Read 2 judgments" in said(page)
