import datetime

import pytest

import mosta_core
from mosta_core import MostaError
from mosta_core.readers.cellar.selection import Selection, cited_numbers, selections
from mosta_core.workspace import downloading
from tests.readers.cellar.standin import number, serving, work


@pytest.fixture
def cellar(monkeypatch):
    with serving([work(at) for at in range(1, 31)]) as server:
        monkeypatch.setenv("MOSTA_CELLAR", server.url)
        yield server


def test_a_selection_reads_back_from_its_query():
    days = datetime.date(2015, 1, 1), datetime.date(2016, 2, 29)
    full = Selection(*days, "GC", ("A & b?", "é=+"), "C-131/12", (number(1),), "de", True)
    for selection in (full, Selection()):
        assert Selection.of_query(selection.query) == selection
    for query in ("start=soon", "colour=red"):
        with pytest.raises(MostaError, match="no selection"):
            Selection.of_query(query)


@pytest.mark.parametrize("name", ["vat.parquet", "vat.csv", "vat.jsonl"])
def test_a_file_remembers_its_download_and_finds_what_is_new(cellar, mosta, tmp_path, name):
    mosta("fetch", "--subject", "VAT", "--from", "2015-01-05", "--out", tmp_path / name)
    corpus = mosta_core.read(tmp_path / name)
    assert selections(corpus) == [Selection(datetime.date(2015, 1, 5), subjects=("VAT",))]
    assert downloading.download_new(corpus).arrived == 0
    cellar.add([work(at) for at in range(31, 38)] + [work(5, subjects=("TVA",))])
    new = downloading.download_new(corpus, skip=[number(34)]).corpus()
    assert list(new.ids) == [number(5), number(31), number(37)]
    assert selections(new) == selections(corpus)


def test_judgments_from_files_have_nothing_to_update(sample):
    with pytest.raises(MostaError, match="cannot tell what is new"):
        downloading.download_new(sample.corpus)


def test_each_ready_selection_names_its_act():
    assert [cited_numbers(act) for act in downloading.READY.values()] == [
        ("32016R0679",),
        ("31993L0013",),
        ("32004R0261",),
        ("32002F0584",),
    ]


def test_decisions_without_a_number_are_passed_over(cellar):
    with pytest.raises(MostaError, match="CELEX number"):
        downloading.download_numbers([""], "en")
    assert not cellar.paths
    assert list(downloading.download_numbers(["", number(3)], "en").ids) == [number(3)]
