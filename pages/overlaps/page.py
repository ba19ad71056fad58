"""Where do lines of case law meet?"""

import streamlit as st

from pages.overlaps import overlaps
from pages.session import state
from pages.widgets import curating, parts, text
from pages.widgets.crossings import WITH_ACT

analysis, clusters, cluster = state.analysis(), state.clusters(), state.cluster()

with st.container(horizontal=True, vertical_alignment="center"):
    text.title("Overlaps")
    curating.choose_cluster(clusters, cluster, optional=True)
match parts.choose(["Which cross", "Which hold which", WITH_ACT], "overlap"):
    case "Which cross":
        overlaps.crossings(analysis, clusters, cluster)
    case "Which hold which":
        overlaps.nesting(clusters, cluster)
    case _:
        overlaps.with_act(analysis, clusters, cluster)
