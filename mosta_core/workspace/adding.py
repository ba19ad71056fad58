"""Place new judgments on an existing map, without moving the old."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from sys import byteorder
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis import store
from mosta_core.analysis.blocks import block_table
from mosta_core.analysis.derived import Derived
from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Cluster
from mosta_core.corpus.corpus import Corpus, Note
from mosta_core.corpus.identity import digest, is_copy, spare_id
from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError
from mosta_core.explore.findings import findings
from mosta_core.fitting.features import Features, extract, stack_citations
from mosta_core.profiles.novelty import fits_none
from mosta_core.runtime import memory, progress
from mosta_core.search.index import word_index
from mosta_core.search.paragraphs import passage_table
from mosta_core.storage.acts import write_acts
from mosta_core.storage.manifest import read_manifest

MISFITS = "They are shown with the nearest one; a new fit may give them a cluster of their own."

# What has been read of each judgment on its own is not read again.
EXTENDED: tuple[Derived[Any], ...] = (block_table, findings, word_index, passage_table)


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


def _references(table: pd.DataFrame) -> dict[str, list[int]]:
    """The rows under each id, ECLI and case number."""
    rows = defaultdict(list)
    columns = (table["id"], table["ecli"], table["case_numbers"])
    for row, (id_, ecli, cases) in enumerate(zip(*columns, strict=True)):
        for reference in filter(None, (id_, ecli, *cases)):
            rows[reference].append(row)
    return rows


def _newcomers(analysis: Analysis, offered: Corpus) -> tuple[Corpus, list[Note]]:
    """The judgments to add, under ids that are free, and a note for each that is not as offered."""
    old, references = analysis.corpus, _references(analysis.corpus.table)
    holder = {text: id_ for id_, text in reversed(analysis.digests.items())}
    taken = {*old.ids, *offered.ids}
    known = offered.subjects.groupby("id")["subject"].agg(list)
    new, subjects, notes = [], {}, []
    for each in offered.judgments:
        keys = (each.id, each.ecli, *each.case_numbers)
        rows = dict.fromkeys(row for key in keys for row in references.get(key, ()))
        copies = (old.ids[row] for row in rows if is_copy(each, old.judgments[row]))
        if held := next(copies, None) or holder.get(int.from_bytes(digest(each.text), byteorder)):
            where = "in the analysis already" if held == each.id else f"there already as {held}"
            notes.append(Note("skipped", each.id, f"it is {where}"))
            continue
        id_ = each.id
        if id_ in old.ids:
            taken.add(id_ := spare_id(each.id, taken))
            notes.append(Note("warning", each.id, f"another text has its id, so it is now {id_}"))
        new.append(replace(each, id=id_))
        subjects[id_] = known.get(each.id, ())
    return Corpus.of(new, subjects, offered.report), notes


class _Joined(Sequence[Judgment]):
    """The old texts stay on disk until they are read."""

    def __init__(self, old: Sequence[Judgment], new: Sequence[Judgment]) -> None:
        self._old, self._new = old, new

    def __len__(self) -> int:
        return len(self._old) + len(self._new)

    def __getitem__(self, at: Any) -> Any:
        rows = range(len(self))[at]
        if isinstance(rows, range):
            return [self[row] for row in rows]
        return self._old[rows] if rows < len(self._old) else self._new[rows - len(self._old)]


def _warnings(new: Corpus, features: Features) -> list[Note]:
    reason = "its language is not the collection's, so its place is a guess"
    return [*new.report, *(Note("warning", id_, reason) for id_ in new.ids[~features.native])]


def _enlarged(old: Analysis, new: Corpus) -> tuple[Analysis, list[Note]]:
    """The old results as they are, with the newcomers after the judgments that were fitted."""
    parts = [(old.features, old.citations), extract(new.judgments, old.language)]
    features = Features.stack([features for features, _ in parts])
    warnings = _warnings(Corpus.of(new.judgments), parts[1][0])
    report = tuple(dict.fromkeys([*old.corpus.report, *new.report, *warnings]))
    corpus = Corpus(
        _Joined(old.corpus.judgments, new.judgments),
        pd.concat([old.corpus.table, new.table], ignore_index=True),
        pd.concat([old.corpus.subjects, new.subjects]),
        report,
    )
    return old.with_corpus(corpus, features, stack_citations(parts)), warnings


def add(folder: str | PathLike[str], corpus: Corpus) -> Addition:
    """Add judgments to a saved analysis. Its points, memberships and edits stay as they are."""
    folder = Path(folder)
    read_manifest(folder)
    with store.writing(folder):
        analysis = store.load(folder)
        before = len(analysis.corpus)
        if corpus.fictional != analysis.corpus.fictional:
            raise MostaError("Real judgments and the fictional sample cannot share an analysis.")
        write_acts(folder, corpus.acts)
        new, report = _newcomers(analysis, corpus)
        if len(new):
            made = {each: each(analysis) for each in EXTENDED if each.ready(analysis)}
            analysis, warnings = _enlarged(analysis, new)
            report += warnings
            memory.release()
            progress.report("Placing the new judgments")
            # Whatever can fail does so before the saved analysis is replaced.
            analysis.clusters(), analysis.layout()
            store.save(analysis, folder, added=new.ids.tolist())
            # Opened again, it reads its texts from the files just written.
            analysis = store.load(folder)
            memory.release()
            # The addition stands even if this fails, since first use would make them anew.
            with suppress(MostaError):
                for each, result in made.items():
                    each.carry_over(analysis, result, before)
    rows = np.arange(before, len(analysis.corpus))
    misfits = fits_none(analysis, rows)
    fitting = np.setdiff1d(rows, misfits)
    grown = [Growth(each, np.intersect1d(each.rows, fitting)) for each in analysis.clusters()]
    grown = sorted((each for each in grown if len(each.rows)), key=lambda each: -len(each.rows))
    return Addition(analysis, rows, grown, misfits, report)
