"""Stay on the analyst's cluster and judgment when another tab or a command refits."""

from dataclasses import replace

import streamlit as st

from mosta_core import curation
from mosta_core.analysis.model import Analysis
from mosta_core.curation.matching import counterpart
from pages.session import state
from pages.session.view import CLUSTERS, JUDGMENTS
from pages.widgets import text


def remember(analysis: Analysis) -> None:
    st.session_state["on screen"] = analysis, state.clusters()


def after_refit(analysis: Analysis) -> None:
    """The view's ids are those of what was on screen, and may now mean something else."""
    old, old_clusters = st.session_state.get("on screen", (analysis, None))
    if old.folder != analysis.folder or old.generation == analysis.generation:
        return
    ids, now = curation.current_ids(old), {}
    for key in CLUSTERS:
        if cluster := old_clusters.get(state.view().value(key)):
            same = counterpart(state.clusters(), analysis.corpus.ids, ids[cluster.rows].tolist())
            now[key] = same.id if same else ""
            if same is None:
                st.warning(text.md(f"The analysis was fitted again, and “{cluster.name}” is gone."))
    for key in JUDGMENTS:
        if (row := old.corpus.row(state.view().value(key))) is not None:
            now[key] = ids[row]
    state.show(replace(state.view(), **now))
