"""The titles of the acts that a collection cites."""

import pandas as pd

from mosta_core.analysis import Analysis
from mosta_core.citations.titles import act_titles, witnesses
from mosta_core.derived import Derived


def _witnesses(analysis: Analysis) -> pd.DataFrame:
    def find() -> pd.DataFrame:
        return witnesses(analysis.citations, analysis.features.native)

    return analysis.memo("witnesses of titles", find)


def _all_titles(analysis: Analysis) -> dict[str, str]:
    return act_titles(analysis.corpus.judgments, _witnesses(analysis))


all_titles = Derived("act-titles", _all_titles)


def titles(analysis: Analysis, tree: pd.DataFrame) -> dict[str, str]:
    """Those of a tree's acts. Until `all_titles` has been made, only their texts are read."""
    if all_titles.ready(analysis):
        return all_titles(analysis)
    acts, found = tuple(tree["path"][tree["parent"] == ""]), _witnesses(analysis)
    return analysis.memo(
        ("titles", acts),
        lambda: act_titles(analysis.corpus.judgments, found[found["act"].isin(acts)]),
    )
