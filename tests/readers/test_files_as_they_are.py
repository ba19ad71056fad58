"""Tables, pastes and folders as people have them."""

import io
import json

import openpyxl
import pytest

from mosta_core import MostaError, read
from mosta_core.readers.documents import draft_of
from mosta_core.readers.reading import gather
from tests.readers import specimens
from tests.readers.specimens import blocks, zipped
from tests.readers.test_reading import case, reasons

TEXTS = [specimens.plain().replace("901/99", f"{number}/99") for number in (1, 2)]
IDS = ["61999CJ0001", "61999CJ0002"]
MENUS = "InfoCuria\nCase-law\nHome > Search form\nLanguage of document :\n" + "Bulgarian\n" * 23
PASTED = MENUS + "ECLI:EU:C:2001:999\n\n"
POLISH = specimens.plain().replace("‑", "-").replace("Example Trading", "Sąd Okręgowy w Łodzi")


def workbook(formats=(), **sheets):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cell, format_ in formats:
            sheet[cell].number_format = format_
    book.save(buffer)
    return buffer.getvalue()


def rows(*middle):
    return [[id_, *middle, text] for id_, text in zip(IDS, TEXTS, strict=True)]


WORKBOOKS = {
    "a cell says Judgment": {"Cases": [["Our ref", "Type", "Wording"], *rows("Judgment")]},
    "names under Judgment": {"Cases": [["Our ref", "Judgment", "Wording"], *rows("A v B")]},
    "no header": {"Cases": rows("Judgment")},
    "a cover sheet": {
        "About": [["Name", "Date"], ["Compiled", "2025-01-01"]],
        "Cases": [["Exported", "2025-01-01"], [], ["Our ref", "Wording"], *rows()],
    },
}


@pytest.mark.parametrize("name", WORKBOOKS)
def test_texts_are_found_by_their_length_and_the_guess_is_told(name):
    corpus = gather([("a.xlsx", workbook(**WORKBOOKS[name]))]).corpus()
    assert [(each.id, each.text) for each in corpus.judgments] == list(zip(IDS, TEXTS, strict=True))
    assert "the texts were taken from" in corpus.report[-1].reason


def test_a_list_with_names_under_judgment_has_no_texts():
    reading = gather([("a.csv", f"CELEX,Judgment\n{IDS[0]},A v B\n".encode())])
    assert reading.without_text == IDS[:1]


def test_a_list_with_remarks_is_still_a_list():
    content = f"CELEX,Remarks\n{IDS[0]},{'Useful for the appeal. ' * 20}\n"
    assert gather([("a.csv", content.encode())]).without_text == IDS[:1]


def test_short_texts_beside_long_ones_are_pointed_out():
    content = workbook(Cases=[["id", "text", "Wording"], *rows("A summary.")])
    assert "“Wording” is much longer" in gather([("a.xlsx", content)]).report[0].reason


def test_an_id_keeps_the_zeros_that_excel_shows():
    content = workbook([("A2", "000")], Cases=[["id", "text"], [7, "One."], [8, "Two."]])
    assert gather([("a.xlsx", content)]).corpus().ids.tolist() == ["007", "8"]


def test_a_read_me_and_the_parts_of_a_saved_page_are_no_judgments():
    files = {
        "Case 1.html": case(1),
        "Case 1-Dateien/frame.html": f"<p>{'Accept our terms to go on reading. ' * 9}</p>",
        "renamed_files/css": "body { margin: 0 } p { color: red }",
        "renamed_files/js(1)": "var a = 1; function b() { return a }",
        "Read me first.md": "These are my cases.",
    }
    corpus = gather([("a.zip", zipped(files))]).corpus()
    assert corpus.ids.tolist() == IDS[:1]
    assert [note.kind for note in corpus.report] == ["skipped"] * 4


def test_a_read_me_alone_is_read():
    assert gather([("README.txt", b"All that there is.")]).corpus().ids.tolist() == ["README"]


TWO = {
    "61999CJ0002.txt": lambda: "\n".join(TEXTS).encode(),
    "pasted.txt": lambda: "".join(MENUS + text for text in TEXTS).encode(),
    "word.docx": lambda: specimens.word("".join(TEXTS).splitlines()),
    "page.html": lambda: (case(1)[:-14] + case(2)[12:]).encode(),
}


@pytest.mark.parametrize("name", TWO)
def test_two_judgments_in_one_file_are_two(name):
    corpus = gather([(name, TWO[name]())]).corpus()
    assert corpus.ids.tolist() == IDS
    assert "holds 2 decisions" in reasons(corpus.report)[name]
    for each in corpus.judgments:
        assert blocks(each, "paragraph") == specimens.PARAGRAPHS
        assert blocks(each, "operative") == list(zip("12", specimens.POINTS, strict=True))
        assert "Bulgarian" not in each.text


def test_each_of_two_judgments_keeps_its_own_footnotes():
    noted = (text.replace("in full.", f"in full.[{n}]") for n, text in enumerate(TEXTS, 1))
    content = "".join(noted) + "[1] The first.\n[2] The second."
    for each, words in zip(
        gather([("a.txt", content.encode())]).corpus().judgments,
        ("The first.", "The second."),
        strict=True,
    ):
        ((block, call),) = each.footnotes
        assert (each.quote(block), each.text[call - 8 : call]) == (words, "in full.")


def test_a_judgment_that_quotes_the_head_of_another_is_one():
    quoting = TEXTS[0].replace("Costs\n", "JUDGMENT OF THE GENERAL COURT\nIn Case T-5/97,\n")
    assert len(gather([("a.txt", quoting.encode())]).corpus()) == 1


@pytest.mark.parametrize("name", ["a.txt", "a.docx", "a.xlsx"])
def test_a_paste_from_infocuria_has_its_number_date_and_ecli(name):
    pasted = PASTED + TEXTS[0]
    content = {
        "a.txt": pasted.encode,
        "a.docx": lambda: specimens.word(pasted.splitlines()),
        "a.xlsx": lambda: workbook(Cases=[["text"], [pasted]]),
    }[name]()
    (judgment,) = gather([(name, content)]).corpus().judgments
    assert (judgment.id, str(judgment.date)) == (IDS[0], "2001-03-01")
    assert (judgment.ecli, judgment.text.strip()) == ("ECLI:EU:C:2001:999", TEXTS[0].strip())


def test_a_pasted_opinion_is_no_judgment():
    pasted = PASTED + "OPINION OF ADVOCATE GENERAL\nX\n1. The question is new."
    assert "opinion" in gather([("a.txt", pasted.encode())]).report[0].reason


def test_a_guessed_encoding_is_told_and_another_can_be_named(tmp_path):
    (tmp_path / "a.txt").write_bytes(POLISH.encode("cp1250"))
    (tmp_path / "b.txt").write_text(POLISH.replace("901", "902"), encoding="utf-8")
    assert [(note.source, "read as cp12" in note.reason) for note in read(tmp_path).report] == [
        ("a.txt", True)
    ]
    named = read(tmp_path, encoding="cp1250")
    assert ["Sąd Okręgowy w Łodzi" in each.text for each in named.judgments] == [True, True]
    assert named.report == ()


def test_a_drafts_encoding_is_told_too():
    told = []
    draft_of(POLISH.encode("cp1250"), "a.txt", warn=told.append)
    assert "not Unicode" in told[0].reason
    assert draft_of(POLISH.encode("cp1250"), "a.txt", "cp1250", told.append).text == POLISH
    assert len(told) == 1


@pytest.mark.parametrize(
    ("encoding", "cause"), [("polish", "is no encoding"), ("utf-8", "no letters in the encoding")]
)
def test_a_wrong_encoding_is_refused(tmp_path, encoding, cause):
    (tmp_path / "a.txt").write_bytes(POLISH.encode("cp1250"))
    with pytest.raises(MostaError, match=cause):
        read(tmp_path, encoding=encoding)


@pytest.mark.parametrize(
    ("name", "first"),
    [
        ("type-column", "62007CJ0320"),
        ("judgment-column", "62008CJ0215"),
        ("cover-sheet", "62008CJ0347"),
    ],
)
def test_workbooks_of_real_judgments(real_data, name, first):
    corpus = read(real_data / "faults" / "files" / f"{name}.xlsx")
    assert (len(corpus), corpus.ids[0]) == (5, first)
    assert all(len(each.text) > 1000 and each.date for each in corpus.judgments)
    assert corpus.table["title"].str.startswith("Matter").all()


@pytest.mark.parametrize(("page", "name"), [("cp1250", "Sąd Okręgowy"), ("cp1257", "Augstākā")])
def test_english_in_another_code_page(real_data, page, name):
    path = real_data / "faults" / "files" / f"english-{page}.txt"
    assert "not Unicode" in read(path).report[0].reason
    assert name in read(path, encoding=page).judgments[0].title


def test_a_real_paste_from_infocuria(real_data):
    (judgment,) = read(real_data / "faults" / "files" / "infocuria-paste.txt").judgments
    assert (judgment.id, judgment.ecli) == ("62022CJ0456", "ECLI:EU:C:2023:988")
    assert str(judgment.date) == "2023-12-14"


def test_commands_take_an_encoding(mosta, tmp_path):
    (tmp_path / "a.txt").write_bytes(POLISH.encode("cp1250"))
    assert "--encoding" in mosta("read", tmp_path / "a.txt").stderr
    named = mosta("read", tmp_path / "a.txt", "--encoding", "cp1250")
    assert (json.loads(named.stdout)["text"], "Warning" in named.stderr) == (POLISH, False)
