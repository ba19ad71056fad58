import datetime
import io
import json

import pandas as pd
import pytest

from mosta_core import MostaError
from mosta_core.corpus.encoded import Encoded
from mosta_core.readers.formats import grids
from mosta_core.readers.formats.tables import list_columns
from mosta_core.readers.reading import gather
from tests.readers import specimens
from tests.readers.specimens import encoded

FRAME = pd.DataFrame(
    {
        "id": [7, 8],
        "text": ['Café "tax"; due,\nat once.', "Asylum is granted."],
        "date": [datetime.date(2020, 1, 2), datetime.date(2020, 1, 30)],
        "subjects": ["Tax, Agreements, decisions and concerted practices", "Asylum"],
    }
)
CSV = FRAME.to_csv(index=False)
RENAMED = FRAME.rename(columns={"id": "CELEX number", "text": " Full Text", "date": "DATE"})


def saved(write):
    buffer = io.BytesIO()
    write(buffer)
    return buffer.getvalue()


def dated(form):
    return FRAME.assign(date=[day.strftime(form) for day in FRAME["date"]]).to_csv(index=False)


TABLES = {
    "plain.csv": lambda: CSV,
    "semicolons.CSV": lambda: "sep=;\n" + RENAMED.to_csv(sep=";", index=False),
    "title rows.csv": lambda: "My cases,,,\n\n" + CSV.replace("\n8", "\n,,,\n8") + "\n\n",
    "windows.csv": lambda: CSV.replace("\n", "\r\n").encode("cp1252"),
    "bom.csv": lambda: CSV.encode("utf-8-sig"),
    "unicode text.txt": lambda: FRAME.to_csv(sep="\t", index=False).encode("utf-16"),
    "day first.csv": lambda: dated("%d/%m/%Y"),
    "month first.csv": lambda: dated("%m/%d/%Y"),
    "in words.csv": lambda: dated("%d %b %Y"),
    "sheet.xlsx": lambda: saved(lambda to: RENAMED.to_excel(to, startrow=2, startcol=1)),
    "table.parquet": lambda: saved(FRAME.to_parquet),
    "lines.jsonl": lambda: FRAME.to_json(orient="records", lines=True, date_format="iso"),
    "list.json": lambda: FRAME.to_json(orient="records", date_format="iso", indent=2),
}


def table(content, name="cases.csv", columns=None):
    return gather([(name, encoded(content))], columns).corpus()


@pytest.mark.parametrize("name", TABLES)
def test_tables_as_people_save_them(name):
    corpus = table(TABLES[name](), name)
    rows = [(int(each.id), each.text, each.date) for each in corpus.judgments]
    assert rows == list(FRAME[["id", "text", "date"]].itertuples(index=False, name=None))
    assert corpus.subjects["subject"].tolist() == [
        "Tax",
        "Agreements, decisions and concerted practices",
        "Asylum",
    ]
    guessed = ["cp1252, which gives “Café”" in note.reason for note in corpus.report]
    assert guessed == ([True] if name == "windows.csv" else [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("id,text\n", "empty"),
        ("id,wording\na,b\n", r"no `text` column \(its columns are: id, wording\)"),
        ("id,text\na, \n", "row 2: a has no text"),
    ],
)
def test_a_table_without_judgments_names_the_cause(content, cause):
    with pytest.raises(MostaError, match=cause):
        table(content)


def test_repeated_ids_lose_no_text():
    corpus = table("id,text\na,One.\na,One.\na,Two.\n")
    assert [(each.id, each.text) for each in corpus.judgments] == [("a", "One."), ("a (2)", "Two.")]
    assert [(note.kind, note.source[-5:]) for note in corpus.report] == [
        ("skipped", "row 3"),
        ("warning", "row 4"),
    ]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.csv", "id,text\nb,One, two\na,Good.\n", "more cells"),
        ("a.csv", 'id,text\na,Good.\nb,"Open\nc,More\n', "lines 3 to 4"),
        ("a.jsonl", '{"id": "b", "te\n{"id": "a", "text": "Good."}', "JSON"),
    ],
)
def test_a_bad_row_is_reported_and_the_rest_read(name, content, reason):
    corpus = table(content, name)
    assert corpus.ids.tolist() == ["a"]
    assert [reason in note.reason for note in corpus.report] == [True]


def test_half_a_character_in_json_does_not_spoil_the_text():
    corpus = table(json.dumps({"text": "a\ud83d b\U0001f600 \\ud83d"}), "a.jsonl")
    assert corpus.judgments[0].text == "a? b\U0001f600 \\ud83d"


def test_a_pasted_title_is_one_clean_line():
    content = 'id,title,text\na,"Cafe\u0301\xa0v\n\x1b[32mState\x00",One.'
    assert table(content).judgments[0].title == "Café v State"


def test_an_ambiguous_date_is_not_guessed():
    corpus = table("id,text,date\na,One.,01/02/2024\n")
    assert corpus.judgments[0].date is None
    assert "01/02/2024" in corpus.report[0].reason


def test_a_text_that_excel_cut_off_is_pointed_out():
    assert "cut off" in table("id,text\na," + "x" * 32_767).report[0].reason


@pytest.mark.parametrize("cell", ['"A, B; C"', "\"['A, B', 'C']\"", "\"['A, B' 'C']\""])
def test_listed_subjects_keep_their_commas(cell):
    assert table(f"id,text,subjects\na,One.,{cell}").subjects["subject"].tolist() == ["A, B", "C"]


def test_the_analyst_picks_the_columns():
    content = b"Ref,Wording,Name\na,One.,First\n"
    assert list_columns(content, "a.csv") == (["Ref", "Wording", "Name"], {"title": "Name"})
    judgment = table(content, columns={"id": "Ref", "text": "Wording", "title": ""}).judgments[0]
    assert (judgment.id, judgment.text, judgment.title) == ("a", "One.", "")


def test_a_row_takes_its_details_from_its_text():
    judgment = table(json.dumps({"id": "x", "text": specimens.plain()}), "a.jsonl").judgments[0]
    assert (judgment.id, judgment.parties) == ("x", "Example Trading v AITD")
    assert (judgment.case_numbers, str(judgment.date)) == (("C-901/99",), "2001-03-01")


EXPORT = (
    "\ufeffTitle,CELEX number,ECLI identifier,Subject matter,Date of document\n"
    "Judgment of the Court of 1 March 2001.#Example Ltd and Others v Agency.#Case C-901/99.,"
    "61999CJ0901,ECLI:EU:C:2001:999,"
    '"asylum policy, area of freedom, security and justice",3/1/2001\n'
    "A summary,61999CJ0902_SUM,,,3/20/2001\nThe same,61999CJ0902,,,3/20/2001\n"
    "A notice,61999CA0903,,,3/20/2001\n"
).encode()


def test_a_search_export_is_joined_to_its_texts():
    reading = gather([("export.csv", EXPORT), ("page.html", specimens.xhtml().encode())])
    (judgment,) = reading.corpus().judgments
    assert (judgment.ecli, judgment.parties) == (
        "ECLI:EU:C:2001:999",
        "Example and Others v Agency",
    )
    subjects = reading.corpus().subjects["subject"].tolist()
    assert subjects == ["asylum policy", "area of freedom, security and justice"]
    assert reading.without_text == ["61999CJ0902"]


def test_a_search_export_alone_says_how_to_get_the_texts():
    rows = (
        "<rows><row><col>Identifier</col></row><row><col>celex:61999CJ0901,oj:X</col></row></rows>"
    )
    with pytest.raises(MostaError, match="mosta fetch"):
        table(rows, "export.xml")


@pytest.mark.parametrize("name", ["t.csv", "t.parquet"])
def test_a_very_large_table_is_held_in_utf_8_and_reads_the_same(name, monkeypatch):
    frame = FRAME.assign(subjects=["['Tax', 'Excise duties']", "Asylum"])
    content = frame.to_parquet() if name == "t.parquet" else frame.to_csv(index=False).encode()
    usual = gather([(name, content)]).corpus()
    monkeypatch.setattr(grids, "ROOMY", 0)
    monkeypatch.setattr(grids, "LONG_CELL", 5)
    monkeypatch.setattr("mosta_core.storage.corpus.LARGEST_LOOSE", 0)
    reading = gather([(name, content)])
    assert all(isinstance(each.judgment, Encoded) for each in reading.found)
    assert list(reading.corpus().judgments) == list(usual.judgments)
    assert reading.corpus().subjects.equals(usual.subjects)
