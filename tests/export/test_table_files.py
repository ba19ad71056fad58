import csv
import datetime
from io import BytesIO, StringIO

import openpyxl
import pandas as pd
import pytest
from python_calamine import CalamineWorkbook

import mosta_core
from mosta_core import curation
from mosta_core.export import excel
from mosta_core.export.tables import TABLES
from mosta_core.export.writers import file_name, table_bytes

AWKWARD = [
    "=1+1",
    "{=1+1}",
    "@SUM(A1)",
    "-2",
    " =1",
    "a\r=1",
    "<r>&</r>",
    "https://a.example",
    "007",
]


def sheets(frame):
    book = CalamineWorkbook.from_filelike(BytesIO(table_bytes(frame, ".xlsx")))
    return [
        book.get_sheet_by_name(name, load_merged_cells=False).to_python()
        for name in book.sheet_names
    ]


def test_text_stays_text_in_excel():
    frame = pd.DataFrame({"title": AWKWARD})
    sheet = openpyxl.load_workbook(BytesIO(table_bytes(frame, ".xlsx"))).active
    assert {(cell.data_type, cell.hyperlink) for cell in sheet["A"]} == {("s", None)}
    assert [row[0] for row in sheets(frame)[0][1:]] == AWKWARD


def test_no_csv_cell_starts_a_formula_and_numbers_stay_numbers():
    content = table_bytes(pd.DataFrame({"title": AWKWARD, "x": -1.5})).decode()
    rows = list(csv.reader(StringIO(content, newline="")))[1:]
    assert [x for _, x in rows] == ["-1.5"] * len(AWKWARD)
    assert not any(title.lstrip().startswith(tuple("=+-@")) for title, _ in rows)


def test_a_csv_file_tells_excel_its_encoding_but_a_pipe_gets_no_mark():
    frame = pd.DataFrame({"name": ["Société"]})
    assert table_bytes(frame, ".CSV") == b"\xef\xbb\xbf" + table_bytes(frame)


def test_long_cells_and_forbidden_characters_arrive_whole():
    long, odd = "word " * 14_000 + "end", "a\x01b\x0bc"
    ((header, first, second),) = sheets(pd.DataFrame({"text": [long, odd], "n": [1, None]}))
    assert header == ["text", "n", "text (continued 1)", "text (continued 2)"]
    assert first[0] + first[2] + first[3] == long
    assert second[0] == odd


def test_rows_and_links_past_the_limits_run_on(monkeypatch):
    monkeypatch.setattr(excel, "MOST_ROWS", 3)
    monkeypatch.setattr(excel, "MOST_LINKS", 2)
    links = [f"https://a.example/{n}" for n in range(5)]
    frame = pd.DataFrame(
        {"link": links, "date": datetime.date(2020, 1, 2), "list": [("a", "b")] * 5}
    )
    rows = [row for sheet in sheets(frame) for row in sheet[1:]]
    assert rows == [[link, datetime.date(2020, 1, 2), "a; b"] for link in links]
    first = openpyxl.load_workbook(BytesIO(table_bytes(frame, ".xlsx"))).active
    assert [bool(cell.hyperlink) for cell in first["A"][1:]] == [True, True, False]


@pytest.mark.parametrize("name", TABLES)
def test_every_table_cites_its_judgments_in_full_and_says_that_it_is_fiction(sample, name):
    frame = mosta_core.table(sample, name)
    assert "notice" in frame
    if "id" in frame:
        assert frame["citation"].str.startswith("Judgment of").all()
        assert "link" in frame
    assert sheets(frame.head(3))[0][0] == list(frame)


def test_edits_show_in_exports(mosta, saved):
    analysis = mosta_core.load(saved)
    cluster = analysis.clusters().children(None)[0]
    id_ = analysis.corpus.ids[cluster.rows[0]]
    curation.rename(analysis, analysis.clusters(), cluster.id, "Mine", "Described")
    curation.add_note(analysis, id_, "Noted")
    curation.add_to_list(analysis, "Monday", [id_])

    def exported(name, *options):
        return pd.read_csv(StringIO(mosta("export", saved, name, "--notes", *options).stdout))

    for options in ((), ("-k", 2), ("--lambda", 0.1)):
        assert (
            exported("clusters", *options).set_index("name").at["Mine", "description"]
            == "Described"
        )
    assert (exported("memberships")["name"] == "Mine").sum() == cluster.size
    row = exported("judgments").set_index("id").loc[id_]
    assert (row["notes"], row["reading_lists"]) == ("Noted", "Monday")
    assert "Mine" in row["clusters"]


def test_the_clusters_of_a_judgment_can_be_told_apart_whatever_their_names(saved):
    analysis = mosta_core.load(saved)
    found = analysis.clusters()
    row = int(found.weights.getnnz(1).argmax())
    curation.rename(analysis, found, found.holding(row)[0][0].id, "Tax; aid,\nand | more")
    cells = mosta_core.table(analysis, "judgments").iloc[row]
    listed = zip(cells["cluster_ids"].split("\n"), cells["clusters"].split("\n"), strict=True)
    assert dict(listed) == {each.id: each.name for each, _ in analysis.clusters().holding(row)}
    assert "Tax; aid, and | more" in cells["clusters"].split("\n")


def test_a_file_name_holds_no_path_or_header(sample):
    assert file_name('../a"\r\nb: é', ".csv", sample.corpus) == "a b é (fictional).csv"
