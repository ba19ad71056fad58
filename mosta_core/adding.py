"""Place new judgments on an existing map, without moving the old."""

from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from mosta_core import progress, store
from mosta_core.analysis import Analysis
from mosta_core.clustering.clusters import Cluster
from mosta_core.corpus.corpus import Corpus, Note
from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError
from mosta_core.explore.novelty import fits_none
from mosta_core.features import Features, extract, stack_citations
from mosta_core.storage.manifest import read_manifest

MISFITS = "They are shown with the nearest one; a new fit may give them a cluster of their own."


class Growth(NamedTuple):
    cluster: Cluster
    rows: np.ndarray


@dataclass(frozen=True, eq=False)
class Addition:
    """What `add` did, at the saved k and λ. Rows are those of the enlarged `analysis`.

    `misfits` are among `rows`, but count in no cluster's growth. `report` names what was left out.
    """

    analysis: Analysis
    rows: np.ndarray
    grown: list[Growth]
    misfits: np.ndarray
    report: list[Note]

    @property
    def summary(self) -> str:
        if not len(self.rows):
            return "No judgment was new, so nothing was added."
        size = len(self.analysis.corpus)
        return f"Added {len(self.rows):,}; the analysis now has {size:,} judgments."


def _newcomers(old: Corpus, offered: Corpus) -> tuple[list[Judgment], list[Note]]:
    """The judgments to add, and a note for each of the others."""
    held = {ecli: id_ for ecli, id_ in zip(old.table["ecli"], old.ids, strict=True) if ecli}
    new, notes = [], []
    for each in offered.judgments:
        if each.id in old.ids:
            notes.append(Note("skipped", each.id, "it is in the analysis already"))
        elif each.ecli in held:
            notes.append(Note("skipped", each.id, f"it is there already as {held[each.ecli]}"))
        else:
            new.append(each)
    return new, notes


def _warnings(corpus: Corpus, features: Features, rows: np.ndarray) -> list[Note]:
    ids = corpus.ids
    return [note for note in corpus.report if note.source in ids[rows]] + [
        Note("warning", ids[row], "its language is not the collection's, so its place is a guess")
        for row in rows[~features.native[rows]]
    ]


def _enlarged(old: Analysis, new: list[Judgment], offered: Corpus) -> tuple[Analysis, list[Note]]:
    """The old results as they are, with the newcomers after the judgments that were fitted."""
    parts = [(old.features, old.citations), extract(new, old.features.language)]
    results = {name: old.cache.get(step) for name, step in old.saved_steps().items()}
    results["features"] = Features.stack([features for features, _ in parts])
    results["citations"] = stack_citations(parts)
    corpus = Corpus.of([*old.corpus.judgments, *new])
    known = offered.subjects[offered.subjects["id"].isin(corpus.ids[len(old.corpus) :])]
    warnings = _warnings(corpus, results["features"], np.arange(len(old.corpus), len(corpus)))
    report = tuple(dict.fromkeys([*old.corpus.report, *offered.report, *warnings]))
    corpus = replace(corpus, subjects=pd.concat([old.corpus.subjects, known]), report=report)
    sources: dict[str, Any] = {name: lambda kept=kept: kept for name, kept in results.items()}
    return Analysis(corpus, old.settings, old.fitted, sources), warnings


def add(folder: str | PathLike[str], corpus: Corpus) -> Addition:
    """Add judgments to a saved analysis. Its points, memberships and edits stay as they are."""
    folder = Path(folder)
    read_manifest(folder)
    with store.writing(folder):
        analysis = store.load(folder)
        before = len(analysis.corpus)
        if corpus.fictional != analysis.corpus.fictional:
            raise MostaError("Real judgments and the fictional sample cannot share an analysis.")
        new, report = _newcomers(analysis.corpus, corpus)
        if new:
            analysis, warnings = _enlarged(analysis, new, corpus)
            report += warnings
            progress.report("Placing the new judgments")
            # Whatever can fail does so before the saved analysis is replaced.
            analysis.clusters(), analysis.layout()
            store.save(analysis, folder)
            # Opened again, it no longer holds every text in memory.
            analysis = store.load(folder)
    rows = np.arange(before, len(analysis.corpus))
    misfits = fits_none(analysis, rows)
    fitting = np.setdiff1d(rows, misfits)
    grown = [Growth(each, np.intersect1d(each.rows, fitting)) for each in analysis.clusters()]
    grown = sorted((each for each in grown if len(each.rows)), key=lambda each: -len(each.rows))
    return Addition(analysis, rows, grown, misfits, report)
