"""More like this segment."""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.corpus.blocks import Block
from mosta_core.issues import queries
from mosta_core.issues.index import feature_weights, segment_index
from mosta_core.issues.reading import Segment, read_segment
from mosta_core.issues.signals import PINPOINT, Signals, Vectors
from mosta_core.text.counts import Counts

# Below this score, a segment shares little with the query but the Court's idiom.
LEAST = 0.08
COLUMNS = [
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


class SimilarSegment(NamedTuple):
    segment: Segment
    score: float
    reason: str


def _shared(counts: Counts, span: slice, query: csr_matrix) -> list[str]:
    """The terms of some paragraphs that the query holds too, the heaviest first."""
    both = counts.matrix[span].multiply(query).tocoo()
    weights = pd.Series(both.data).groupby(both.col).sum().sort_values(ascending=False)
    return [counts.terms[column] for column in weights.index]


def _reason(signals: Signals, span: slice, query: Vectors) -> str:
    reasons, cited = [], []
    wording = _shared(signals.phrases, span, query.phrases) or _shared(
        signals.words, span, query.words
    )
    if wording:
        reasons.append(f"both speak of {', '.join(wording[:3])}")
    if provisions := _shared(signals.provisions, span, query.provisions):
        cited.append(path_name(provisions[0]))
    if cases := _shared(signals.cases, span, query.cases):
        cited.append(cases[0].replace(PINPOINT, ", paragraph "))
    if cited:
        reasons.append(f"both cite {' and '.join(cited)}")
    return "; ".join(reasons) or "a paragraph worded like this one cites it"


def _match(analysis: Analysis, query: Vectors, segment: int, score: float) -> SimilarSegment:
    segments = segment_index(analysis).segments
    signals, span = segments.signals, segments.span(segment)
    nearness = signals.words.matrix[span] @ query.words.T + signals.pairs[span] @ query.pairs.T
    found = read_segment(analysis, segment, nearness.toarray())
    return SimilarSegment(found, score, _reason(signals, span, query))


def nearest_segments(
    analysis: Analysis, asked: queries.Queries, count: int
) -> Iterator[list[SimilarSegment]]:
    """For each point, up to `count` segments, the best first."""
    index = segment_index(analysis)
    rows = np.full(len(asked.spans), asked.row)
    compare = index.comparer(asked.vectors, rows)
    for point in range(len(rows)):
        query = asked.vectors.map(itemgetter(point))
        scores = compare(point) @ feature_weights(analysis)
        best = np.argsort(-scores, kind="stable")[:count]
        best = best[scores[best] >= LEAST]
        yield [_match(analysis, query, segment, float(scores[segment])) for segment in best]


def like_paragraph(
    analysis: Analysis, row: int, block: Block, count: int = 10
) -> list[SimilarSegment]:
    """The segments of other judgments that are most like one block of a judgment."""
    return next(nearest_segments(analysis, queries.of_paragraph(analysis, row, block), count))


def similar_passages(analysis: Analysis, text: str, count: int = 10) -> pd.DataFrame:
    """The segments most like each point of a document, best first.

    `start` and `end` are the span of the segment's nearest paragraph, and `query_start` and
    `query_end` that of the document's point.
    """
    asked = queries.of_document(analysis, text)
    found = nearest_segments(analysis, asked, count)
    records = []
    for (start, end), matches in zip(asked.spans.to_numpy(), found, strict=True):
        for segment, score, reason in matches:
            records.append(
                {
                    "id": segment.judgment.id,
                    "score": round(score, 4),
                    "reason": reason,
                    "citation": segment.citation,
                    "speaker": segment.speaker.value,
                    "start": segment.key.start,
                    "end": segment.key.end,
                    "query_start": start,
                    "query_end": end,
                }
            )
    table = pd.DataFrame(records, columns=COLUMNS)
    return table.sort_values("score", ascending=False, kind="stable", ignore_index=True)
