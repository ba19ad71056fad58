"""The citation tree of any set of judgments.

A *node* is a path, or a path with a detail ("32016R0679/#recital 146"), which hangs below it.
"""

import re
from collections import Counter

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.paths import DETAIL, act_of, parent, prefixes, with_detail
from mosta_core.citations.substance import is_substantive
from mosta_core.citations.table import counted
from mosta_core.clustering.clusters import shared_rows
from mosta_core.runtime.cache import cached
from mosta_core.text.counts import Counts

WITH = f"/{DETAIL}"
# What can be read in one picture.
MOST_ACTS = 5
MOST_LEAVES = 20
MOST_LEVELS = 4
DIVISIONS = ("Part ", "Title ", "Chapter ", "Section ")


def split_node(node: str) -> tuple[str, str]:
    """The path and the detail."""
    path, _, detail = node.partition(WITH)
    return path, detail


def node_of(path: str, detail: str) -> str:
    return with_detail(path, detail)[-1]


def legal_order(node: str) -> list[str]:
    """A sort key: each node before its children, and Article 9 before Article 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(6), node).replace(DETAIL, "~").split("/")


def cited_nodes(citations: pd.DataFrame) -> pd.Series:
    """The node of each citation of a provision that counts, indexed as in the table."""
    cited = counted(citations, "provision")
    return cited["canonical"].mask(
        cited["detail"] != "", cited["canonical"] + WITH + cited["detail"]
    )


@cached
def detailed_nodes(analysis: Analysis) -> Counts:
    """`features.nodes` with a node for each recital, annex, subparagraph and other detail.

    Provisions on how a case reaches the Court are left out, or every judgment would cite a treaty.
    """

    def nodes_of(node: str) -> list[str]:
        return prefixes(node) if is_substantive(split_node(node)[0]) else []

    nodes = cited_nodes(analysis.citations)
    rows = analysis.citations["row"].to_numpy()[nodes.index]
    return Counts.of_pairs(rows, nodes, len(analysis.corpus)).expand(nodes_of)


def citation_tree(nodes: Counts, rows: np.ndarray) -> pd.DataFrame:
    """Columns path (a node), parent, judgments, mentions and share; parents come first.

    `judgments` counts those of `rows` that cite the node, and `share` is their part of all that
    do: how particular the node is to these rows.
    """
    part = nodes.matrix[rows]
    inside = part.getnnz(0)
    held = np.flatnonzero(inside)
    paths = [nodes.terms[column] for column in held]
    return pd.DataFrame(
        {
            "path": pd.Series(paths, dtype="str"),
            "parent": pd.Series(map(parent, paths), dtype="str"),
            "judgments": inside[held],
            "mentions": np.asarray(part.sum(0), int).ravel()[held],
            "share": inside[held] / nodes.frequencies[held],
        }
    )


def in_tree_order(tree: pd.DataFrame) -> pd.DataFrame:
    """Each node followed by its branches: acts in the order given, the rest in the law's."""
    paths = tree["path"].tolist()
    acts = list(dict.fromkeys(map(act_of, paths)))
    keys = [(acts.index(act_of(node)), legal_order(node)) for node in paths]
    return tree.iloc[sorted(range(len(paths)), key=keys.__getitem__)]


def main_branches(tree: pd.DataFrame, act: str = "", leaves: int = MOST_LEAVES) -> pd.DataFrame:
    """As much of a tree as can be read in one picture: its most cited nodes, in tree order.

    Chapters and the like, which judgments name to place an article, are shown only if their
    `act` is asked for.
    """
    ranked = tree.sort_values(["judgments", "mentions"], ascending=False, kind="stable")
    kept: dict[str, None] = {}
    children: Counter[str] = Counter()
    for node in ranked["path"].tolist():
        (path, detail), line = split_node(node), prefixes(node)
        telling = is_substantive(path) and not detail.startswith(DIVISIONS)
        wanted = line[0] == act if act else telling
        crowded = line[0] not in kept and children[""] == MOST_ACTS
        if not wanted or crowded or len(line) > MOST_LEVELS:
            continue
        for above, each in zip(["", *line], line, strict=False):
            children[above] += each not in kept
            kept[each] = None
        if sum(not children[each] for each in kept) >= leaves:
            break
    return in_tree_order(tree.iloc[pd.Index(tree["path"]).get_indexer(pd.Index(list(kept)))])


def citing(nodes: Counts, path: str, rows: np.ndarray) -> np.ndarray:
    """Those of `rows` that cite a node or anything below it, the most insistent first."""
    found = shared_rows(nodes.holders(path), rows)
    return found[np.argsort(-nodes.take(found).over([path]).toarray().ravel(), kind="stable")]
