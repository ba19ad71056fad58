"""The tables of `mosta export`, by name."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from mosta_core.errors import MostaError

if TYPE_CHECKING:
    import pandas as pd

    from mosta_core.analysis import Analysis

# Each is a function of (analysis, k, lam), imported only when its table is asked for.
TABLES = {
    "memberships": "mosta_core.export.results:memberships",
    "clusters": "mosta_core.export.results:clusters",
    "judgments": "mosta_core.export.results:judgments",
    "neighbours": "mosta_core.export.results:neighbours",
    "citations": "mosta_core.export.results:citations",
}


def table(
    analysis: "Analysis", name: str, k: int | None = None, lam: float | None = None
) -> "pd.DataFrame":
    """One of TABLES, at the saved k and λ unless others are given."""
    from mosta_core.export.citing import for_export

    if name not in TABLES:
        raise MostaError(f"There is no table {name!r}. Choose from: {', '.join(TABLES)}.")
    frame = resolve_name(TABLES[name])(analysis, *analysis.resolve(k, lam))
    return for_export(analysis, frame)
