"""Any text as points that can be compared with the segments of an analysis."""

import re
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
from mosta_core.issues.clustering import keys_of
from mosta_core.issues.cutting import reasoning
from mosta_core.issues.index import segment_index
from mosta_core.issues.segments import Segments, cut_batch
from mosta_core.issues.signals import Vectors
from mosta_core.text.counts import grouping, row_lengths

# A paragraph of a draft continues the point of the one before it from this cosine up.
SAME_POINT = 0.2
MOST_POINTS = 200
# A paragraph with fewer words, such as a heading, belongs to the point that follows it.
FEWEST_WORDS = 3
# A draft's paragraph ends where a line ends a sentence, or before a blank line or a list's item.
_FULL_STOP = r"[.?!][’”»\"')\]\d]*(?=[^\S\n]*\n)"
_BREAK = r"(?=\n[^\S\n]*(?:\n|(?:\d+[.)]|[-–•*])[^\S\n]+[A-Z]))"
PARAGRAPH = re.compile(rf"\S.*?(?:{_FULL_STOP}|{_BREAK}|\Z)", re.DOTALL)


@dataclass(frozen=True, eq=False)
class Queries:
    """One line of `spans` (start, end), and one row of each of `vectors`, for each point.

    `paragraphs` are the vectors that these sum up, and `point_of_paragraph` says into which.
    `row` is the judgment that they are from, or -1.
    """

    spans: pd.DataFrame
    vectors: Vectors
    paragraphs: Vectors
    point_of_paragraph: np.ndarray
    row: int


def _is_decision(document: Judgment) -> bool:
    return bool(document.operative)


def _paragraphs(document: Judgment) -> list[Speaker | None]:
    """A judgment's reasoning; all of an act or a brief, which rules nothing."""
    if _is_decision(document):
        return reasoning(document)
    return [Speaker.UNKNOWN] * len(document.blocks)


def _draft_points(paragraphs: Vectors) -> np.ndarray:
    """The point of each paragraph. A draft lacks the Court's signposts, and its points are short.

    Only neighbours are compared, so that a point is cut the same whatever else the draft holds.
    """
    keys = keys_of(paragraphs)
    links = keys[1:].multiply(keys[:-1]).sum(1).A1
    links[paragraphs.words.getnnz(1)[:-1] < FEWEST_WORDS] = 1
    weakest = np.argsort(links, kind="stable")[: MOST_POINTS - 1]
    opens = np.zeros(keys.shape[0], bool)
    opens[1 + weakest[links[weakest] < SAME_POINT]] = True
    return opens.cumsum()


def _queries(cut: Segments, paragraphs: Vectors, points: np.ndarray, row: int) -> Queries:
    spans = cut.paragraphs.groupby(points).agg({"start": "min", "end": "max"})
    summing = grouping(points, len(spans))

    def of_points(matrix: csr_matrix) -> csr_matrix:
        sums = summing @ matrix
        return diags(1 / np.maximum(row_lengths(sums), 1)) @ sums

    return Queries(spans, paragraphs.map(of_points), paragraphs, points, row)


def of_document(analysis: Analysis, text: str) -> Queries:
    """A draft, a brief, an act or another judgment, cut into its points."""
    check_draft(text)
    language = analysis.language
    document = Judgment("document", text, language=language)
    if not _is_decision(document):
        blocks = (Block("paragraph", *match.span()) for match in PARAGRAPH.finditer(text))
        document = replace(document, markup=tuple(blocks))
    cut = cut_batch(Batch([document], citation_table([document])), language, _paragraphs)
    paragraphs = segment_index(analysis).segments.signals.place(cut.signals)
    if not paragraphs.words.nnz:
        raise MostaError("The document shares no word with the reasoning of these judgments.")
    points = cut.of_paragraph if _is_decision(document) else _draft_points(paragraphs)
    return _queries(cut, paragraphs, points, -1)


def of_paragraph(analysis: Analysis, row: int, block: Block) -> Queries:
    """One block of a judgment of the analysis, whoever speaks in it."""
    alone = replace(analysis.corpus.judgments[row], markup=(block._replace(kind="paragraph"),))
    citations = of_rows(analysis.citations, row, row + 1)
    cut = cut_batch(Batch([alone], citations, row), analysis.language, _paragraphs)
    paragraphs = segment_index(analysis).segments.signals.place(cut.signals)
    return _queries(cut, paragraphs, cut.of_paragraph, row)
