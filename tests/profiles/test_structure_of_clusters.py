import datetime
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import mosta_core
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import Judgment
from mosta_core.figures.structure import subjects_figure, years_figure
from mosta_core.profiles import overlaps, profile
from mosta_core.profiles.structure import around, outline
from mosta_core.profiles.subjects import against_clusters, suggest
from mosta_core.runtime.cache import Cache
from mosta_core.text.counts import Counts


def made(size, *clusters):
    items = [
        Cluster(name, name, np.array(rows), np.ones(len(rows), "float32"), parent)
        for name, rows, parent in clusters
    ]
    return Clusters(tuple(items), size, len(items), 0.5)


LINES = made(
    20,
    ("tax", range(10), None),
    ("vat", range(4, 10), "tax"),
    ("crime", range(8, 16), None),
    ("fraud", range(8, 12), "crime"),
    ("customs", [0, 16, 17, 18, 19], None),
)


def test_a_crossing_is_told_once_by_its_narrowest_clusters_and_nesting_is_none():
    found = [({c.left.id, c.right.id}, c.rows.tolist()) for c in overlaps.crossings(LINES)]
    assert found == [({"vat", "fraud"}, [8, 9]), ({"tax", "customs"}, [0])]


def test_the_crossings_of_one_cluster_start_from_it():
    found = overlaps.crossings(LINES, LINES.get("tax"))
    assert [(c.left.id, c.right.id, c.shared) for c in found] == [
        ("tax", "fraud", 2),
        ("tax", "customs", 1),
    ]


def test_the_outline_puts_each_line_below_its_area():
    assert [(c.id, depth) for c, depth in outline(LINES)] == [
        ("tax", 0), ("vat", 1), ("crime", 0), ("fraud", 1), ("customs", 0),
    ]  # fmt: skip
    assert [c.id for c in around(LINES, LINES.get("vat"))] == ["tax"]


def test_the_lines_that_cite_an_act():
    nodes = Counts.of_lists(
        [["CHARTER", "CHARTER/50"] if n in (8, 9, 12) else [] for n in range(20)]
    )
    assert overlaps.cited_acts(nodes, LINES.get("tax").rows) == {"CHARTER": 2}
    assert overlaps.cited_articles(nodes, 8, "CHARTER") == ["CHARTER/50"]
    lines = overlaps.lines_holding(LINES, nodes.holders("CHARTER"))
    assert [(c.id, count) for c, count in lines] == [("crime", 3), ("tax", 2)]


def test_a_subjects_best_cluster_is_the_one_that_fits_and_not_the_largest():
    subjects = Counts.of_lists([["Duty"]] * 4 + [["<b>VAT"]] * 5 + [[]] * 11)
    pairs = against_clusters(subjects, LINES)
    best = pairs.drop_duplicates("subject")
    assert best[["subject", "cluster", "of_subject", "of_cluster"]].to_numpy().tolist() == [
        ["<b>VAT", "vat", 1, 1],
        ["Duty", "tax", 1, 0.444],
    ]
    figure = subjects_figure(pairs)
    assert figure.data[0]["text"] in ([["5", "5"], ["", "4"]], (["5", "5"], ["", "4"]))
    assert "<b>" not in str(figure.to_dict())


def with_subjects(sample, subjects):
    analysis = mosta_core.Analysis.__new__(mosta_core.Analysis)
    vars(analysis).update(vars(sample), corpus=replace(sample.corpus, subjects=subjects))
    # The sample's cache is shared, and must not learn these subjects.
    analysis.cache = Cache()
    return analysis


def test_suggestions_are_for_the_unlabelled_and_as_good_as_they_claim(sample):
    known = sample.corpus.subjects
    # Every judgment on one subject is among the hidden, so that this subject cannot be learnt.
    lost = known["id"][known["subject"] == known["subject"].iloc[0]]
    hidden = {*lost, *known["id"].sample(50, random_state=0)}
    found = suggest(with_subjects(sample, known[~known["id"].isin(hidden)]), 0.5)
    assert set(found.table["id"]) <= hidden
    assert found.table["id"].nunique() > 30
    right = found.table.merge(
        known, left_on=["id", "suggested_subject"], right_on=["id", "subject"]
    )
    assert len(right) / len(found.table) == pytest.approx(found.accuracy.right, abs=0.12)
    assert found.accuracy.right > 2 * found.accuracy.guess


def test_subjects_that_mean_nothing_are_not_measured_as_accurate(sample):
    random = np.random.default_rng(0).choice(list("abcdef"), len(sample.corpus))
    noise = pd.DataFrame({"id": sample.corpus.ids, "subject": random})
    assert suggest(with_subjects(sample, noise), 0.5).accuracy.found < 0.2
    assert suggest(with_subjects(sample, noise[:19]), 0.5) is None


@pytest.fixture(scope="module")
def citing():
    """Four judgments cite the joined cases; one of them also cites a single case."""

    def judgment(number, year, words):
        text = f"The deduction of input tax number {number} is at issue. {words}"
        date = year and datetime.date(year, 1, number)
        numbers = ("C-1/10", "C-99/10") if number == 1 else (f"C-{number}/10",)
        return Judgment(f"62010CJ{number:04}", text, date=date, case_numbers=numbers)

    joined = "See Joined Cases C-1/10 and C-99/10, and again Case C-1/10."
    later = [judgment(n, 2014, joined + " See Case C-2/10." * (n == 3)) for n in (3, 4, 5, 6)]
    first = [judgment(1, 2011, "Refund."), judgment(2, 2012, "Invoice.")]
    return mosta_core.analyse(Corpus.of([*first, *later, judgment(7, None, "Undated.")]))


def test_joined_cases_count_once_and_the_most_cited_is_read_first(citing):
    assert profile.citers(citing).tolist() == [4, 1, 0, 0, 0, 0, 0]
    first = profile.read_first(citing, np.arange(5), 1)
    assert first[0] == (0, "cited by 3 of these and 1 more")
    assert {reason for _, reason in first[1:]} == {"typical of these judgments"}
    assert profile.ordered(citing, np.arange(7), "Most cited", 1)[:2].tolist() == [0, 1]
    assert profile.ordered(citing, np.arange(7), "Newest", 1).tolist() == [5, 4, 3, 2, 1, 0, 6]


def test_the_years_have_no_gaps_and_leave_out_the_undated(citing):
    years = profile.by_year(citing, np.array([0, 2, 3, 6]))
    assert years.to_numpy().tolist() == [[2011, 1, 1], [2012, 0, 1], [2013, 0, 0], [2014, 2, 4]]
    assert list(years_figure(years).data[0]["y"]) == [1, 0, 0, 2]


@pytest.mark.parametrize(
    ("rows", "period"),
    [([0, 2], "2011–2014"), ([0, 2, 6], "2011–2014 (1 undated)"), ([0, 6], ""), ([6], "")],
)
def test_a_period_claims_nothing_of_undated_judgments(citing, rows, period):
    assert profile.period(citing, np.array(rows)) == period
