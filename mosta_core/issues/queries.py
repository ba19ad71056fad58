"""Any text as segments that can be compared with those of an analysis."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix, diags

from mosta_core.analysis.model import Analysis
from mosta_core.citations.batches import Batch
from mosta_core.citations.table import citation_table, of_rows
from mosta_core.corpus.blocks import Block
from mosta_core.corpus.judgment import Judgment
from mosta_core.corpus.limits import check_draft
from mosta_core.discourse.speakers import Speaker
from mosta_core.errors import MostaError
from mosta_core.issues.cutting import reasoning
from mosta_core.issues.index import segment_index
from mosta_core.issues.segments import Segments, cut_batch
from mosta_core.text.counts import row_lengths


@dataclass(frozen=True, eq=False)
class Queries:
    """One line of `spans` (start, end), and one row of each of `vectors`, for each segment.

    `row` is the judgment that they are from, or -1.
    """

    spans: pd.DataFrame
    vectors: list[csr_matrix]
    row: int


def _placed(analysis: Analysis, cut: Segments, row: int) -> Queries:
    placed = segment_index(analysis).segments.signals.place(cut.signals)
    spans = cut.paragraphs.groupby(cut.of_paragraph).agg({"start": "min", "end": "max"})
    sums = (cut.summing @ matrix for matrix in placed)
    return Queries(spans, [diags(1 / np.maximum(row_lengths(m), 1)) @ m for m in sums], row)


def _paragraphs(document: Judgment) -> list[Speaker | None]:
    """A judgment's reasoning; all of an act or a brief, which rules nothing."""
    if any(block.kind == "operative" for block in document.blocks):
        return reasoning(document)
    return [Speaker.UNKNOWN] * len(document.blocks)


def of_document(analysis: Analysis, text: str) -> Queries:
    """A draft, a brief, an act or another judgment, cut into its points."""
    check_draft(text)
    language = analysis.features.language
    document = Judgment("document", text, language=language)
    if not any(block.kind == "paragraph" for block in document.blocks):
        document = replace(document, markup=(Block("paragraph", 0, len(text)),))
    cut = cut_batch(Batch([document], citation_table([document])), language, _paragraphs)
    queries = _placed(analysis, cut, -1)
    if not queries.vectors[0].nnz:
        raise MostaError("The document shares no word with the reasoning of these judgments.")
    return queries


def of_paragraph(analysis: Analysis, row: int, block: Block) -> Queries:
    """One block of a judgment of the analysis, whoever speaks in it."""
    alone = replace(analysis.corpus.judgments[row], markup=(block._replace(kind="paragraph"),))
    citations = of_rows(analysis.citations, row, row + 1)
    cut = cut_batch(Batch([alone], citations, row), analysis.features.language, _paragraphs)
    return _placed(analysis, cut, row)
