"""The grid of k and λ. Each λ is saved when it is done, so the grid can be shown as it fills."""

import pandas as pd

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.evaluation.scoring import score
from mosta_core.runtime import progress
from mosta_core.settings import LAMBDAS

# The paper's values of k, as multiples of √n.
FACTORS = (0.5, 1, 2, 4, 8, 16)
# Cohesion levels off as k grows, and a gain below this is not worth more clusters.
TIE = 0.002


def grid_ks(judgments: int) -> list[int]:
    return sorted({min(judgments, max(2, round(factor * judgments**0.5))) for factor in FACTORS})


def grid_lambdas(analysis: Analysis) -> tuple[float, ...]:
    """Where no provision is cited, λ changes nothing."""
    return LAMBDAS if analysis.features.nodes.terms else (analysis.settings.lam,)


@derived("tune")
def _column(analysis: Analysis, lam: float) -> pd.DataFrame:
    ks = grid_ks(analysis.fitted)
    return pd.DataFrame([score(analysis, analysis.pipeline, k, lam) for k in ks])


def swept(analysis: Analysis) -> list[pd.DataFrame]:
    """The scores at each λ that is done already."""
    lambdas = grid_lambdas(analysis)
    return [_column(analysis, lam) for lam in lambdas if _column.ready(analysis, lam)]


def best(grid: pd.DataFrame, measure: str) -> pd.Series:
    """The best setting of a whole `sweep` by one measure. By cohesion it is the recommended one."""
    if measure == "cohesion":
        return grid[grid["recommended"]].iloc[0]
    return grid.iloc[int(grid[measure].argmax())]


def sweep(analysis: Analysis) -> pd.DataFrame:
    """The scores of every setting. The most cohesive one is `recommended`, whatever the subjects.

    Stability is left out of the choice: it favours settings that agree less with known subjects.
    """
    lambdas = sorted(grid_lambdas(analysis), key=lambda lam: abs(lam - analysis.settings.lam))
    columns: list[pd.DataFrame] = []
    for lam in lambdas:
        progress.report("Trying each k and λ", len(columns) / len(lambdas))
        with progress.listening(lambda *_: None):
            columns.append(_column(analysis, lam))
    grid = pd.concat(columns, ignore_index=True)
    tied = grid[grid["cohesion"] >= grid["cohesion"].max() - TIE]
    # Of equally cohesive settings, the first has the λ nearest to the saved one.
    grid["recommended"] = grid.index == tied[tied["k"] == tied["k"].min()]["cohesion"].idxmax()
    return grid.sort_values(["k", "lambda"], ignore_index=True)
