import errno
import json
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import mosta_core
from mosta_core import MostaError, curation
from mosta_core.analysis import store
from mosta_core.analysis.derived import Derived
from mosta_core.analysis.lambdas import keep_map
from mosta_core.embedding import smoothing
from mosta_core.storage import codec
from mosta_core.storage import corpus as stored_corpus
from tests.planted import corpus, groups, texts

STORED = Path(__file__).parents[1] / "stored"


def tiny(subject="vat", method="multiscale"):
    return mosta_core.analyse(corpus(texts(subject, 3) | texts("flights", 3)), method)


def test_a_saved_analysis_opens_whole(sample, saved):
    opened = mosta_core.load(saved)
    assert list(opened.corpus.judgments) == list(sample.corpus.judgments)
    assert opened.corpus.judgments[-1] == sample.corpus.judgments[-1]
    assert opened.corpus.subjects.values.tolist() == sample.corpus.subjects.values.tolist()
    assert groups(opened, 30, 0.3) == groups(sample, 30, 0.3)
    assert {path.suffix for path in saved.rglob("*.*")} <= {".json", ".npz", ".parquet", ".lock"}


@pytest.mark.parametrize("method", ["multiscale", "paper"])
def test_stored_points_and_clusters_are_never_computed_again(method, tmp_path, monkeypatch):
    analysis = tiny(method=method)
    mosta_core.save(analysis, tmp_path / "a")
    for name in ("pipeline.project", "model.cluster_names", "pipeline.complete"):
        monkeypatch.setattr(f"mosta_core.analysis.{name}", None)
    opened = mosta_core.load(tmp_path / "a")
    np.testing.assert_array_equal(opened.layout(), analysis.layout())
    assert [each.name for each in opened.clusters()] == [each.name for each in analysis.clusters()]
    assert groups(opened) == groups(analysis)


def test_opening_and_moving_k_import_nothing_slow(saved):
    script = (
        "import sys, mosta_core; a = mosta_core.load(sys.argv[1]); a.layout(); a.clusters(40);"
        "print(*{'umap', 'torch', 'gensim', 'sklearn', 'streamlit'} & set(sys.modules), end='')"
    )
    assert subprocess.check_output([sys.executable, "-c", script, saved], text=True) == ""


def test_a_refit_replaces_the_results_and_keeps_everything_else(tmp_path):
    mosta_core.save(tiny("vat"), tmp_path)
    (tmp_path / "memo.txt").write_text("mine")
    mosta_core.save(tiny("asylum"), tmp_path, force=True)
    assert "asylum-0" in mosta_core.load(tmp_path).corpus.ids
    assert len(list(tmp_path.glob("results-*"))) == 1
    assert (tmp_path / "memo.txt").read_text() == "mine"


def test_saving_under_another_name_takes_the_notes_along(saved, tmp_path):
    curation.add_note(analysis := mosta_core.load(saved), "Fiction-001", "mine")
    mosta_core.save(analysis, tmp_path / "other")
    assert [note.text for note in curation.notes(tmp_path / "other")["Fiction-001"]] == ["mine"]


def test_a_folder_that_holds_anything_else_is_refused(tmp_path):
    (tmp_path / "memo.txt").write_text("mine")
    with pytest.raises(MostaError, match="holds other files"):
        mosta_core.save(tiny(), tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["memo.txt"]


def test_a_full_disk_leaves_the_old_analysis_whole(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    mosta_core.save(tiny("vat"), tmp_path)
    before = sorted(tmp_path.rglob("*"))
    monkeypatch.setattr(codec, "write", full)
    with pytest.raises(MostaError, match="No space left"):
        mosta_core.save(tiny("asylum"), tmp_path, force=True)
    assert sorted(tmp_path.rglob("*")) == before
    assert "vat-0" in mosta_core.load(tmp_path).corpus.ids


def test_a_second_writer_is_told_to_wait(tmp_path):
    entered, leave = threading.Event(), threading.Event()

    def hold():
        with store.writing(tmp_path):
            entered.set()
            leave.wait()

    threading.Thread(target=hold, daemon=True).start()
    entered.wait()
    with pytest.raises(MostaError, match="being written"):
        mosta_core.save(tiny(), tmp_path)
    leave.set()


def flip_a_byte(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 0xFF
    path.write_bytes(content)


@pytest.mark.parametrize("name", ["layout/arrays.npz", "texts.parquet", "names/values.json"])
@pytest.mark.parametrize(
    "damage", [flip_a_byte, lambda path: path.write_bytes(b""), lambda path: path.unlink()]
)
def test_damage_is_named(saved, name, damage):
    damage(next(saved.glob(f"results-*/{name}")))
    with pytest.raises(MostaError, match="damaged"):
        opened = mosta_core.load(saved)
        opened.layout(), opened.clusters(), list(opened.corpus.judgments)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 99}, "newer MOSTA"),
        ({"generation": "../x"}, "damaged"),
        ({"settings": 1}, "damaged"),
    ],
)
def test_a_manifest_that_cannot_be_used_is_explained_and_not_overwritten(saved, change, cause):
    manifest = saved / "mosta.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    with pytest.raises(MostaError, match=cause):
        mosta_core.load(saved)
    with pytest.raises(MostaError, match=cause):
        mosta_core.save(tiny(), saved)


def test_a_derived_result_is_saved_and_made_again_if_damaged(saved):
    calls = []

    def lengths(analysis) -> np.ndarray:
        calls.append(1)
        return np.array([len(each.text) for each in analysis.corpus.judgments])

    derived = Derived("lengths", lengths)
    assert not derived.ready(mosta_core.load(saved))
    first = derived(mosta_core.load(saved))
    assert derived.ready(mosta_core.load(saved))
    np.testing.assert_array_equal(derived(mosta_core.load(saved)), first)
    assert len(calls) == 1
    flip_a_byte(next(saved.glob("results-*/derived/lengths/arrays.npz")))
    np.testing.assert_array_equal(derived(mosta_core.load(saved)), first)
    assert len(calls) == 2


def test_a_large_corpus_is_packed_and_gives_the_same_judgments(sample, monkeypatch):
    monkeypatch.setattr(stored_corpus, "LARGEST_LOOSE", 1000)
    packed = stored_corpus.packed(sample.corpus)
    assert not isinstance(packed.judgments, tuple)
    assert list(packed.judgments) == list(sample.corpus.judgments)
    assert groups(mosta_core.analyse(packed, k=sample.settings.k)) == groups(sample)


@pytest.mark.parametrize("rows", [[], [3], [60, 2, 26, 2], [*range(24, -1, -1)], [*range(20, 55)]])
def test_any_rows_of_stored_judgments_are_read_together(sample, saved, rows):
    chosen = stored_corpus.Chosen(mosta_core.load(saved).corpus.judgments, np.array(rows, int))
    assert list(chosen[:]) == list(chosen) == [sample.corpus.judgments[row] for row in rows]


def test_a_saved_map_at_another_lambda_is_not_computed_again(sample, saved, monkeypatch):
    keep_map(mosta_core.load(saved), 0.3)
    expected, points = {k: sample.clusters(k, 0.3) for k in (3, 12, 60)}, sample.layout(0.3)
    monkeypatch.setattr(smoothing, "join", None)
    keep_map(again := mosta_core.load(saved), 0.3)
    for k, clusters in expected.items():
        found = again.clusters(k, 0.3)
        assert [(e.name, e.parent) for e in found] == [(e.name, e.parent) for e in clusters]
        np.testing.assert_allclose(found.weights.toarray(), clusters.weights.toarray(), atol=1e-6)
    np.testing.assert_array_equal(again.layout(0.3), points)


def test_an_open_analysis_outlives_a_refit_of_its_folder(sample, saved):
    opened = mosta_core.load(saved)
    mosta_core.save(tiny(), saved, force=True)
    assert groups(opened, 30, 0.3) == groups(sample, 30, 0.3)
    assert opened.corpus.judgments[-1] == sample.corpus.judgments[-1]
    assert len(mosta_core.table(opened, "rulings"))


def test_a_refit_between_manifest_and_results_is_no_damage(saved, monkeypatch):
    stale = [store.read_manifest(saved)]
    mosta_core.save(tiny(), saved, force=True)
    current = store.read_manifest
    monkeypatch.setattr(store, "read_manifest", lambda at: stale.pop() if stale else current(at))
    assert "vat-0" in mosta_core.load(saved).corpus.ids


@pytest.mark.parametrize("version", ["format-1", "format-2"])
def test_an_analysis_of_each_format_opens_as_it_was_saved(version, tmp_path):
    """Each has edits, and its tables were exported with it. Format 1 has added judgments too."""
    opened = mosta_core.load(shutil.copytree(STORED / version, tmp_path / "a"))
    for name in ("memberships", "judgments"):
        then = pd.read_csv(STORED / f"{version}-{name}.csv", dtype={"cluster": str})
        now = mosta_core.table(opened, name, notes=True)
        pd.testing.assert_frame_equal(now[then.columns], then, atol=1e-3)
    assert curation.description(opened.clusters().get("1")) == "Start here"
    assert curation.notes(opened.folder)["Fiction-001"][0].text == "My note"
    assert curation.reading_lists(opened.folder) == {"To read": ["Fiction-002", "Fiction-013"]}
    assert mosta_core.table(opened, "rulings")["id"].nunique() == len(opened.corpus) == 14
    assert len(opened.clusters(3, 0.2)) >= 3
