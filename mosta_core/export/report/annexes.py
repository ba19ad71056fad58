"""The end of a report: the analyst's notes, every judgment, and how to repeat it."""

import shlex
from collections.abc import Iterator

from mosta_core import curation
from mosta_core.curation.matching import rows_of
from mosta_core.explore import profile
from mosta_core.export.report.document import Heading, Paragraph, Part, Run, Table
from mosta_core.export.report.scope import Scope


def notes(scope: Scope) -> Iterator[Part]:
    analysis, ids = scope.analysis, scope.analysis.corpus.ids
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


def settings(scope: Scope) -> Iterator[Part]:
    analysis, saved = scope.analysis, scope.analysis.settings
    k, lam, size = scope.clusters.k, scope.clusters.lam, len(analysis.corpus)
    rows = {
        "Method": f"{saved.method}, seed {saved.seed}",
        "Number of clusters (k)": str(k),
        "Weight of wording (λ)": f"{lam:g}, where 0 is provisions cited alone and 1 wording alone",
        "Judgments": f"{analysis.fitted:,} fitted"
        + (f", {size - analysis.fitted:,} added later" if size > analysis.fitted else ""),
        "To fit again": f"mosta fit INPUT --out DIR --method {saved.method} -k {saved.k}"
        f" --lambda {saved.lam:g} --seed {saved.seed}",
    }
    if scope.options is not None:
        again = ["mosta", "report", "DIR", "-o", "FILE", "-k", str(k), "--lambda", f"{lam:g}"]
        rows["To report again"] = shlex.join([*again, *scope.options])
    if edits := [each.summary for each in curation.history(analysis.folder) if each.anchors]:
        rows["Edits to the clusters"] = "\n".join(reversed(edits))
    if scope.link:
        rows["View, on the analyst’s computer"] = scope.link
    yield Heading("How this report was made")
    yield Table({"Setting": 0.28, "Value": 0.72}, list(rows.items()))
    if any(scope.name(row).link for row in scope.rows):
        yield Paragraph("Judgments © European Union, from EUR-Lex (eur-lex.europa.eu).", "quiet")
