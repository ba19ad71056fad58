import json
from contextlib import suppress
from itertools import pairwise

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mosta_core import MostaError, read
from mosta_core.corpus import limits
from mosta_core.corpus.fiction import fictional_corpus
from mosta_core.corpus.judgment import FICTION_NOTICE
from mosta_core.readers import reading
from mosta_core.readers.reading import gather
from mosta_core.readers.records import records
from tests.readers import specimens
from tests.readers.specimens import encoded, zipped

PAGE = specimens.xhtml()
FRENCH = "Il résulte de ce qui précède que la taxe est due par les sociétés dans un État."


def case(number):
    return PAGE.replace("901/99", f"{number}/99")


def read_files(files):
    return gather(files).corpus()


def reasons(report):
    return {note.source: note.reason for note in report}


def test_one_bad_file_never_stops_the_rest(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "IN_MEMORY", 1)
    inner = zipped({"c.html": case(3), "__MACOSX/._c.html": "litter"})
    (tmp_path / "more").mkdir()
    (tmp_path / "more" / "b.zip").write_bytes(zipped({"b.html": case(2), "in.zip": inner}))
    (tmp_path / "a.html").write_bytes(case(1).encode())
    for name in ("bad.zip", "bad.parquet", "bad.xlsx", "old.doc", ".DS_Store"):
        (tmp_path / name).write_bytes(b"\0\1\2")
    corpus = read(tmp_path)
    assert corpus.ids.tolist() == ["61999CJ0001", "61999CJ0002", "61999CJ0003"]
    assert corpus.judgments[2].source == "more/b.zip/in.zip/c.html"
    assert set(reasons(corpus.report)) == {"bad.zip", "bad.parquet", "bad.xlsx", "old.doc"}


def test_a_second_copy_is_skipped_and_fills_gaps():
    files = {"a.html": PAGE, "ECLI_EU_C_2001_999.xml": specimens.formex()}
    corpus = read_files([("all.zip", zipped(files))])
    assert [each.ecli for each in corpus.judgments] == ["ECLI:EU:C:2001:999"]
    assert ["second copy" in note.reason for note in corpus.report] == [True]


def test_copies_under_new_ids_are_kept_and_reported():
    texts = {f"{n}.txt": "The same words." for n in range(5)} | {"other.txt": "The same wordz."}
    corpus = read_files([("all.zip", zipped(texts))])
    assert len(corpus) == 6
    assert [note.reason for note in corpus.report] == [
        "its text is a copy of 0" for _ in range(1, 5)
    ]


def test_mixed_languages_are_pointed_out_and_short_texts_follow_the_majority():
    texts = {"a.txt": FRENCH, "b.txt": FRENCH + " Non.", "c.txt": "Oui.", "d.html": PAGE}
    corpus = read_files([("all.zip", zipped(texts))])
    assert "3 in French, 1 in English" in corpus.report[-1].reason


def test_a_stray_file_among_judgments_is_pointed_out():
    files = {f"{n}.html": case(n) for n in range(1, 5)} | {"README.txt": "These are my cases."}
    assert list(reasons(read_files([("a.zip", zipped(files))]).report)) == ["a.zip/README.txt"]


def test_input_past_a_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "SWELLING", 10)
    monkeypatch.setattr(limits, "DOCUMENT", 10_000)
    deep = zipped({"a.html": PAGE})
    for _ in range(limits.NESTING):
        deep = zipped({"z.zip": deep})
    swollen = zipped({"a.txt": "a" * 100_000})
    report = gather(
        [("deep.zip", deep), ("swollen.zip", swollen), ("long.txt", b"a" * 10_001)]
    ).report
    for note, word in zip(report, ("nested", "unpack", "limit"), strict=True):
        assert word in note.reason


def test_a_table_past_a_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "DOCUMENT", 200_000)
    repeating = pd.DataFrame({"text": ["The tax is due. " * 500] * 300}).to_parquet()
    long_cell = f"id,text\n1,{'a' * 200_001}\n".encode()
    report = gather([("a.parquet", repeating), ("a.csv", long_cell)]).report
    for note, words in zip(report, ("would unpack", "a cell from line 2"), strict=True):
        assert words in note.reason


def test_an_empty_zip_or_folder_is_named(tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped({}))
    (tmp_path / "b").mkdir()
    with pytest.raises(MostaError, match=r"a\.zip: it holds no files.\n.*b: it holds no files"):
        read(tmp_path / "a.zip", tmp_path / "b")


def test_an_absent_input_is_named(mosta, tmp_path):
    result = mosta("read", tmp_path / "absent.zip")
    assert result.exit_code == 1
    assert "absent.zip does not exist" in result.stderr


def test_what_read_prints_reads_back_the_same(mosta, tmp_path):
    (tmp_path / "a.html").write_bytes(specimens.anchors().encode())
    (tmp_path / "b.csv").write_text("id,title,text,subjects\nb,Mine,Some words.,Tax; Duty\n")
    inputs = (tmp_path / "a.html", tmp_path / "b.csv")
    (tmp_path / "out.jsonl").write_text(mosta("read", *inputs).stdout)
    first, again = read(*inputs), read(tmp_path / "out.jsonl")
    assert again.judgments == first.judgments
    assert again.subjects.equals(first.subjects)


def test_fiction_stays_fiction():
    rows = list(records(fictional_corpus(3)))
    assert {row["notice"] for row in rows} == {FICTION_NOTICE}
    whole = read_files([("a.json", json.dumps(rows).encode())])
    assert whole.judgments == fictional_corpus(3).judgments
    assert read_files([("a.txt", rows[0]["text"].encode())]).fictional


SEEDS = {
    "a.html": encoded(PAGE),
    "b.html": encoded(specimens.anchors()),
    "a.xml": encoded(specimens.formex()),
    "a.txt": encoded(specimens.plain("\n")),
    "a.pdf": specimens.pdf(),
    "a.csv": b'id,date,text,subjects\n61999CJ0901,1/2/2003,"1 One.\n2 Two.",[1]\n',
    "a.zip": zipped({"a.txt": "Words."}),
}


@given(st.sampled_from(sorted(SEEDS)), st.floats(0, 1), st.integers(0, 400), st.binary(max_size=9))
def test_a_damaged_file_gives_sound_blocks_or_a_reason(name, where, cut, noise):
    at = int(where * len(SEEDS[name]))
    result = gather([(name, SEEDS[name][:at] + noise + SEEDS[name][at + cut :])])
    judgments = ()
    with suppress(MostaError):
        judgments = result.corpus().judgments
    assert judgments or result.report
    for judgment in judgments:
        edges = [0, *(edge for b in judgment.blocks for edge in b[1:3]), len(judgment.text)]
        assert judgment.text.strip()
        assert all(a <= b for a, b in pairwise(edges))


def test_real_pages_without_text_are_reported(real_data):
    corpus = read(real_data / "cjeu" / "data-protection-2019-2025.zip")
    assert len(corpus) == 41
    assert "no text" in reasons(corpus.report)["data-protection-2019-2025.zip/62021CJ0560.html"]
    for each in corpus.judgments:
        assert each.date
        assert each.blocks[-1 - len(each.footnotes)].kind == "operative"
