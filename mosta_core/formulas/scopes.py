"""The formulas of a small collection, or of some judgments of a large one."""

from typing import NamedTuple

import numpy as np

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.explore.register import register
from mosta_core.formulas.grouping import group
from mosta_core.formulas.index import (
    SentenceIndex,
    index_of_rows,
    paragraphs_credited,
    sentence_index,
)
from mosta_core.runtime import progress
from mosta_core.runtime.cache import cached

LARGEST_WHOLE = 10_000
OTHERS = 400


class Scope(NamedTuple):
    """The `rows` that are read, as the bytes of an array so that they can be a key. None is all.

    They are a `sample` if they leave out some of the judgments that were asked about.
    """

    rows: bytes | None = None
    sample: bool = False


def scope_of(analysis: Analysis, rows: np.ndarray, others: int = OTHERS) -> Scope:
    """What is read to learn the formulas of some judgments: in a small collection, everything.

    In a large one it is they, or an even sample of very many, and an even sample of `others` that
    shows what any judgment says.
    """
    size = len(analysis.corpus)
    if size <= LARGEST_WHOLE:
        return Scope()
    own = rows if len(rows) <= LARGEST_WHOLE else rows[:: 1 + 2 * len(rows) // LARGEST_WHOLE]
    read = np.union1d(own, np.linspace(0, size - 1, others).astype(int))
    return Scope(read.astype(np.int32).tobytes(), len(own) < len(rows))


@cached
def _index_of_some(analysis: Analysis, rows: bytes) -> SentenceIndex:
    return index_of_rows(analysis, np.frombuffer(rows, np.int32))


def index_of(analysis: Analysis, scope: Scope) -> SentenceIndex:
    return sentence_index(analysis) if scope.rows is None else _index_of_some(analysis, scope.rows)


@derived("formulas-3", built_from=[sentence_index, register])
def formulas(analysis: Analysis, scope: Scope) -> np.ndarray:
    """For each sentence of the scope's index, the central sentence of its formula, or -1."""
    found = index_of(analysis, scope)
    progress.report("Finding the sentences that recur")
    return group(
        found.words,
        found.bounds,
        found.vectors(np.arange(len(found.sentences))),
        paragraphs_credited(analysis, found.sentences),
        # A copy of a judgment repeats nothing.
        analysis.originals[found.sentences["row"]],
        ~found.sentences["procedural"].to_numpy(),
    )
