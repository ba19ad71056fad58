"""Flags beside a decision that another has set aside."""

from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.discourse.passages import anchor_at
from mosta_core.explore.cases import appealable
from mosta_core.explore.findings import findings
from mosta_core.explore.rulings import set_aside_by
from pages.widgets import lists, working


def set_aside_flags(analysis: Analysis, index: int) -> Markup:
    """A flag for each judgment here that set aside a row, or another decision of the register."""
    if index not in appealable(analysis):
        return Markup()
    working.derived(findings, analysis)
    flags = (
        Markup(' <span class="m-tag m-party">Set aside{} by {}</span>').format(
            " in part" if partly else "", lists.judgment_link(analysis, by, anchor_at(start))
        )
        for by, start, partly in set_aside_by(analysis, index)
    )
    return Markup().join(flags)
