"""Between reading and fitting: unticking files, and saying how one is to be read."""

import threading

from mosta_core.readers.formats.choice import Choice
from mosta_core.workspace import downloading, loading
from tests.readers.cellar.standin import serving, work
from tests.readers.specimens import zipped
from tests.readers.test_files_as_they_are import POLISH, workbook
from tests.readers.test_reading import case


def uploaded(files):
    return loading.read_source([("a.zip", zipped(files))])


def test_files_are_unticked_and_a_read_me_is_ticked():
    load = uploaded({"1.html": case(1), "2.html": case(2), "readme.txt": "My cases."})
    assert [(each.name, load.is_ticked(each)) for each in load.listed] == [
        ("a.zip/readme.txt", False),
        ("a.zip/1.html", True),
        ("a.zip/2.html", True),
    ]
    load = loading.tick(loading.tick(load, {"a.zip/1.html": False}), {"a.zip/readme.txt": True})
    assert load.corpus.ids.tolist() == ["61999CJ0002", "readme"]
    assert ("skipped", "a.zip/1.html", "you unticked it") in load.corpus.report


def test_sheet_header_and_columns_of_a_table_in_a_zip():
    book = workbook(
        Old=[["id", "text"], ["x", "Superseded."]],
        New=[["Name", "Date"], ["Ref", "Words"], ["a", "One."], ["b", "Two."]],
    )
    load = loading.tick(uploaded({"b.xlsx": book, "1.html": case(1)}), {"a.zip/1.html": False})
    assert load.corpus.ids.tolist() == ["x"]
    choice = Choice(sheet="New", header=2, columns={"id": "Ref", "text": "Words"})
    load = loading.read_again(load, {"a.zip/b.xlsx": choice})
    assert [(each.id, each.text) for each in load.corpus.judgments] == [
        ("a", "One."),
        ("b", "Two."),
    ]
    shown = {each.title: each for each in load.listed[0].sheets}
    assert shown["New"][1:] == (2, ["Ref", "Words"], choice.columns, [["a", "One."], ["b", "Two."]])
    assert shown["Old"].header_row == 1


def test_each_file_may_have_its_own_encoding():
    latvian = POLISH.replace("Sąd Okręgowy w Łodzi", "Augstākā tiesa").replace("901", "902")
    load = uploaded({"pl.txt": POLISH.encode("cp1250"), "lv.txt": latvian.encode("cp1257")})
    load = loading.read_again(load, {"a.zip/pl.txt": Choice("cp1250")})
    load = loading.read_again(load, {"a.zip/lv.txt": Choice("cp1257")})
    assert [each.text for each in load.corpus.judgments] == [latvian, POLISH]
    assert load.corpus.report == ()


def test_downloaded_texts_outlive_a_change_of_mind(monkeypatch):
    load = uploaded({"list.csv": "CELEX number\n62014CJ0001\n", "1.html": case(1)})
    with serving([work(1)]) as cellar:
        monkeypatch.setenv("MOSTA_CELLAR", cellar.url)
        load = downloading.download_missing(load, "en", threading.Event())
    load = loading.read_again(load, {"a.zip/list.csv": Choice(header=1)})
    assert loading.tick(load, {"a.zip/1.html": False}).corpus.ids.tolist() == ["62014CJ0001"]
