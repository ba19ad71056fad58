"""The points of a draft, each with the segments and issues that are nearest to it."""

from typing import NamedTuple

from mosta_core.analysis.model import Analysis
from mosta_core.issues import queries
from mosta_core.issues.browse import nearest_issues
from mosta_core.issues.similar import SimilarSegment, nearest_segments


class NearIssue(NamedTuple):
    id: str
    name: str
    score: float


class Point(NamedTuple):
    """`start` and `end` index the draft. Both lists have the nearest first, and may be empty."""

    start: int
    end: int
    segments: list[SimilarSegment]
    issues: list[NearIssue]


def points_of(analysis: Analysis, text: str, count: int = 5) -> list[Point]:
    """In order of the text, each with up to `count` segments."""
    asked = queries.of_document(analysis, text)
    issues: list[list[NearIssue]] = [[] for _ in range(len(asked.spans))]
    for line in nearest_issues(analysis, asked).to_dict("records"):
        issues[line["point"]].append(NearIssue(line["issue"], line["name"], line["score"]))
    spans = asked.spans.to_numpy().tolist()
    segments = nearest_segments(analysis, asked, count)
    return [
        Point(start, end, own_segments, own_issues)
        for (start, end), own_segments, own_issues in zip(spans, segments, issues, strict=True)
    ]
