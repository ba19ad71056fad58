"""A bulletin on judgments that were just added, as a file or as plain text."""

import textwrap
from collections.abc import Iterator

import numpy as np

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.judgment import FICTION_NOTICE
from mosta_core.errors import MostaError
from mosta_core.explore.quoting import place
from mosta_core.export.report.document import Heading, Paragraph, Part, Run, printable, runs
from mosta_core.export.report.rendering import render
from mosta_core.export.report.scope import Scope
from mosta_core.profiles import bulletin
from mosta_core.profiles.novelty import fits_none
from mosta_core.readers.own_files import REPORT_HEADING

TITLE = "What is new"
MOST_PRINTED = 30


def _watched(scope: Scope) -> Iterator[Part]:
    if found := bulletin.watched(scope.analysis, scope.rows):
        yield Heading("Citing what is on your lists")
    for row, number, cited, paragraph, name in found:
        citing = [*scope.cite(row, place("paragraph", number)), Run(" cites ", "strong")]
        where = f", {place('paragraph', paragraph)}" if paragraph else ""
        listed = Run(f" (in “{name}”)" if scope.notes else "", "quiet")
        yield Paragraph([*citing, scope.name(cited), where, listed], "item")


def _judgments(scope: Scope, most: int | None) -> Iterator[Part]:
    analysis = scope.analysis
    rows = bulletin.latest_first(analysis, scope.rows)[:most]
    misfits = fits_none(analysis, np.array([row for row in rows if row >= analysis.fitted], int))
    yield Heading("The new judgments")
    for row in rows:
        yield Paragraph(scope.cite(row), "lead")
        lines = " · ".join(each.name for each in bulletin.lines_of(scope.clusters, row))
        if row in misfits or not lines:
            yield Paragraph("Line: none of those here.", "quiet")
        else:
            yield Paragraph(f"Line: {lines}", "quiet")
        if not (points := bulletin.ruling(analysis, row)):
            yield Paragraph("No operative part was recognised.", "quiet")
        for number, text in points:
            yield Paragraph([Run(number and f"Point {number}: ", "quiet"), f"‘{text}’"], "quote")
    if rest := len(scope.rows) - len(rows):
        yield Paragraph(f"And {rest:,} more: `mosta report DIR --bulletin -o FILE` writes all.")


def _parts(scope: Scope, most: int | None = None) -> Iterator[Part]:
    if scope.analysis.corpus.fictional:
        yield Paragraph(FICTION_NOTICE, "notice")
    yield from _watched(scope)
    yield from _judgments(scope, most)


def bulletin_report(
    analysis: Analysis, rows: np.ndarray, suffix: str, notes: bool = False
) -> bytes:
    """The analyst's lists are named only with `notes`."""
    if not len(rows):
        raise MostaError("Nothing has been added to this analysis, so there is no bulletin.")
    scope = Scope(analysis, analysis.clusters(), TITLE, rows, notes=notes)
    method = "Each judgment was placed by machine, among those most like it. Rulings are quoted"
    ending: list[Part] = [
        Heading(REPORT_HEADING, 2),
        Paragraph(f"{method} word for word.", "quiet"),
    ]
    return render(analysis.corpus, TITLE, "Bulletin", [*_parts(scope), *ending], suffix)


def bulletin_text(analysis: Analysis, rows: np.ndarray) -> str:
    """For the analyst's own terminal."""
    if not len(rows):
        return ""
    lines = []
    for part in _parts(Scope(analysis, analysis.clusters(), TITLE, rows, notes=True), MOST_PRINTED):
        if isinstance(part, Heading):
            lines.append(f"\n{part.text}:")
        elif isinstance(part, Paragraph):
            indent = "    " if part.style in ("quote", "quiet") else "  "
            lines.append(textwrap.indent("".join(run.text for run in runs(part.text)), indent))
    # A judgment's text must not steer the terminal.
    return printable("\n".join(lines))
