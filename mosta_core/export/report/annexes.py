"""The end of a report: the analyst's notes, every judgment, and how to repeat it."""

import shlex
from collections.abc import Iterator

from mosta_core import curation
from mosta_core.curation.matching import rows_of
from mosta_core.export.report.document import Heading, Paragraph, Part, Run, Table
from mosta_core.export.report.scope import Scope
from mosta_core.profiles import profile
from mosta_core.readers.own_files import REPORT_HEADING


def notes(scope: Scope) -> Iterator[Part]:
    if not scope.notes:
        return
    analysis, ids = scope.analysis, curation.current_ids(scope.analysis)
    ours, written = set(scope.rows.tolist()), curation.notes(analysis.folder)
    if noted := [row for row in rows_of(ids, list(written)) if row in ours]:
        yield Heading("The analyst’s notes")
    for row in noted:
        yield Paragraph(scope.cite(row), "lead")
        yield from (Paragraph(note.text, "note") for note in written[ids[row]])
    # An analyst's other lists may concern other matters, so only the whole collection has them.
    for name, listed in curation.reading_lists(analysis.folder).items() if scope.whole else ():
        yield Heading(f"Reading list: {name}")
        yield from (Paragraph(scope.cite(row), "item") for row in rows_of(ids, listed))


def judgments(scope: Scope) -> Iterator[Part]:
    analysis, citers = scope.analysis, profile.citers(scope.analysis)
    yield Heading("The judgments")
    yield Paragraph("The latest first. Citations are counted within the collection.", "quiet")
    rows = profile.ordered(analysis, scope.rows, "Newest", scope.clusters.lam)
    for number, row in enumerate(rows, start=1):
        cited = [Run(f" — cited by {citers[row]}", "quiet")] if citers[row] else []
        yield Paragraph([f"{number}. ", *scope.cite(row), *cited], "item")


def _edits(scope: Scope, edits: list[curation.Edit]) -> str:
    """Edits to other clusters may concern another matter, so a report on a part leaves them out."""
    own = set(scope.cluster.anchors) if isinstance(scope.cluster, curation.Edited) else set()
    listed = [each.summary for each in edits if scope.whole or own & set(each.anchors)]
    if scope.notes and listed:
        return "\n".join(reversed(listed))
    return "The analyst has edited some of the collection’s clusters."


def settings(scope: Scope) -> Iterator[Part]:
    analysis, saved = scope.analysis, scope.analysis.settings
    k, lam, size = scope.clusters.k, scope.clusters.lam, len(analysis.corpus)
    rows = {
        "Method": f"{saved.method}, seed {saved.seed}",
        "Number of clusters (k)": str(k),
        "Weight of wording (λ)": f"{lam:g}, where 0 is provisions cited alone and 1 wording alone",
        "Judgments": f"{analysis.fitted:,} fitted"
        + (f", {size - analysis.fitted:,} added later" if size > analysis.fitted else ""),
        "To fit again": f"mosta fit DIR --out DIR --method {saved.method} -k {saved.k}"
        f" --lambda {saved.lam:g} --seed {saved.seed}",
    }
    if scope.options is not None:
        again = ["mosta", "report", "DIR", "-o", "FILE", "-k", str(k), "--lambda", f"{lam:g}"]
        again += [*scope.options, "--notes"] if scope.notes else scope.options
        rows["To report again"] = shlex.join(again)
    if edits := [each for each in curation.history(analysis.folder) if each.anchors]:
        rows["Edits to the clusters"] = _edits(scope, edits)
    if scope.link:
        rows["View, on the analyst’s computer"] = scope.link
    yield Heading(REPORT_HEADING)
    yield Table({"Setting": 0.28, "Value": 0.72}, list(rows.items()))
    if any(scope.name(row).link for row in scope.rows):
        yield Paragraph("Judgments © European Union, from EUR-Lex (eur-lex.europa.eu).", "quiet")
