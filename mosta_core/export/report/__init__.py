"""A report on some judgments, as HTML or Word, to hand to someone who does not have MOSTA."""

from mosta_core.export.report.rendering import render
from mosta_core.export.report.scope import Scope


def report(scope: Scope, suffix: str = ".html") -> bytes:
    """The file's content."""
    from mosta_core.export.report import annexes, law, overview

    sections = (
        overview.coverage,
        law.read_first,
        overview.lines,
        overview.meetings,
        law.provisions,
        law.charter,
        overview.years,
        annexes.notes,
        law.paragraphs,
        law.lacking,
        law.rulings,
        annexes.judgments,
        annexes.settings,
    )
    parts = (part for section in sections for part in section(scope))
    return render(scope.analysis.corpus, scope.title, "Case-law report", parts, suffix)
