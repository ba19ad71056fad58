"""The law in a report: provisions, rulings, the paragraphs relied on, and what is missing."""

from collections.abc import Iterator

import pandas as pd

from mosta_core.citations.names import path_name
from mosta_core.explore.citator import most_cited_paragraphs
from mosta_core.explore.missing import missing_authorities
from mosta_core.explore.quoting import place
from mosta_core.explore.rulings import digest
from mosta_core.explore.titles import titles
from mosta_core.explore.trees import citation_tree, citing, detailed_nodes, main_branches
from mosta_core.export.report import pictures
from mosta_core.export.report.document import Heading, Paragraph, Part, Picture, Run, Table
from mosta_core.export.report.scope import Scope
from mosta_core.formulas.overview import overview
from mosta_core.profiles import profile

MOST_POINTS = 200
MOST_CITED = 8


def _points(scope: Scope) -> pd.DataFrame:
    return digest(scope.analysis, scope.rows, scope.provisions)


def read_first(scope: Scope) -> Iterator[Part]:
    if len(scope.rows) <= profile.FIRST_READS:
        return
    yield Heading("Read first")
    points = _points(scope)
    first = overview(scope.analysis, scope.clusters, scope.rows, scope.title).read_first
    for number, (row, reason) in enumerate(first, start=1):
        yield Paragraph([f"{number}. ", *scope.cite(row), Run(f" — {reason}", "quiet")], "lead")
        own = points[points["row"] == row]
        for text, point in own[["text", "number"]].to_numpy()[:1]:
            more = f"; {len(own) - 1} more not quoted here" if len(own) > 1 else ""
            yield Paragraph(
                [f"‘{text}’", Run(f" ({place('operative', point)}{more})", "quiet")], "quote"
            )


def provisions(scope: Scope) -> Iterator[Part]:
    tree = main_branches(citation_tree(detailed_nodes(scope.analysis), scope.rows))
    if tree.empty:
        return
    yield Heading("Provisions cited")
    yield Picture(
        pictures.tree_picture(tree, titles(scope.analysis, tree)),
        "The most cited provisions, with the number of these judgments that cite each."
        + ("" if scope.whole else " The darker a bar, the less the provision is cited elsewhere."),
    )


def charter(scope: Scope) -> Iterator[Part]:
    """Too few judgments cite the Charter for it to show in the tree, yet lawyers ask for it."""
    nodes = scope.analysis.features.nodes
    articles = citation_tree(nodes, scope.rows).query("parent == 'CHARTER'")
    if articles.empty:
        return
    yield Heading("Where they meet the Charter")
    lines = articles.nlargest(MOST_CITED, "judgments")[["path", "judgments"]].to_numpy()
    yield Table(
        {"Provision": 0.3, "Cited by": 0.12, "Such as": 0.58},
        [
            [path_name(path), f"{count:,}", scope.examples(citing(nodes, path, scope.rows))]
            for path, count in lines
        ],
    )
    if len(articles) > MOST_CITED:
        yield Paragraph(f"These are the most cited of {len(articles)} articles.", "quiet")


def paragraphs(scope: Scope) -> Iterator[Part]:
    found = most_cited_paragraphs(scope.analysis, scope.rows, scope.provisions, MOST_CITED)
    found = found[found["count"] >= profile.FEWEST_CITERS]
    if len(found):
        yield Heading("Most cited paragraphs")
    for line in found.to_dict("records"):
        where, remark = (
            place("paragraph", line["paragraph"]),
            f" — cited by {line['count']} of these",
        )
        cited = scope.cite(line["decision"], where)
        if line["cited"] < 0:
            remark += "; not in the collection"
        yield Paragraph([*cited, Run(remark, "quiet")], "lead" if line["text"] else "item")
        if line["text"]:
            yield Paragraph(
                [Run(f"{line['speaker'].label}: ", "quiet"), f"‘{line['text']}’"], "quote"
            )


def lacking(scope: Scope) -> Iterator[Part]:
    found = missing_authorities(scope.analysis, scope.rows, scope.provisions, MOST_CITED)
    if found.empty:
        return
    yield Heading("Authorities outside the collection")
    yield Paragraph(
        "The decisions that these judgments cite most and that were not analysed.", "quiet"
    )
    yield Table(
        {"Decision": 0.88, "Cited by": 0.12},
        [
            [scope.cite(index), f"{count:,}"]
            for index, count in zip(found.index, found["count"], strict=True)
        ],
    )


def rulings(scope: Scope) -> Iterator[Part]:
    points = _points(scope)
    if points.empty:
        return
    yield Heading("What the Court ruled")
    if len(points) <= MOST_POINTS:
        yield Paragraph(
            "The operative parts word for word, but for costs; the earliest first.", "quiet"
        )
    elif scope.whole:
        yield Paragraph(
            f"The operative parts have {len(points):,} points, too many to quote. A report on one"
            " line of case law or on one provision quotes its own."
        )
        return
    else:
        yield Paragraph(
            f"The latest {MOST_POINTS} of {len(points):,} points of the operative parts, word for"
            " word. A report on a narrower line quotes all of its own.",
            "quiet",
        )
    latest = points.sort_values("date", na_position="first", kind="stable").tail(MOST_POINTS)
    for row in latest["row"].unique():
        yield Paragraph(scope.cite(row), "lead")
        for text, number in latest.loc[latest["row"] == row, ["text", "number"]].to_numpy():
            yield Paragraph([Run(number and f"Point {number}: ", "quiet"), f"‘{text}’"], "quote")
