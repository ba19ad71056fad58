"""What to know about a set of judgments: which to read first, and its course over the years."""

from collections.abc import Sequence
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
# What it is worth to stand for a further line, and to state its test, in doublings of the citers.
SPANNING, STATING = 2.5, 2.5


class Recommendation(NamedTuple):
    row: int
    reason: str


class Strand(NamedTuple):
    """A line within a set of judgments, with the rows of those that state its test."""

    name: str
    rows: np.ndarray
    stating: np.ndarray


@cached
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


def _gain(rows: np.ndarray, strand: Strand) -> np.ndarray:
    """What each row is worth as the first to be read of a strand."""
    share = (len(strand.rows) / len(rows)) ** 0.25
    return share * (SPANNING * np.isin(rows, strand.rows) + STATING * np.isin(rows, strand.stating))


def read_first(
    analysis: Analysis, rows: np.ndarray, lam: float, strands: Sequence[Strand] = ()
) -> list[Recommendation]:
    """The judgments that the others of the set rely on most, and then the most typical.

    Given its `strands`, those that state a test and that span them are favoured.
    """
    rows = most_typical(analysis.vectors(lam), rows)
    here, everywhere = case_graph(analysis)[rows].getnnz(0), citers(analysis)
    leading = np.where(here >= FEWEST_CITERS, here, 0)
    rows = rows[[not is_opinion(id_) for id_ in analysis.corpus.ids[rows].tolist()]]

    def reason(row: int, strand: Strand | None) -> str:
        reasons = []
        if strand:
            role = "echoes a test of" if row in strand.stating else "from the line"
            reasons.append(f"{role} “{strand.name}”")
        if leading[row]:
            others = everywhere[row] - here[row]
            reasons.append(
                f"cited by {here[row]} of these" + (f" and {others} more" if others else "")
            )
        return "; ".join(reasons) or "typical of these judgments"

    worth, unread, found = np.log2(1.0 + leading[rows]), list(strands), []
    for strand in strands:
        worth += STATING * np.isin(rows, strand.stating) / len(strands)
    for _ in range(min(FIRST_READS, len(rows))):
        gains = np.array([np.zeros(len(rows)), *(_gain(rows, each) for each in unread)])
        best = (worth + gains.max(0)).argmax()
        spanned = unread.pop(gains[:, best].argmax() - 1) if gains[:, best].any() else None
        found.append(Recommendation(int(rows[best]), reason(rows[best], spanned)))
        worth[best] = -np.inf
    return found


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
