"""Suggested subjects, added judgments, names that follow their clusters, and reports."""

import tempfile
from pathlib import Path

import numpy as np

import mosta_core
from benchmarks.common import shared, timed
from mosta_core import curation
from mosta_core.analysis.model import Analysis
from mosta_core.corpus.corpus import Corpus
from mosta_core.export.report import report, scope
from mosta_core.profiles.subjects import known_subjects, suggest
from mosta_core.workspace.adding import add

ADDED = 300
# No fitted judgment has one of these subjects.
WITHHELD = ["Transport", "Energy", "Dumping", "Waste"]


def _part(corpus: Corpus, rows: np.ndarray) -> Corpus:
    subjects = corpus.subjects.groupby("id")["subject"].agg(list).to_dict()
    return Corpus.of([corpus.judgments[row] for row in rows], subjects)


def _share_with_subject(analysis: Analysis, rows: np.ndarray) -> float:
    """How many have the commonest subject of the fitted judgments in their smallest cluster.

    Of those that are in any.
    """
    clusters, subjects = analysis.clusters(), known_subjects(analysis).matrix
    rows = rows[clusters.weights[rows].getnnz(1) > 0]
    commonest = {c: subjects[c.rows[c.rows < analysis.fitted]].getnnz(0).argmax() for c in clusters}
    smallest = (min((c for c, _ in clusters.holding(r)), key=lambda c: c.size) for r in rows)
    return np.mean([subjects[row, commonest[c]] for row, c in zip(rows, smallest, strict=True)])


def _adding(corpus: Corpus, folder: Path) -> Analysis:
    named = corpus.subjects["subject"].isin(WITHHELD)
    foreign = corpus.ids.isin(corpus.subjects["id"][named])
    usual, fitted = np.split(
        np.random.default_rng(0).permutation(np.flatnonzero(~foreign)), [ADDED]
    )
    fitting, _ = timed(lambda: mosta_core.save(mosta_core.analyse(_part(corpus, fitted)), folder))
    points = mosta_core.load(folder).layout()
    seconds, added = timed(
        lambda: add(folder, _part(corpus, np.r_[usual, np.flatnonzero(foreign)]))
    )
    analysis, (usual, foreign) = added.analysis, np.split(added.rows, [ADDED])
    print(f"Adding {len(added.rows)} to {len(fitted)}: {seconds / fitting:.2f} of the fit's time")
    print(f"  old points moved: {(analysis.layout()[: len(fitted)] != points).any(1).sum()}")
    for name, rows in (("fitted", np.arange(len(fitted))), ("added", usual)):
        print(f"  {name}, with their cluster's subject: {_share_with_subject(analysis, rows):.1%}")
    for name, rows in (("on usual subjects", usual), ("on withheld subjects", foreign)):
        print(f"  fit none, of {len(rows)} {name}: {np.isin(rows, added.misfits).mean():.1%}")
    return analysis


def _reports(analysis: Analysis) -> None:
    clusters = analysis.clusters()
    largest = scope.of_cluster(analysis, clusters, clusters.children(None)[0].id)
    print(f"First report: {timed(lambda: report(largest))[0]:.1f} s")
    for chosen in (largest, scope.of_collection(analysis, clusters)):
        for suffix in (".html", ".docx"):
            seconds, content = timed(lambda c=chosen, s=suffix: report(c, s))
            print(f"  {len(chosen.rows)} judgments, {suffix}: {seconds:.1f} s, {len(content):,} B")


def _names(analysis: Analysis) -> None:
    for cluster in analysis.clusters():
        curation.rename(analysis, analysis.clusters(), cluster.id, f"Mine {cluster.id}")
    k, lam, named = analysis.settings.k, analysis.settings.lam, len(analysis.clusters())
    for view in ((k // 2, lam), (2 * k, lam), (k, round(lam - 0.1, 1)), (k, 1.0)):
        clusters = analysis.clusters(*view)
        shown, kept = sum(c.name.startswith("Mine") for c in clusters), len(curation.kept(clusters))
        print(f"{named} names at k, λ = {view}: {shown - kept} follow a cluster, {kept} are kept")


def main() -> None:
    corpus = mosta_core.read(shared("data/cjeu/judgments-2007-2018.parquet"))
    with tempfile.TemporaryDirectory() as folder:
        analysis = _adding(corpus, Path(folder))
        print("Suggested subjects:", suggest(analysis, analysis.settings.lam).accuracy)
        _reports(analysis)
        _names(analysis)


if __name__ == "__main__":
    main()
