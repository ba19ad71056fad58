"""The opening of a report: what it covers, and how the case law is laid out."""

from collections.abc import Iterator

import numpy as np

from mosta_core import curation
from mosta_core.citations.names import path_name
from mosta_core.clustering.clusters import Cluster, other_rows, shared_rows
from mosta_core.clustering.labels import telling
from mosta_core.corpus.judgment import FICTION_NOTICE
from mosta_core.explore import missing
from mosta_core.export.report import pictures
from mosta_core.export.report.document import Heading, Paragraph, Part, Picture, Run, Table, Text
from mosta_core.export.report.scope import Scope
from mosta_core.profiles import profile
from mosta_core.profiles.overlaps import Crossing, crossings, lines_holding
from mosta_core.profiles.structure import around, outline

MOST_CROSSINGS = 8
MOST_NUMBERED = 40
FEWEST_YEARS = 3


def _extent(scope: Scope) -> str:
    size, period = len(scope.rows), profile.period(scope.analysis, scope.rows)
    sentence = f"This report covers {size:,} judgment{'s' * (size > 1)}"
    sentence += f" of {period}" if period else ""
    if scope.whole:
        return f"{sentence}: the whole collection."
    if scope.provisions:
        cited = " or ".join(map(path_name, scope.provisions))
        return f"{sentence}: those in the collection that cite {cited}."
    if scope.cluster and (above := around(scope.clusters, scope.cluster)):
        return f"{sentence}: a line of case law within “{above[-1].name}”."
    return f"{sentence}."


def coverage(scope: Scope) -> Iterator[Part]:
    analysis = scope.analysis
    if analysis.corpus.fictional:
        yield Paragraph(FICTION_NOTICE, "notice")
    yield Paragraph(_extent(scope))
    if not scope.whole and (phrases := telling(analysis.features.phrases, scope.rows, 6)):
        yield Paragraph(f"Their themes: {'; '.join(phrase for phrase, _ in phrases)}.")
    if scope.cluster and (described := scope.description(scope.cluster)):
        yield Paragraph([Run("Analyst’s note: ", "strong"), described], "note")
    if scope.cluster in curation.kept(scope.clusters):
        yield Paragraph(curation.status(scope.cluster), "notice")
    yield Paragraph(
        f"{missing.coverage(analysis)} The judgments were grouped by machine, by their wording and"
        " by the provisions that they cite.",
        "quiet",
    )


def _line(scope: Scope, number: int, line: Cluster) -> Iterator[list[Text]]:
    """Rows of the table: one for a line, and one for each narrower line inside it."""
    for cluster, depth in [(line, -1), *outline(scope.clusters, line.id)]:
        if not len(rows := shared_rows(cluster.rows, scope.rows)):
            continue
        name = Run(cluster.name, "strong") if depth < 0 else Run("– " * (depth + 1) + cluster.name)
        remarks = filter(None, (scope.description(cluster), curation.status(cluster)))
        first = profile.read_first(scope.analysis, rows, scope.clusters.lam)[:1]
        yield [
            str(number) if depth < 0 else "",
            [name, *(Run(f"\n{each}", "quiet") for each in remarks)],
            f"{len(rows):,}",
            [scope.name(row) for row, _ in first],
        ]


def lines(scope: Scope) -> Iterator[Part]:
    found = [each for each, _ in lines_holding(scope.clusters, scope.rows, scope.cluster)]
    groups = [shared_rows(each.rows, scope.rows) for each in found[:MOST_NUMBERED]]
    yield Heading("Lines of case law" if found else "Place in the collection")
    caption = "Each point is a judgment; those that lie close together are alike."
    if not scope.whole:
        caption += " Pale grey points are the rest of the collection."
    if found:
        caption += " The numbers are those of the table, where lines may overlap."
    points = scope.analysis.layout(scope.clusters.lam)
    yield Picture(pictures.map_picture(points, scope.rows, groups), caption)
    if found:
        yield Table(
            {"No": 0.06, "Line": 0.46, "Judgments": 0.15, "Start with": 0.33},
            [row for at, each in enumerate(found, start=1) for row in _line(scope, at, each)],
        )
        if rest := len(other_rows(scope.rows, np.concatenate([each.rows for each in found]))):
            yield Paragraph(f"In none of these lines (dark grey on the map): {rest:,}.", "quiet")


def _crossings(scope: Scope) -> list[tuple[Crossing, np.ndarray]]:
    """Each with its judgments in this report. Where the same ones join the same areas, just one."""
    met: dict[object, tuple[Crossing, np.ndarray]] = {}
    for each in crossings(scope.clusters, scope.cluster):
        areas = frozenset([*around(scope.clusters, side), side][0].id for side in each[:2])
        if len(both := shared_rows(each.rows, scope.rows)):
            met.setdefault((areas, both.tobytes()), (each, both))
    return sorted(met.values(), key=lambda pair: -len(pair[1]))


def meetings(scope: Scope) -> Iterator[Part]:
    met = _crossings(scope)
    if not met:
        return
    yield Heading("Where lines meet")
    rows: list[list[Text]] = []
    for crossing, both in met[:MOST_CROSSINGS]:
        left: list[str | Run] = (
            [] if scope.cluster else [crossing.left.name, Run("\nwith ", "quiet")]
        )
        left.append(crossing.right.name)
        rows.append([left, f"{len(both):,}", scope.examples(both)])
    yield Table(
        {"Line crossed" if scope.cluster else "Lines": 0.42, "Shared": 0.1, "Such as": 0.48}, rows
    )
    if len(met) > MOST_CROSSINGS:
        yield Paragraph(f"These are the largest of {len(met):,} crossings.", "quiet")


def years(scope: Scope) -> Iterator[Part]:
    counts = profile.by_year(scope.analysis, scope.rows)
    if len(counts) >= FEWEST_YEARS and (dated := counts["judgments"].sum()):
        yield Heading("Over the years")
        caption = f"The {dated:,} judgments whose date is known, by year of delivery."
        yield Picture(pictures.years_picture(counts), caption)
