"""Take judgments out of a saved analysis. The notes on them are kept."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

import numpy as np

from mosta_core.analysis import store
from mosta_core.analysis.fitting import analyse
from mosta_core.analysis.model import Analysis
from mosta_core.citations.table import of_some_rows
from mosta_core.corpus.corpus import Corpus
from mosta_core.curation.matching import rows_of
from mosta_core.errors import MostaError
from mosta_core.storage.manifest import read_manifest


def _part(corpus: Corpus, rows: np.ndarray) -> Corpus:
    part = Corpus.of(corpus.judgments[row] for row in rows)
    gone = set(corpus.ids.difference(part.ids))
    return replace(
        part,
        subjects=corpus.subjects[~corpus.subjects["id"].isin(gone)],
        report=tuple(note for note in corpus.report if note.source not in gone),
    )


def _without_added(old: Analysis, rows: np.ndarray) -> Analysis:
    citations = of_some_rows(old.citations, rows)
    return old.with_corpus(_part(old.corpus, rows), old.features.take(rows), citations)


def remove(folder: str | PathLike[str], ids: Sequence[str]) -> Analysis:
    """Removing added judgments moves no other. If the fit saw any of them, it is done again."""
    folder = Path(folder)
    read_manifest(folder)
    with store.writing(folder):
        old = store.load(folder)
        if not ids:
            raise MostaError("Choose at least one judgment.")
        if unknown := [id_ for id_ in ids if id_ not in old.corpus.ids]:
            raise MostaError(f"There is no judgment {unknown[0]!r} in this analysis.")
        leaving = old.corpus.ids.isin(ids)
        rows, settings = np.flatnonzero(~leaving), old.settings
        if len(rows) < 2:
            raise MostaError("An analysis needs two judgments. Delete the whole analysis instead.")
        if leaving[: old.fitted].any():
            fewer = replace(settings, k=min(settings.k, len(rows)))
            new = analyse(_part(old.corpus, rows), **vars(fewer))
        else:
            new = _without_added(old, rows)
        store.save(new, folder, force=True)
        return store.load(folder)


def last_addition(analysis: Analysis) -> list[str]:
    """The ids that the latest `add` brought, as far as they are still held."""
    if analysis.history.additions:
        return analysis.history.additions[-1]
    return analysis.corpus.ids[analysis.fitted :].tolist()


def last_added_rows(analysis: Analysis) -> np.ndarray:
    return rows_of(analysis.corpus.ids, last_addition(analysis))


def undo_addition(folder: str | PathLike[str]) -> list[str]:
    """Remove what the latest `add` brought, and return those ids."""
    read_manifest(Path(folder))
    with store.writing(Path(folder)):
        if not (ids := last_addition(store.load(folder))):
            raise MostaError("Nothing has been added to this analysis.")
        remove(folder, ids)
    return ids
