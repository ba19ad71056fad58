"""The titles of the acts that a collection cites."""

import pandas as pd

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.citations.titles import act_titles, witnesses
from mosta_core.runtime.cache import cached


@cached
def _witnesses(analysis: Analysis) -> pd.DataFrame:
    return witnesses(analysis.citations, analysis.features.native)


@derived("act-titles")
def all_titles(analysis: Analysis) -> dict[str, str]:
    return act_titles(analysis.corpus.judgments, _witnesses(analysis))


@cached
def _titles_of(analysis: Analysis, acts: tuple[str, ...]) -> dict[str, str]:
    found = _witnesses(analysis)
    return act_titles(analysis.corpus.judgments, found[found["act"].isin(acts)])


def titles(analysis: Analysis, tree: pd.DataFrame) -> dict[str, str]:
    """Those of a tree's acts. Until `all_titles` has been made, only their texts are read."""
    if all_titles.ready(analysis):
        return all_titles(analysis)
    return _titles_of(analysis, tuple(tree["path"][tree["parent"] == ""]))
