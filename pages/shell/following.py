"""Stay on the analyst's clusters and judgments when k or λ moves, or the analysis is refitted.

The view's ids are those of what was on screen, and may now mean something else.
"""

from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd
import streamlit as st

from mosta_core import curation
from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.curation.matching import counterpart, rows_of
from mosta_core.errors import MostaError
from mosta_core.profiles.overlaps import clusters_of
from pages.session import selection, state
from pages.session.view import CLUSTERS, JUDGMENTS, View
from pages.widgets import text


def regroup(name: str) -> None:
    """For the sliders of k and λ. A change by link or by Back brings its own ids."""
    before, _ = st.session_state.get("regrouped", (state.view(), None))
    state.put(**{name: st.session_state[f"widget:{name}"]})
    st.session_state["regrouped"] = before, state.view()


def _successor(
    analysis: Analysis, old: Cluster, members: list[str], notices: list[str]
) -> Cluster | None:
    """The matching cluster or, with a notice, the one that has most of its judgments."""
    clusters, ids = state.clusters(), analysis.corpus.ids
    if same := counterpart(clusters, ids, members):
        if same.name != old.name:
            notices.append(f"“{old.name}” is now “{same.name}”, with much the same judgments.")
        return same
    for other, count in clusters_of(clusters, rows_of(ids, members)):
        if 2 * count > old.size:
            notices.append(
                f"“{old.name}” is no longer a cluster of its own. {count:,} of its {old.size:,}"
                f" judgments are in “{other.name}”, which takes its place."
            )
            return other
    notices.append(f"“{old.name}” is gone: its judgments are now spread over other clusters.")
    return None


def _clusters(analysis: Analysis, before: View, old: Clusters, ids: pd.Index) -> dict[str, str]:
    """The view's clusters by their new ids. `ids` are those of the `old` clusters' rows."""
    notices: list[str] = []

    @cache
    def now(id_: str) -> str:
        if (cluster := old.get(id_)) is None:
            return id_
        new = _successor(analysis, cluster, ids[cluster.rows].tolist(), notices)
        return new.id if new else ""

    values = {key: " ".join(map(now, before.value(key).split())).strip() for key in CLUSTERS}
    for notice in notices:
        st.info(text.md(notice))
    return values


def _judgments(analysis: Analysis, before: View, old: Analysis) -> dict[str, str]:
    ids, now = curation.current_ids(old), {}
    for key in JUDGMENTS:
        if (row := old.corpus.row(before.value(key))) is not None:
            now[key] = ids[row]
    rows = state.parsed(
        before.selection, lambda text: selection.decode(old.corpus.ids, text), np.empty(0, int)
    )
    rows = rows_of(analysis.corpus.ids, ids[rows].tolist())
    return now | {"selection": selection.encode(analysis.corpus.ids, rows)}


def follow(analysis: Analysis) -> None:
    """Call it once the clusters are there, and before anything reads the view's ids."""
    old, old_clusters = st.session_state.get("on screen", (analysis, state.clusters()))
    before, after = st.session_state.get("regrouped", (None, None))
    regrouped = after == state.view()
    fits = {(each.whole or each).generation for each in (old, analysis)}
    refitted = old.folder == analysis.folder and len(fits) > 1
    if regrouped or refitted:
        before = before if regrouped else state.view()
        now = _clusters(analysis, before, old_clusters, curation.current_ids(old))
        if refitted:
            now |= _judgments(analysis, before, old)
        state.show(replace(state.view(), **now))
    st.session_state.pop("regrouped", None)
    st.session_state["on screen"] = analysis, state.clusters()
    try:
        selection.decode(analysis.corpus.ids, state.view().selection)
    except MostaError as error:
        st.warning(text.md(str(error)))
        state.put(selection=None)
