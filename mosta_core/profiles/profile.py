"""What to know about a set of judgments: which to read first, and its course over the years."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.explore.cases import case_graph, is_opinion
from mosta_core.profiles.structure import most_typical
from mosta_core.runtime.cache import cached

ORDERS = ("Most cited", "Most typical", "Newest")
FIRST_READS = 5
# A single citation does not make a leading case.
FEWEST_CITERS = 2


class Recommendation(NamedTuple):
    row: int
    reason: str


def citers(analysis: Analysis) -> np.ndarray:
    """For each judgment, how many others of the collection cite it."""
    return case_graph(analysis).getnnz(0)


@cached
def dates(analysis: Analysis) -> pd.Series:
    """Each judgment's date, or NaT."""
    return pd.to_datetime(analysis.corpus.table["date"])


@cached
def years_of(analysis: Analysis) -> np.ndarray:
    """Each judgment's year, or 0 where it has no date."""
    return dates(analysis).dt.year.fillna(0).to_numpy(int)


def ordered(analysis: Analysis, rows: np.ndarray, order: str, lam: float) -> np.ndarray:
    """The rows in one of ORDERS. Of equals, the more typical comes first."""
    rows = most_typical(analysis.vectors(lam), rows)
    if order == "Most cited":
        return rows[np.argsort(-citers(analysis)[rows], kind="stable")]
    if order == "Newest":
        return dates(analysis)[rows].sort_values(ascending=False, kind="stable").index.to_numpy()
    return rows


def read_first(analysis: Analysis, rows: np.ndarray, lam: float) -> list[Recommendation]:
    """The judgments that the others of the set rely on most, and then the most typical."""
    rows = most_typical(analysis.vectors(lam), rows)
    here, everywhere = case_graph(analysis)[rows].getnnz(0), citers(analysis)
    leading = np.where(here >= FEWEST_CITERS, here, 0)
    ids = analysis.corpus.ids.to_numpy()
    best = [
        row for row in rows[np.argsort(-leading[rows], kind="stable")] if not is_opinion(ids[row])
    ]

    def reason(row: int) -> str:
        if not leading[row]:
            return "typical of these judgments"
        others = everywhere[row] - here[row]
        return f"cited by {here[row]} of these" + (f" and {others} more" if others else "")

    return [Recommendation(int(row), reason(row)) for row in best[:FIRST_READS]]


def by_year(analysis: Analysis, rows: np.ndarray) -> pd.DataFrame:
    """Columns year, judgments and collection, for every year that the collection spans."""
    years = dates(analysis).dt.year
    span = range(int(years.min()), int(years.max()) + 1) if years.notna().any() else range(0)
    counts = {"judgments": years[rows], "collection": years}
    columns = {
        name: each.value_counts().reindex(span, fill_value=0) for name, each in counts.items()
    }
    return pd.DataFrame(columns).rename_axis("year").reset_index()


def period(analysis: Analysis, rows: np.ndarray) -> str:
    """ "2008–2019", or "2008–2019 (3 undated)"; "" unless most of the judgments have a date."""
    years = dates(analysis)[rows].dropna().dt.year
    undated = len(rows) - len(years)
    if undated >= len(years):
        return ""
    span = "–".join(map(str, sorted({years.min(), years.max()})))
    return f"{span} ({undated:,} undated)" if undated else span
