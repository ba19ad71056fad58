"""A short way to write what a text is expected to cite."""

import datetime

from mosta_core.citations.engine import cite
from mosta_core.corpus.judgment import Judgment


def citations(text, language="en", year=None, **fields):
    date = datetime.date(year, 6, 1) if year else None
    return cite(Judgment(fields.pop("id", ""), text, date=date, language=language, **fields))


def read(text, language="en", year=None, **fields):
    """Each path once, in order: "?" if unresolved, "~" before an incidental one, [its detail]."""
    written = (
        "~" * each.incidental + (each.path or "?") + (f"[{each.detail}]" if each.detail else "")
        for each in citations(text, language, year, **fields)
    )
    return " ".join(dict.fromkeys(written))
