"""The results of a fit as tables."""

import numpy as np
import pandas as pd

from mosta_core.analysis import Analysis
from mosta_core.citations.names import path_name
from mosta_core.citations.table import counted
from mosta_core.corpus.naming import judgment_link

NEIGHBOURS = 10


def memberships(analysis: Analysis, k: int, lam: float) -> pd.DataFrame:
    found = analysis.clusters(k, lam)
    cells = found.weights.tocoo()
    return pd.DataFrame(
        {
            "id": analysis.corpus.ids[cells.row],
            "cluster": [found.items[column].id for column in cells.col],
            "weight": cells.data.astype(float).round(4),
            "name": [found.items[column].name for column in cells.col],
        }
    )


def clusters(analysis: Analysis, k: int, lam: float) -> pd.DataFrame:
    rows = [(each.id, each.name, each.size, each.parent) for each in analysis.clusters(k, lam)]
    return pd.DataFrame(rows, columns=["cluster", "name", "size", "parent"])


def judgments(analysis: Analysis, k: int, lam: float) -> pd.DataFrame:
    x, y = analysis.layout(lam).astype(float).round(4).T
    table = analysis.corpus.table
    return pd.DataFrame(
        {
            "id": table["id"],
            "x": x,
            "y": y,
            "name": analysis.names,
            "title": table["title"],
            "date": table["date"],
            "link": table["id"].map(judgment_link),
        }
    )


def neighbours(analysis: Analysis, k: int, lam: float) -> pd.DataFrame:
    near, ids = analysis.neighbours(lam), analysis.corpus.ids
    rows, scores = near.rows[:, :NEIGHBOURS], near.scores[:, :NEIGHBOURS]
    return pd.DataFrame(
        {
            "id": np.repeat(ids, rows.shape[1]),
            "neighbour": ids[rows.ravel()],
            "score": scores.ravel().astype(float).round(4),
        }
    )


def citations(analysis: Analysis, k: int, lam: float) -> pd.DataFrame:
    cited = pd.concat([counted(analysis.citations, kind) for kind in ("provision", "case")])
    counts = cited.groupby(["row", "path"]).size().reset_index(name="count")
    names = {path: path_name(path) for path in counts["path"].unique()}
    counts.insert(0, "id", analysis.corpus.ids[counts.pop("row")])
    return counts.assign(name=counts["path"].map(names))
