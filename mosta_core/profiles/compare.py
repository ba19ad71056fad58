"""Two citation trees, aligned by APTED's edit mapping."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from apted import APTED, Config
from apted.helpers import Tree

from mosta_core.analysis.model import Analysis
from mosta_core.citations.paths import parent
from mosta_core.citations.similarity import tree_similarity
from mosta_core.explore.trees import (
    citation_tree,
    detailed_nodes,
    in_tree_order,
    legal_order,
    main_branches,
)
from mosta_core.text.counts import Counts

LEAVES = 15


class _Costs(Config):
    """The paper's: insert 1, delete 1, relabel 2."""

    def rename(self, node1: Tree, node2: Tree) -> int:
        return 2 * (node1.name != node2.name)


def _ordered(nodes: Iterable[str]) -> Tree:
    made = {"": Tree("")}
    for node in sorted(nodes, key=legal_order):
        made[node] = Tree(node)
        made[parent(node)].children.append(made[node])
    return made[""]


def align(left: Iterable[str], right: Iterable[str]) -> tuple[int, set[str]]:
    """The edit distance of two trees, given by their nodes, and the nodes that it leaves alone."""
    apted = APTED(_ordered(left), _ordered(right), _Costs())
    pairs = apted.compute_edit_mapping()
    kept = {one.name for one, other in pairs if one and other and one.name == other.name}
    return apted.compute_edit_distance(), kept - {""}


@dataclass(frozen=True, eq=False)
class Comparison:
    """`branches` has the columns path, left, right and shared, in tree order.

    It holds the main branches of both trees. Left and right count the judgments of a side that
    cite the node or, for a single judgment, how often it does. `similarity` is of the whole trees.
    """

    branches: pd.DataFrame
    similarity: float


def _whole(nodes: Counts, rows: np.ndarray) -> Counts:
    return Counts.of_lists([[nodes.terms[at] for at in np.unique(nodes.matrix[rows].indices)]])


def compare(analysis: Analysis, left: np.ndarray, right: np.ndarray) -> Comparison:
    """Compare the provisions that two sets of rows cite."""
    sides = {"left": left, "right": right}
    trees = {side: citation_tree(detailed_nodes(analysis), rows) for side, rows in sides.items()}
    main = pd.concat([main_branches(tree, leaves=LEAVES)["path"] for tree in trees.values()])
    branches = main.drop_duplicates().to_frame()
    for side, tree in trees.items():
        counts = tree.set_index("path")["judgments" if len(sides[side]) > 1 else "mentions"]
        branches[side] = counts.reindex(branches["path"], fill_value=0).to_numpy()
    _, shared = align(*(branches["path"][branches[side] > 0] for side in sides))
    branches["shared"] = branches["path"].isin(shared)
    both = Counts.stack([_whole(analysis.features.nodes, rows) for rows in sides.values()]).matrix
    return Comparison(
        in_tree_order(branches.sort_values("shared", ascending=False, kind="stable")),
        float(tree_similarity(both[:1], both[1:])[0, 0]),
    )
