"""The tables of `mosta export`, by name."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from mosta_core.errors import MostaError

if TYPE_CHECKING:
    import pandas as pd

    from mosta_core.analysis import Analysis

# What each holds, and its function of (analysis, k, lam), which is imported only when asked for.
TABLES = {
    "memberships": ("Each judgment with each of its clusters", "export.results:memberships"),
    "clusters": ("Names, sizes and your descriptions", "export.results:clusters"),
    "judgments": (
        "Each with its place on the map, its clusters and your notes",
        "export.results:judgments",
    ),
    "neighbours": ("The ten most similar to each judgment", "export.results:neighbours"),
    "citations": ("The provisions and cases that each judgment cites", "export.results:citations"),
    "rulings": ("What each operative part rules on each provision", "explore.rulings:table"),
    "missing": ("Decisions that are cited but not in the collection", "explore.missing:table"),
    "issues": ("The passages on each point of law; slow the first time", "issues.tables:issues"),
}


def table(
    analysis: "Analysis", name: str, k: int | None = None, lam: float | None = None
) -> "pd.DataFrame":
    """One of TABLES, at the saved k and λ unless others are given."""
    from mosta_core.export.citing import for_export

    if name not in TABLES:
        raise MostaError(f"There is no table {name!r}. Choose from: {', '.join(TABLES)}.")
    frame = resolve_name(f"mosta_core.{TABLES[name][1]}")(analysis, *analysis.resolve(k, lam))
    return for_export(analysis, frame)
