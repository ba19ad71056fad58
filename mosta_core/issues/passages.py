"""Documents cut into passages, with the signals of each paragraph."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.corpus.judgment import Judgment
from mosta_core.explore.speakers import Speaker
from mosta_core.issues.segments import passage_starts, reasoning, units
from mosta_core.issues.signals import Signals, grouping
from mosta_core.parallel import map_batches

Chooser = Callable[[Judgment], list[Speaker | None]]
COLUMNS = {
    **dict.fromkeys(("row", "block", "start", "end"), "int32"),
    **dict.fromkeys(("number", "heading", "speaker"), "str"),
}


@dataclass(frozen=True, eq=False)
class Passages:
    """`paragraphs` has COLUMNS, in order of the texts, and `opens` where a passage starts."""

    paragraphs: pd.DataFrame
    signals: Signals

    def __len__(self) -> int:
        return len(self.bounds) - 1

    @cached_property
    def of_paragraph(self) -> np.ndarray:
        return self.paragraphs["opens"].to_numpy().cumsum() - 1

    @cached_property
    def bounds(self) -> np.ndarray:
        """Passage p is the paragraphs from bounds[p] up to bounds[p + 1]."""
        return np.r_[np.flatnonzero(self.paragraphs["opens"]), len(self.paragraphs)]

    @cached_property
    def openings(self) -> pd.DataFrame:
        """The first paragraph of each passage."""
        return self.paragraphs.iloc[self.bounds[:-1]]

    @cached_property
    def rows(self) -> np.ndarray:
        """The judgment of each passage."""
        return self.openings["row"].to_numpy()

    @cached_property
    def summing(self) -> csr_matrix:
        """Multiply by this to go from paragraphs to passages."""
        return grouping(self.of_paragraph, len(self))

    def span(self, passage: int) -> slice:
        return slice(self.bounds[passage], self.bounds[passage + 1])

    def of_judgment(self, row: int) -> range:
        return range(*np.searchsorted(self.rows, [row, row + 1]))


def _by_paragraph(citations: pd.DataFrame, paragraphs: pd.DataFrame) -> pd.DataFrame:
    """The citations inside the paragraphs, each with its paragraph's position as its `row`."""

    def position(table: pd.DataFrame, offset: str) -> np.ndarray:
        return table["row"].to_numpy(np.int64) << 32 | table[offset].to_numpy(np.int64)

    cited = position(citations, "start")
    after = np.searchsorted(position(paragraphs, "end"), cited, "right")
    inside = np.searchsorted(position(paragraphs, "start"), cited, "right") > after
    return citations.assign(row=after)[inside]


def cut_batch(
    documents: Sequence[Judgment],
    citations: pd.DataFrame,
    language: str,
    choose: Chooser = reasoning,
    first_row: int = 0,
) -> Passages:
    records, texts, cues = [], [], []
    for row, document in enumerate(documents, first_row):
        voices = choose(document)
        for at, cue, heading in units(document, voices):
            block = document.blocks[at]
            records.append((row, at, block.start, block.end, block.number, heading, voices[at]))
            texts.append(document.quote(block))
            cues.append(cue)
    paragraphs = pd.DataFrame(records, columns=list(COLUMNS)).astype(COLUMNS)
    signals = Signals.read(texts, _by_paragraph(citations, paragraphs), language)
    opens = passage_starts(signals.matrices, paragraphs["row"].to_numpy(), np.array(cues))
    return Passages(paragraphs.assign(opens=opens), signals)


@dataclass(frozen=True)
class _Batches:
    """Slices of judgments with their citations, so that the texts are never all in memory."""

    judgments: Sequence[Judgment]
    citations: pd.DataFrame

    def __len__(self) -> int:
        return len(self.judgments)

    def __getitem__(self, rows: slice) -> tuple[Sequence[Judgment], pd.DataFrame, int]:
        first, last = np.searchsorted(self.citations["row"], [rows.start, rows.stop])
        return self.judgments[rows], self.citations.iloc[first:last], rows.start


def _cut(batch: Any, language: str) -> Passages:
    judgments, citations, first_row = batch
    return cut_batch(judgments, citations, language, first_row=first_row)


def cut(judgments: Sequence[Judgment], citations: pd.DataFrame, language: str) -> Passages:
    """The passages of a corpus, with signals as TF-IDF vectors."""
    batches: Any = _Batches(judgments, citations)
    parts = map_batches(partial(_cut, language=language), batches, "Finding points of law")
    paragraphs = pd.concat([part.paragraphs for part in parts], ignore_index=True)
    return Passages(paragraphs, Signals.stack([part.signals for part in parts]).weighed())
