from io import StringIO

import pandas as pd
import pytest

import mosta_core
from mosta_core.evaluation import sweep as sweeping
from mosta_core.evaluation.competitors import compare, competitors
from mosta_core.evaluation.scoring import best_clusters
from mosta_core.evaluation.sweep import grid_ks, sweep, swept
from tests import planted


def analysed(labelled=True, **options):
    by_id = {}
    for subject in planted.WORDS:
        by_id |= planted.texts(subject, 12, **options)
    subjects = {id_: [id_.partition("-")[0]] for id_ in by_id} if labelled else None
    return mosta_core.analyse(planted.corpus(by_id, subjects))


def test_the_recommendation_finds_planted_subjects_without_seeing_them():
    known, blind = sweep(analysed()), sweep(analysed(labelled=False))
    assert len(known) == len(grid_ks(36)) * 11
    assert known["recommended"].equals(blind["recommended"])
    assert known.loc[known["recommended"], ["k", "f1", "bcubed"]].to_numpy().tolist() == [[3, 1, 1]]
    assert blind.loc[blind["recommended"], "stability"].item() == 1
    assert blind["stability"].min() < 1


def test_without_citations_only_k_is_tried():
    assert sweep(analysed(cites=False))["k"].tolist() == [3, 6, 12, 24, 36]


def test_the_smallest_corpus_has_a_grid():
    assert grid_ks(3975) == [32, 63, 126, 252, 504, 1009]
    pair = mosta_core.analyse(planted.corpus(planted.texts("vat", 2)))
    assert sweep(pair).notna().all(axis=None)


def test_each_subject_has_its_hits_misses_and_strays():
    by_id = planted.texts("vat", 10) | planted.texts("asylum", 10)
    subjects = {id_: [id_.partition("-")[0]] for id_ in by_id} | {"vat-0": ["asylum"], "vat-1": []}
    best = best_clusters(mosta_core.analyse(planted.corpus(by_id, subjects)), 2, None)
    counts = best[["subject", "hits", "misses", "strays"]].to_numpy().tolist()
    assert counts == [["asylum", 10, 1, 0], ["vat", 8, 0, 1]]


def test_every_competitor_runs_on_shared_views():
    table = compare(analysed(), 3, competitors(memberships=1.5)).set_index("method")
    assert len(table) == 15
    assert table.loc[["paper", "Text alone", "Views joined"], "f1"].min() > 0.9
    assert table.loc["NEO-K-Means, given overlap", "memberships"] == 1.5


def test_the_command_prints_the_grid_and_keeps_it(saved, mosta, monkeypatch):
    assert not swept(mosta_core.load(saved))
    first = mosta("evaluate", saved)
    grid = pd.read_csv(StringIO(first.stdout))
    best = grid[grid["recommended"]].iloc[0]
    assert f"-k {best['k']} --lambda {best['lambda']:g}" in first.stderr
    assert grid["notice"].str.startswith("Fictional").all()
    monkeypatch.delattr(sweeping, "score")
    assert mosta("evaluate", saved).stdout == first.stdout
    subjects = pd.read_csv(StringIO(mosta("evaluate", saved, "--subjects", "-k", 5).stdout))
    assert subjects["cluster"].nunique() <= 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-k", 5], "goes with"),
        (["--transformer", "bert"], "go with --methods"),
        (["--methods", "-k", 0], "k must be"),
    ],
)
def test_a_mistake_in_evaluating_is_named(saved, mosta, arguments, cause):
    result = mosta("evaluate", saved, *arguments)
    assert result.exit_code
    assert cause in result.stderr
