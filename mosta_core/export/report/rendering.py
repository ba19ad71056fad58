"""From the parts of any report to its file."""

import datetime
from collections.abc import Iterable
from importlib import import_module

from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.dates import long_date
from mosta_core.corpus.judgment import FICTION_NOTICE
from mosta_core.errors import MostaError
from mosta_core.export.report.document import Part, Report

RENDERERS = {".html": "html", ".htm": "html", ".docx": "word"}


def check_suffix(suffix: str) -> None:
    if suffix.lower() not in RENDERERS:
        raise MostaError(f"Cannot write a report as a {suffix!r} file. Use .html or .docx.")


def render(corpus: Corpus, title: str, kind: str, parts: Iterable[Part], suffix: str) -> bytes:
    check_suffix(suffix)
    fictional = corpus.fictional
    document = Report(
        title + (" (fictional)" if fictional else ""),
        f"{kind}, {long_date(datetime.date.today())}",
        FICTION_NOTICE if fictional else "Made with MOSTA. Read a judgment before you rely on it.",
        list(parts),
    )
    return import_module(f"{__package__}.{RENDERERS[suffix.lower()]}").render(document)
