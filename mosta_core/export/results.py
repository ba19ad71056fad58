"""The results of a fit as tables."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.citations.table import counted
from mosta_core.clustering.clusters import Clusters
from mosta_core.curation import description, status
from mosta_core.explore.reading import Authority
from mosta_core.export.citing import judgment_table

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


def cluster_table(found: Clusters, notes: bool = False) -> pd.DataFrame:
    rows = [
        (
            each.id,
            each.name,
            each.size,
            each.parent,
            description(each) if notes else "",
            status(each),
        )
        for each in found
    ]
    columns = ["cluster", "name", "size", "parent", "description", "status"]
    return pd.DataFrame(rows, columns=columns)


def clusters(analysis: Analysis, k: int, lam: float, notes: bool) -> pd.DataFrame:
    return cluster_table(analysis.clusters(k, lam), notes)


def judgments(analysis: Analysis, k: int, lam: float, notes: bool) -> pd.DataFrame:
    rows = np.arange(len(analysis.corpus))
    table = judgment_table(analysis, analysis.clusters(k, lam), rows, notes)
    x, y = analysis.layout(lam).astype(float).round(4).T
    return table.assign(x=x, y=y)[["id", "x", "y", *table.columns[1:]]]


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


def authorities_table(cited: Sequence[Authority]) -> pd.DataFrame:
    """The decisions that one judgment cites, with the paragraphs in which it does."""
    lines = [
        (
            each.decision.label,
            each.decision.citation(),
            each.decision.link,
            each.decision.held,
            ", ".join(place.block.number for place in each.places if place.block.number),
        )
        for each in cited
    ]
    return pd.DataFrame(lines, columns=["name", "citation", "link", "in_collection", "cited_in"])
