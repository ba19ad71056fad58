"""A report on some judgments, as HTML or Word, to hand to someone who does not have MOSTA."""

import datetime
from importlib import import_module

from mosta_core.corpus.judgment import FICTION_NOTICE
from mosta_core.errors import MostaError
from mosta_core.explore.quoting import long_date
from mosta_core.export.report.document import Report
from mosta_core.export.report.scope import Scope

RENDERERS = {".html": "html", ".htm": "html", ".docx": "word"}


def report(scope: Scope, suffix: str = ".html") -> bytes:
    """The file's content."""
    if suffix.lower() not in RENDERERS:
        raise MostaError(f"Cannot write a report as a {suffix!r} file. Use .html or .docx.")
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
    fictional = scope.analysis.corpus.fictional
    document = Report(
        scope.title + (" (fictional)" if fictional else ""),
        f"Case-law report, {long_date(datetime.date.today())}",
        FICTION_NOTICE if fictional else "Made with MOSTA. Read a judgment before you rely on it.",
        [part for section in sections for part in section(scope)],
    )
    return import_module(f"{__name__}.{RENDERERS[suffix.lower()]}").render(document)
