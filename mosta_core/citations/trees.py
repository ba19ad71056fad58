"""Citation trees: a judgment's tree is the set of its paths and all their prefixes."""

import pandas as pd

from mosta_core.citations.paths import prefixes
from mosta_core.citations.table import counted
from mosta_core.text.counts import Counts


def tree_nodes(citations: pd.DataFrame, judgments: int) -> Counts:
    """How often each judgment cites each node, or anything below it, by canonical paths."""
    cited = counted(citations, "provision")
    return Counts.of_pairs(cited["row"].to_numpy(), cited["canonical"], judgments).expand(prefixes)
