"""For each point of a draft, the leading and the later authorities that it does not cite."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.checking.results import Check
from mosta_core.corpus.judgment import Judgment
from mosta_core.explore.cases import case_citations
from mosta_core.explore.citator import rank
from mosta_core.explore.register import Decision, decision
from mosta_core.issues.points import Point, points_of

PASSAGES_READ, SHOWN = 15, 4
# A case that only one of the nearest passages cites leads nothing.
LEAST_CITING = 2
SHORTEST_POINT = 12  # words


class Leading(NamedTuple):
    """`count` of the nearest passages' judgments cite it, most often at `paragraph`."""

    decision: Decision
    count_citing: int
    paragraph: int | None


class Later(NamedTuple):
    """A judgment that cites, at `start`, an authority of the point."""

    row: int
    start: int
    cites: Decision
    paragraphs: tuple[int, ...]


class Further(NamedTuple):
    point: Point
    leading: list[Leading]
    later: list[Later]


def _leading(analysis: Analysis, point: Point, cited: list[int]) -> list[Leading]:
    segments = [each.segment for each in point.segments]
    spans = pd.DataFrame(
        [(each.row, each.blocks[0].start, each.blocks[-1].end) for each in segments],
        columns=["row", "first", "last"],
        dtype=int,
    )
    lines = case_citations(analysis).merge(spans, on="row")
    is_within = lines["start"].between(lines["first"], lines["last"])
    lines = lines[is_within & ~lines["decision"].isin(cited) & (lines["document"] != "opinion")]
    found = []
    for index, count in (
        rank(lines, ["decision"])[["decision", "count"]].to_numpy()[:SHOWN].tolist()
    ):
        pins = lines.loc[lines["decision"] == index, "paragraphs"].explode().mode()
        if count >= LEAST_CITING:
            found.append(Leading(decision(analysis, index), count, next(iter(pins), None)))
    return found


def _later(analysis: Analysis, point: Point, own: list[Check], cited: list[int]) -> list[Later]:
    """Those that cite the very paragraph, or that cite the case and are near the point."""
    pins: dict[int, set[int]] = {}
    for each in own:
        if each.decision:
            pins.setdefault(each.decision.index, set()).update(each.paragraphs)
    lines = case_citations(analysis)
    lines = lines[lines["decision"].isin(pins) & ~lines["row"].isin(cited)]
    dates = analysis.corpus.table["date"].to_numpy()[lines["row"]]
    lines = lines.assign(date=dates).sort_values("date", ascending=False, kind="stable")
    near = {each.segment.row for each in point.segments}
    found: dict[int, Later] = {}
    for row, start, index, paragraphs in lines[
        ["row", "start", "decision", "paragraphs"]
    ].to_numpy():
        shared = tuple(sorted(pins[index].intersection(np.asarray(paragraphs).tolist())))
        if len(found) < SHOWN and (shared or row in near) and row not in found:
            found[row] = Later(row, start, decision(analysis, index), shared)
    return list(found.values())


def further_reading(analysis: Analysis, draft: Judgment, checks: list[Check]) -> list[Further]:
    """Footnotes are no points, but their citations count for the point that calls them."""
    body = draft.text[: draft.footnotes[0].block.start] if draft.footnotes else draft.text
    cited = [each.decision.index for each in checks if each.decision]
    found = []
    for point in points_of(analysis, body, PASSAGES_READ):
        is_heading = len(body[point.start : point.end].split()) < SHORTEST_POINT
        if is_heading and not point.segments:
            continue
        own = [each for each in checks if point.start <= (each.call or each.start) <= point.end]
        leading, later = _leading(analysis, point, cited), _later(analysis, point, own, cited)
        found.append(Further(point._replace(segments=point.segments[:SHOWN]), leading, later))
    return found
