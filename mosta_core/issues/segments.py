"""Documents cut into segments, with the signals of each paragraph."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.analysis.blocks import map_with_speakers
from mosta_core.analysis.model import Analysis
from mosta_core.citations.batches import Batch
from mosta_core.corpus.blocks import positions
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.speakers import Speaker
from mosta_core.issues.cutting import reasoning, segment_starts, units
from mosta_core.issues.signals import BySignal, Signals
from mosta_core.runtime import memory
from mosta_core.text.counts import grouping

Chooser = Callable[[Judgment], list[Speaker | None]]
CITED = ["row", "start", "kind", "path", "canonical", "incidental", "paragraphs"]
COLUMNS = {
    **dict.fromkeys(("row", "block", "start", "end"), "int32"),
    **dict.fromkeys(("number", "heading", "speaker"), "str"),
}


@dataclass(frozen=True, eq=False)
class Segments:
    """`paragraphs` has COLUMNS, in order of the texts, and `opens` where a segment starts."""

    paragraphs: pd.DataFrame
    signals: Signals

    def __len__(self) -> int:
        return len(self.bounds) - 1

    @cached_property
    def of_paragraph(self) -> np.ndarray:
        return self.paragraphs["opens"].to_numpy().cumsum() - 1

    @cached_property
    def bounds(self) -> np.ndarray:
        """Segment s is the paragraphs from bounds[s] up to bounds[s + 1]."""
        return np.r_[np.flatnonzero(self.paragraphs["opens"]), len(self.paragraphs)]

    @cached_property
    def openings(self) -> pd.DataFrame:
        """The first paragraph of each segment."""
        return self.paragraphs.iloc[self.bounds[:-1]]

    @cached_property
    def rows(self) -> np.ndarray:
        """The judgment of each segment."""
        return self.openings["row"].to_numpy()

    @cached_property
    def summing(self) -> csr_matrix:
        """Multiply by this to go from paragraphs to segments."""
        return grouping(self.of_paragraph, len(self))

    def span(self, segment: int) -> slice:
        return slice(self.bounds[segment], self.bounds[segment + 1])

    def of_judgment(self, row: int) -> range:
        return range(*np.searchsorted(self.rows, [row, row + 1]))


def _by_paragraph(citations: pd.DataFrame, paragraphs: pd.DataFrame) -> pd.DataFrame:
    """The citations inside the paragraphs, each with its paragraph's position as its `row`."""
    cited, rows = positions(citations["row"], citations["start"]), paragraphs["row"]
    after = np.searchsorted(positions(rows, paragraphs["end"]), cited, "right")
    inside = np.searchsorted(positions(rows, paragraphs["start"]), cited, "right") > after
    return citations.assign(row=after)[inside]


def cut_batch(batch: Batch, language: str, choose: Chooser = reasoning) -> Segments:
    records, texts, cues = [], [], []
    for row, document in enumerate(batch.judgments, batch.first):
        voices = choose(document)
        for at, cue, heading in units(document, voices):
            block = document.blocks[at]
            records.append((row, at, block.start, block.end, block.number, heading, voices[at]))
            texts.append(document.quote(block))
            cues.append(cue)
    paragraphs = pd.DataFrame(records, columns=list(COLUMNS)).astype(COLUMNS)
    signals = Signals.read(texts, _by_paragraph(batch.citations, paragraphs), language)
    opens = segment_starts(signals.matrices, paragraphs["row"].to_numpy(), np.array(cues))
    return Segments(paragraphs.assign(opens=opens), signals)


def _cut_and_packed(batch: Batch, language: str) -> tuple[pd.DataFrame, BySignal[Any]]:
    found = cut_batch(batch, language)
    return found.paragraphs, found.signals.packed()


def cut(analysis: Analysis) -> Segments:
    """The segments of a corpus, with signals as TF-IDF vectors."""
    work = partial(_cut_and_packed, language=analysis.language)
    parts = map_with_speakers(work, analysis, "Finding points of law", analysis.citations[CITED])
    paragraphs = pd.concat([paragraphs for paragraphs, _ in parts], ignore_index=True)
    packed = [signals for _, signals in parts]
    del parts
    signals = Signals.stack(packed)
    memory.trim()
    signals.weigh()
    return Segments(paragraphs, signals)
