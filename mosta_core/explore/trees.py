"""The citation tree of any set of judgments."""

import numpy as np
import pandas as pd

from mosta_core.citations.paths import parent
from mosta_core.citations.substance import TREATIES, is_substantive
from mosta_core.counts import Counts

MOST_ACTS = 5
MOST_CHILDREN = 6


def citation_tree(nodes: Counts, rows: np.ndarray) -> pd.DataFrame:
    """Columns path, parent, judgments and share; parents come before their children.

    `judgments` counts those of `rows` that cite the node, and `share` is their part of all that
    do: how particular the node is to these rows.
    """
    inside = nodes.matrix[rows].getnnz(0)
    held = np.flatnonzero(inside)
    paths = [nodes.terms[column] for column in held]
    return pd.DataFrame(
        {
            "path": pd.Series(paths, dtype="str"),
            "parent": pd.Series(map(parent, paths), dtype="str"),
            "judgments": inside[held],
            "share": inside[held] / nodes.frequencies[held],
        }
    )


def main_branches(tree: pd.DataFrame) -> pd.DataFrame:
    """As much of a tree as can be read in one picture: the most cited of each level."""
    telling = tree[
        tree["path"].map(lambda path: path in TREATIES or is_substantive(path)).astype(bool)
    ]
    # Nearly every judgment cites a treaty to get to the Court, so go by its telling articles.
    best_child = telling.groupby("parent")["judgments"].max()
    weight = telling["judgments"].mask(
        telling["path"].isin(TREATIES), telling["path"].map(best_child)
    )
    ranked = (
        telling.assign(weight=weight).dropna().sort_values("weight", ascending=False, kind="stable")
    )
    level = ranked[ranked["parent"] == ""].head(MOST_ACTS)
    levels = [level]
    while len(
        level := ranked[ranked["parent"].isin(level["path"])].groupby("parent").head(MOST_CHILDREN)
    ):
        levels.append(level)
    return pd.concat(levels).drop(columns="weight")


def citing(nodes: Counts, path: str, rows: np.ndarray) -> np.ndarray:
    """Those of `rows` that cite a provision or anything below it, the most insistent first."""
    found = np.intersect1d(nodes.holders(path), rows)
    return found[np.argsort(-nodes.take(found).over([path]).toarray().ravel(), kind="stable")]
