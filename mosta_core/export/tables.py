"""The tables of `mosta export`, by name."""

import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.errors import MostaError
from mosta_core.explore import missing, rulings
from mosta_core.export import results
from mosta_core.export.citing import for_export
from mosta_core.export.table_names import TABLES


def _issues(analysis: Analysis, k: int, lam: float) -> pd.DataFrame:
    # Its libraries take a second to import.
    from mosta_core.issues.tables import issues

    return issues(analysis, k, lam)


_WITH_NOTES = {"clusters": results.clusters, "judgments": results.judgments}
_OTHERS = {
    "memberships": results.memberships,
    "neighbours": results.neighbours,
    "citations": results.citations,
    "rulings": rulings.table,
    "missing": missing.table,
    "issues": _issues,
}


def table(
    analysis: Analysis,
    name: str,
    k: int | None = None,
    lam: float | None = None,
    notes: bool = False,
) -> pd.DataFrame:
    """One of TABLES, at the saved k and λ unless others are given.

    The analyst's notes, reading lists and descriptions are in it only with `notes`.
    """
    if name not in TABLES:
        raise MostaError(f"There is no table {name!r}. Choose from: {', '.join(TABLES)}.")
    k, lam = analysis.resolve(k, lam)
    if name in _WITH_NOTES:
        return for_export(analysis, _WITH_NOTES[name](analysis, k, lam, notes))
    return for_export(analysis, _OTHERS[name](analysis, k, lam))
