"""Stay on the analyst's cluster and judgment when another tab or a command refits."""

import streamlit as st

from mosta_core import curation
from mosta_core.analysis import Analysis
from mosta_core.curation.matching import counterpart
from pages.widgets import state, text

CLUSTER_KEYS = ("cluster", "within", "versus", "why")
JUDGMENT_KEYS = ("judgment", "beside")


def remember(analysis: Analysis) -> None:
    st.session_state["on screen"] = analysis, state.clusters()


def after_refit(analysis: Analysis) -> None:
    """The view's ids are those of what was on screen, and may now mean something else."""
    old, old_clusters = st.session_state.get("on screen", (analysis, None))
    if old.folder != analysis.folder or old.generation == analysis.generation:
        return
    ids = curation.current_ids(old)
    for key in CLUSTER_KEYS:
        if cluster := old_clusters.get(state.get(key)):
            same = counterpart(state.clusters(), analysis.corpus.ids, ids[cluster.rows].tolist())
            state.put(**{key: same and same.id})
            if same is None:
                st.warning(text.md(f"The analysis was fitted again, and “{cluster.name}” is gone."))
    for key in JUDGMENT_KEYS:
        if (row := old.corpus.row(state.get(key))) is not None:
            state.put(**{key: ids[row]})
