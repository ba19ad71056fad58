import pytest

import mosta_core
from mosta_core import curation
from mosta_core.readers.cellar.selection import selections
from mosta_core.workspace import removing
from tests.readers.cellar.standin import serving, work


@pytest.fixture
def cellar(monkeypatch):
    with serving([work(number) for number in range(1, 6)]) as server:
        monkeypatch.setenv("MOSTA_CELLAR", server.url)
        yield server


@pytest.fixture
def folder(cellar, mosta, tmp_path):
    """An analysis of a download, made as the manual says."""
    mosta("fetch", "--from", "2015-01-01", "--out", tmp_path / "got.parquet")
    mosta("fit", tmp_path / "got.parquet", "--out", tmp_path / "saved")
    return tmp_path / "saved"


def test_an_update_adds_only_what_is_new_and_then_nothing(folder, cellar, mosta, tmp_path):
    before = mosta_core.load(folder)
    curation.add_note(before, before.corpus.ids[0], "kept")
    cellar.add([work(6), work(7)])
    done = mosta("update", folder, "-o", file := tmp_path / "new.html")
    assert done.exit_code == 0 and "Added 2; the analysis now has 7" in done.stdout
    assert "C-7/14" in done.stdout and "C-5/14" not in done.stdout and "Line: " in done.stdout
    assert "from 2015-01-01" in done.stderr and b"C-6/14" in (written := file.read_bytes())
    assert max(cellar.asked.values()) == 1
    after = mosta_core.load(folder)
    assert (after.layout()[:5] == before.layout()).all() and curation.notes(folder)

    again = mosta("update", folder, "-o", file)
    assert (again.exit_code, again.stdout) == (0, "No judgment was new, so nothing was added.\n")
    assert file.read_bytes() == written and mosta_core.load(folder).generation == after.generation


def test_a_removed_judgment_stays_out_and_a_refit_still_remembers(folder, cellar, mosta):
    refitted = removing.remove(folder, ["62014CJ0002"])
    assert len(selections(refitted.corpus)) == 1
    cellar.add([work(6)])
    assert "Added 1;" in mosta("update", folder).stdout
    assert "62014CJ0002" not in mosta_core.load(folder).corpus.ids


def test_an_unfinished_update_keeps_what_came_and_fails(folder, cellar, mosta, monkeypatch):
    monkeypatch.setenv("MOSTA_CELLAR_PAUSES", "0")
    cellar.add([work(6), work(7)])
    cellar.fault = lambda path: "drop" if "62014CJ0007" in path else None
    done = mosta("update", folder)
    assert done.exit_code == 1 and "Added 1;" in done.stdout and "Update again" in done.stderr
    cellar.fault = lambda _: None
    assert "Added 1; the analysis now has 7" in mosta("update", folder).stdout


def test_an_unusable_file_is_refused_before_anything_is_added(folder, cellar, mosta, tmp_path):
    cellar.add([work(6)])
    (tmp_path / "memo.docx").write_text("mine")
    for name in ("new.pdf", "memo.docx"):
        assert mosta("update", folder, "-o", tmp_path / name).exit_code == 1
    assert len(mosta_core.load(folder).corpus) == 5


def test_an_analysis_of_files_says_why_it_cannot_be_updated(saved, mosta):
    done = mosta("update", saved)
    assert done.exit_code == 1 and "do not come from a download" in done.stderr
