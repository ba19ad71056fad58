"""Flags beside a decision that another has set aside."""

from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.discourse.passages import anchor_at
from mosta_core.explore.cases import appealable
from mosta_core.explore.findings import findings
from mosta_core.explore.rulings import set_aside
from pages.widgets import lists, working


def set_aside_flags(analysis: Analysis, row: int = -1, case: str = "") -> Markup:
    """A flag for each judgment here that set aside a row, or a case that is not held."""
    case = case or appealable(analysis).get(row, "")
    if not case.startswith(("T", "F")):
        return Markup()
    working.derived(findings, analysis)
    found = set_aside(analysis)
    flags = (
        Markup(' <span class="m-tag m-party">Set aside{} by {}</span>').format(
            " in part" if partly else "", lists.judgment_link(analysis, by, anchor_at(start))
        )
        for by, start, partly in found.loc[found["case"] == case, ["row", "start", "partly"]].values
    )
    return Markup().join(flags)
