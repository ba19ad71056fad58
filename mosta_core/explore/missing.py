"""The authorities that a collection cites but does not hold, and what it does cover."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.dates import long_date
from mosta_core.explore.citator import citations_from, rank, with_names


def ranked_missing(
    analysis: Analysis, rows: np.ndarray | None = None, provisions: Sequence[str] = ()
) -> pd.DataFrame:
    """Judgments and orders that are cited but not held, the most cited first."""
    cases = citations_from(analysis, rows, provisions)
    return rank(cases[(cases["cited"] < 0) & (cases["document"] != "opinion")], ["decision"])


def described(analysis: Analysis, ranked: pd.DataFrame) -> pd.DataFrame:
    """Columns: case, count (of citing judgments), name, ecli, celex, link, date and citation.

    The index is each decision's in the register. A later decision in a case has no `celex`.
    """
    columns = ["case", "count", "name", "ecli", "celex", "link", "date", "citation"]
    return with_names(analysis, ranked).set_index("decision").rename_axis(None)[columns]


def missing_authorities(
    analysis: Analysis,
    rows: np.ndarray | None = None,
    provisions: Sequence[str] = (),
    size: int | None = None,
) -> pd.DataFrame:
    """What some judgments cite (near a provision, if one is given) and the collection lacks."""
    return described(analysis, ranked_missing(analysis, rows, provisions).iloc[:size])


def table(analysis: Analysis, k: int, lam: float) -> pd.DataFrame:
    return missing_authorities(analysis)


def coverage(analysis: Analysis) -> str:
    """What the collection covers, for the head of a report."""
    size, dates = len(analysis.corpus), analysis.corpus.table["date"].dropna()
    if dates.empty:
        extent = ", none of which shows its date"
    else:
        undated = f", and {size - len(dates):,} show no date" if len(dates) < size else ""
        extent = f". The earliest is of {long_date(dates.min())} and the last of"
        extent += f" {long_date(dates.max())}{undated}"
    return (
        f"The collection holds {size:,} judgments{extent}. Later or other decisions may have"
        " qualified or overruled any of them."
    )
