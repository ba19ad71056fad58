import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest

import mosta_core
from mosta_core import MostaError, curation
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.corpus.corpus import Corpus
from mosta_core.storage.manifest import EDITS


@pytest.fixture
def analysis(saved):
    return mosta_core.load(saved)


def made(analysis, *clusters):
    """Clusters from (id, rows, parent), as if a method had found them."""
    items = [
        Cluster(id_, f"Found {id_}", np.array(rows), np.full(len(rows), 0.5, "float32"), parent)
        for id_, rows, parent in clusters
    ]
    return Clusters(tuple(items), len(analysis.corpus), len(items), 0.5)


@pytest.fixture
def found(analysis):
    return made(
        analysis,
        ("tax", range(20), None),
        ("vat", range(15), "tax"),
        ("duty", range(15, 20), "tax"),
        ("asylum", range(20, 30), None),
    )


def shape(analysis, clusters):
    edited = curation.curated(analysis, clusters)
    return {each.name: (each.rows.tolist(), each.parent) for each in edited}


def test_without_edits_nothing_is_computed_and_with_them_only_once(analysis, found):
    assert curation.curated(analysis, found) is found
    curation.rename(analysis, found, "vat", "VAT")
    assert curation.curated(analysis, found) is curation.curated(analysis, found)


def test_a_name_follows_its_judgments_and_not_its_id(analysis, found):
    curation.rename(analysis, found, "asylum", "Refugees", "Read first")
    later = made(analysis, ("asylum", range(20), None), ("other", range(21, 31), None))
    edited = curation.curated(mosta_core.load(analysis.folder), later)
    assert [each.name for each in edited] == ["Found asylum", "Refugees"]
    assert edited.get("other").description == "Read first"
    assert not curation.kept(edited)


def test_a_vanished_cluster_is_kept_and_its_area_does_not_inherit_the_name(analysis, found):
    curation.rename(analysis, found, "vat", "VAT")
    coarser = made(analysis, ("tax", range(20), None))
    assert shape(analysis, coarser) == {
        "Found tax": (list(range(20)), None),
        "VAT": (list(range(15)), "tax"),
    }
    edited = curation.curated(analysis, coarser)
    (kept,) = curation.kept(edited)
    assert edited.get("vat") is kept
    assert curation.curated(analysis, found).get(kept.id).id == "vat"
    curation.rename(analysis, edited, kept.id, "Value added tax")
    assert curation.curated(analysis, found).get("vat").name == "Value added tax"


def test_a_merger_holds_both_and_adopts_what_lay_inside(analysis, found):
    curation.rename(analysis, found, "tax", "Tax", "On tax")
    curation.rename(analysis, found, "asylum", "Asylum", "On asylum")
    curation.merge(analysis, curation.curated(analysis, found), ["asylum", "tax"])
    assert shape(analysis, found) == {
        "Asylum + Tax": (list(range(30)), None),
        "Found vat": (list(range(15)), "asylum"),
        "Found duty": (list(range(15, 20)), "asylum"),
    }
    assert curation.curated(analysis, found).get("asylum").description == "On asylum\n\nOn tax"


@pytest.mark.parametrize("pair", [("vat", "tax"), ("tax", "vat"), ("vat", "duty")])
def test_merging_within_an_area_leaves_a_tree(analysis, found, pair):
    curation.merge(analysis, found, pair, "Both")
    edited = curation.curated(analysis, found)
    assert shape(analysis, found)["Both"] == (list(range(20)), None)
    assert all(each.parent is None or edited.get(each.parent).parent is None for each in edited)


def test_moves_reach_the_clusters_around_and_inside(analysis, found):
    ids = analysis.corpus.ids
    curation.move(analysis, found, "vat", [ids[25]], inside=True)
    curation.move(analysis, found, "tax", [ids[0]], inside=False)
    rows = {name: rows for name, (rows, _) in shape(analysis, found).items()}
    assert rows["Found vat"] == [*range(1, 15), 25]
    assert rows["Found tax"] == [*range(1, 20), 25]
    assert 25 in rows["Found asylum"]
    assert curation.curated(analysis, found).holding(0) == []


def test_any_edit_can_be_undone_in_any_order(analysis, found):
    before = shape(analysis, found)
    curation.merge(analysis, found, ["duty", "asylum"])
    curation.rename(analysis, curation.curated(analysis, found), "duty", "Mine")
    renaming, merger = curation.history(analysis.folder)
    curation.undo(analysis, merger.id)
    assert shape(analysis, found)["Mine"] == before["Found duty"]
    curation.undo(analysis, renaming.id)
    curation.undo(analysis, renaming.id)
    assert shape(analysis, found) == before


def test_judgments_that_came_later_do_not_cost_a_cluster_its_name(analysis, found):
    everything = analysis.corpus
    analysis.corpus = replace(everything, table=everything.table[:30])
    curation.rename(analysis, found, "asylum", "Refugees")
    analysis.corpus = everything
    grown = curation.curated(analysis, made(analysis, ("big", range(20, 70), None)))
    assert [each.name for each in grown] == ["Refugees"]


def test_edits_survive_a_refit_on_fewer_judgments_in_another_order(analysis):
    clusters, ids = analysis.clusters(), analysis.corpus.ids
    stays, goes = clusters.children(None)[:2]
    curation.rename(analysis, clusters, stays.id, "Stays")
    curation.rename(analysis, clusters, goes.id, "Goes")
    rows = np.setdiff1d(np.arange(len(ids)), goes.rows)[::-1]
    refitted = mosta_core.analyse(Corpus.of(analysis.corpus.judgments[row] for row in rows))
    refitted.cache.pin(refitted.saved_steps()["layout"], lambda: np.zeros((len(rows), 2)))
    mosta_core.save(refitted, analysis.folder, force=True)

    reopened = mosta_core.load(analysis.folder)
    (named,) = (each for each in reopened.clusters() if each.name == "Stays")
    assert reopened.corpus.ids[named.rows].isin(ids[stays.rows]).mean() > 0.8
    assert curation.emptied(reopened.clusters()) == ("Goes",)


def test_two_tabs_lose_nothing(saved, found):
    tabs = [mosta_core.load(saved), mosta_core.load(saved)]
    first = tabs[0].corpus.ids[0]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: curation.add_note(tabs[n % 2], first, f"Note {n}"), range(12)))
    assert len(curation.notes(saved)[first]) == 12
    # Both tabs still show the cluster unedited.
    curation.rename(tabs[0], found, "vat", "VAT")
    curation.move(tabs[1], found, "vat", [first], inside=False)
    assert shape(tabs[0], found)["VAT"][0] == list(range(1, 15))
    assert len(curation.curated(tabs[0], found)) == len(found)


def test_reading_lists_keep_their_order(analysis):
    a, b, c = analysis.corpus.ids[:3]
    curation.add_to_list(analysis, " For  Monday ", [c, a])
    curation.add_to_list(analysis, "For Monday", [b, c])
    curation.remove_from_list(analysis, "For Monday", [a])
    assert curation.reading_lists(analysis.folder) == {"For Monday": [c, b]}


def test_a_failed_write_leaves_the_earlier_edits(analysis, found, monkeypatch):
    def full(path, content):
        path.write_text("{")
        raise OSError("No space left on device")

    curation.rename(analysis, found, "vat", "VAT")
    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(MostaError, match="No space left"):
        curation.rename(analysis, found, "vat", "Lost")
    assert "VAT" in shape(analysis, found)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda stored: stored | {"format": 99}, "newer MOSTA"),
        (lambda stored: stored | {"anchors": {}}, "cannot be read"),
        (lambda stored: stored | {"edits": [stored["edits"][0] | {"name": 7}]}, "cannot be read"),
        (lambda stored: [], "cannot be read"),
    ],
)
def test_an_unreadable_file_is_explained_and_never_overwritten(analysis, found, spoil, message):
    curation.rename(analysis, found, "vat", "VAT")
    path = analysis.folder / EDITS
    path.write_text(content := json.dumps(spoil(json.loads(path.read_text()))))
    with pytest.raises(MostaError, match=message):
        curation.add_note(analysis, analysis.corpus.ids[0], "A note")
    assert path.read_text() == content


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda a, c: curation.rename(a, c, "vat", "  "), "between 1 and"),
        (lambda a, c: curation.rename(a, c, "vat", "Found tax"), "Another cluster"),
        (lambda a, c: curation.rename(a, c, "none", "Name"), "no cluster"),
        (lambda a, c: curation.merge(a, c, ["vat", "vat"]), "at least two"),
        (lambda a, c: curation.move(a, c, "vat", ["nowhere"], True), "no judgment"),
        (lambda a, c: curation.move(a, c, "duty", list(a.corpus.ids), False), "without a judg"),
        (lambda a, c: curation.add_note(a, a.corpus.ids[0], "x" * 20_001), "at most 20,000"),
    ],
)
def test_mistakes_are_named(analysis, found, edit, message):
    with pytest.raises(MostaError, match=message):
        edit(analysis, found)
    assert curation.history(analysis.folder) == []


def test_an_unsaved_analysis_cannot_be_edited(sample):
    with pytest.raises(MostaError, match="Save the analysis first"):
        curation.add_note(sample, sample.corpus.ids[0], "A note")


STEPS = {
    "rename": lambda a, c: curation.rename(a, c, "duty", "Mine"),
    "describe": lambda a, c: curation.rename(a, c, "duty", text="Read first"),
    "merge": lambda a, c: curation.merge(a, c, ["duty", "asylum"]),
    "move": lambda a, c: curation.move(a, c, "duty", [a.corpus.ids[40]], inside=True),
}


@pytest.mark.parametrize("steps", list(permutations(STEPS, 2)), ids=" then ".join)
@pytest.mark.parametrize("undone", [0, 1])
def test_undoing_gives_what_never_making_it_would_have(analysis, found, steps, undone):
    def seen():
        edited = curation.curated(analysis, found)
        return shape(analysis, found), [curation.description(each) for each in edited]

    STEPS[steps[1 - undone]](analysis, found)
    never = seen()
    (analysis.folder / EDITS).unlink()
    for step in steps:
        STEPS[step](analysis, curation.curated(analysis, found))
    both, edit = seen(), curation.history(analysis.folder)[1 - undone]
    curation.undo(analysis, edit.id)
    assert seen() == never
    curation.redo(analysis, edit.id)
    assert seen() == both


def test_edits_of_format_1_show_the_same_and_can_be_undone_cleanly(analysis, found):
    curation.rename(analysis, found, "duty", "Mine")
    curation.rename(analysis, curation.curated(analysis, found), "duty", text="Read first")
    stored = json.loads((analysis.folder / EDITS).read_text())
    for edit in stored["edits"]:
        del edit["describes"], edit["undone"]
        edit["name"] = "Mine"
    (analysis.folder / EDITS).write_text(json.dumps(stored | {"format": 1}))
    assert "Mine" in shape(analysis, found)
    curation.undo(analysis, stored["edits"][0]["id"])
    duty = curation.curated(analysis, found).get("duty")
    assert (duty.name, duty.description) == ("Found duty", "Read first")
