"""Segments as a lawyer reads and cites them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.blocks import Block
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.speakers import Speaker
from mosta_core.explore.register import Decision, decision
from mosta_core.issues.index import segment_index


def paragraph_range(numbers: Iterable[str]) -> str:
    """ "paragraphs 23 to 25 and 28", which leaves out what a party says in between."""
    runs: list[list[str]] = []
    for number in filter(None, numbers):
        last = runs[-1][-1] if runs else ""
        if last.isdecimal() and number == str(int(last) + 1):
            runs[-1].append(number)
        else:
            runs.append([number])
    parts = []
    for run in runs:
        parts += run if len(run) < 3 else [f"{run[0]} to {run[-1]}"]
    if not parts:
        return ""
    if len(parts) > 1:
        return f"paragraphs {', '.join(parts[:-1])} and {parts[-1]}"
    return f"paragraph {parts[0]}" if len(runs[0]) == 1 else f"paragraphs {parts[0]}"


@dataclass(frozen=True)
class Segment:
    """`key` is the paragraph to read first: the nearest to what was asked."""

    row: int
    judgment: Judgment
    decision: Decision
    blocks: Sequence[Block]
    key: Block
    speaker: Speaker

    @property
    def place(self) -> str:
        return paragraph_range(block.number for block in self.blocks)

    @property
    def citation(self) -> str:
        return self.decision.citation(self.place)


def read_segment(analysis: Analysis, segment: int, nearness: np.ndarray) -> Segment:
    """`nearness` has a value for each of the segment's paragraphs."""
    segments = segment_index(analysis).segments
    paragraphs = segments.paragraphs.iloc[segments.span(segment)]
    columns = (paragraphs[name].tolist() for name in ("start", "end", "number"))
    blocks = [Block("paragraph", *values) for values in zip(*columns, strict=True)]
    row = int(segments.rows[segment])
    key, speaker = blocks[int(nearness.argmax())], Speaker(paragraphs["speaker"].iloc[0])
    return Segment(
        row, analysis.corpus.judgments[row], decision(analysis, row), blocks, key, speaker
    )
