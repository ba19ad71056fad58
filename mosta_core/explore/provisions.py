"""Browse the provisions that a collection cites: act, article, paragraph."""

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.substance import is_substantive
from mosta_core.citations.table import counted
from mosta_core.errors import MostaError
from mosta_core.explore.trees import citation_tree, citing, legal_order, split_node
from mosta_core.runtime.cache import cached


@cached
def _tree(analysis: Analysis) -> pd.DataFrame:
    """Every cited node, the most cited first."""
    tree = citation_tree(analysis.features.nodes, np.arange(len(analysis.corpus)))
    return tree.sort_values(["judgments", "mentions"], ascending=False, kind="stable")


def branches(analysis: Analysis, path: str) -> dict[str, int]:
    """How many judgments cite each node below a path, in the act's own order.

    Below "" are the acts, the most cited first.
    """
    tree = _tree(analysis)
    below = tree.loc[tree["parent"] == path, ["path", "judgments"]].to_numpy().tolist()
    return dict(sorted(below, key=lambda each: legal_order(each[0])) if path else below)


def most_cited(analysis: Analysis) -> str:
    """The article of substance that most judgments cite, or failing that any provision."""
    paths = _tree(analysis)["path"].tolist()
    if not paths:
        raise MostaError("No judgment of this collection cites a provision that MOSTA knows.")
    return next((path for path in paths if path.count("/") == 1 and is_substantive(path)), paths[0])


def citing_node(analysis: Analysis, node: str) -> np.ndarray:
    """The rows that cite a provision, or one of its details; the most insistent first."""
    path, detail = split_node(node)
    if not detail:
        return citing(analysis.features.nodes, path, np.arange(len(analysis.corpus)))
    table = analysis.citations
    cited = counted(table[(table["canonical"] == path) & (table["detail"] == detail)], "provision")
    return cited["row"].value_counts().index.to_numpy()
