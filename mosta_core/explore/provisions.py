"""Browse the provisions that a collection cites: act, article, paragraph."""

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.citations.paths import act_of, is_case
from mosta_core.citations.query import paths_in
from mosta_core.citations.substance import is_substantive
from mosta_core.errors import MostaError
from mosta_core.explore.trees import citation_tree, legal_order
from mosta_core.runtime.cache import cached

LONGEST = 300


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


def typed(words: str, beside: str = "") -> str:
    """The provision that the analyst typed. A bare "Article 5" is in the same act as `beside`."""
    if len(words) > LONGEST:
        raise MostaError(f"Type one provision, in at most {LONGEST} characters.")
    found = paths_in(words)
    if not found and beside:
        bare = f"{words} of {path_name(act_of(beside))}"
        found = [path for path in paths_in(bare) if path != act_of(beside)]
    if len(found) != 1 or is_case(found[0]):
        raise MostaError(
            f"“{words}” does not name one provision. Try “Article 82 GDPR”, “Directive 93/13” or"
            " “Article 101(3) TFEU”."
        )
    return found[0]
