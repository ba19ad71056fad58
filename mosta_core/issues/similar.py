"""More like this segment."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.corpus.blocks import Block
from mosta_core.issues import queries
from mosta_core.issues.index import segment_index
from mosta_core.issues.reading import Segment, read_segment
from mosta_core.issues.signals import PINPOINT
from mosta_core.text.counts import Counts

# Below this, segments share little but the Court's idiom.
LEAST = 0.08


class SimilarSegment(NamedTuple):
    segment: Segment
    score: float
    reason: str


def _shared(counts: Counts, span: slice, query: csr_matrix) -> list[str]:
    """The terms of some paragraphs that the query holds too, the heaviest first."""
    both = counts.matrix[span].multiply(query).tocoo()
    weights = pd.Series(both.data).groupby(both.col).sum().sort_values(ascending=False)
    return [counts.terms[column] for column in weights.index]


def _match(
    analysis: Analysis, query: list[csr_matrix], segment: int, score: float
) -> SimilarSegment:
    segments = segment_index(analysis).segments
    signals, span = segments.signals, segments.span(segment)
    words, pairs, phrases, provisions, cases = query
    nearness = signals.words.matrix[span] @ words.T + signals.pairs[span] @ pairs.T
    wording = _shared(signals.phrases, span, phrases) or _shared(signals.words, span, words)
    cited = [
        *(path_name(path) for path in _shared(signals.provisions, span, provisions)[:1]),
        *(
            case.replace(PINPOINT, ", paragraph ")
            for case in _shared(signals.cases, span, cases)[:1]
        ),
    ]
    reasons = [f"both speak of {', '.join(wording[:3])}"] * bool(wording)
    reasons += [f"both cite {' and '.join(cited)}"] * bool(cited)
    reason = "; ".join(reasons) or "a paragraph worded like this one cites it"
    return SimilarSegment(read_segment(analysis, segment, nearness.toarray()), score, reason)


def _matches(
    analysis: Analysis, asked: queries.Queries, count: int
) -> Iterator[list[SimilarSegment]]:
    index = segment_index(analysis)
    rows = np.full(len(asked.spans), asked.row)
    for at, features in enumerate(index.compare(asked.vectors, rows)):
        scores, query = features @ index.weights, [vectors[at] for vectors in asked.vectors]
        best = np.argsort(-scores, kind="stable")[:count]
        yield [_match(analysis, query, p, float(scores[p])) for p in best if scores[p] >= LEAST]


def like_paragraph(
    analysis: Analysis, row: int, block: Block, count: int = 10
) -> list[SimilarSegment]:
    """The segments of other judgments that are most like one block of a judgment."""
    return next(_matches(analysis, queries.of_paragraph(analysis, row, block), count))


def similar_passages(analysis: Analysis, text: str, count: int = 10) -> pd.DataFrame:
    """The segments most like each point of a document, best first.

    `start` and `end` are the span of the segment's nearest paragraph, and `query_start` and
    `query_end` that of the document's point.
    """
    asked = queries.of_document(analysis, text)
    found = zip(asked.spans.to_numpy(), _matches(analysis, asked, count), strict=True)
    records = [
        (
            p.judgment.id,
            round(score, 4),
            reason,
            p.citation,
            p.speaker.value,
            p.key.start,
            p.key.end,
            *span,
        )
        for span, matches in found
        for p, score, reason in matches
    ]
    columns = [
        "id",
        "score",
        "reason",
        "citation",
        "speaker",
        "start",
        "end",
        "query_start",
        "query_end",
    ]
    table = pd.DataFrame(records, columns=columns)
    return table.sort_values("score", ascending=False, kind="stable", ignore_index=True)
