"""Where do lines of case law meet?"""

import streamlit as st

from pages.widgets import curating, overlaps, parts, state, text

analysis, clusters, cluster = state.analysis(), state.clusters(), state.cluster()

with st.container(horizontal=True, vertical_alignment="center"):
    text.title("Overlaps")
    curating.choose_cluster(clusters, cluster, optional=True)
match parts.choose(["Which cross", "Which hold which", overlaps.WITH_ACT]):
    case "Which cross":
        overlaps.crossings(analysis, clusters, cluster)
    case "Which hold which":
        overlaps.nesting(clusters, cluster)
    case _:
        overlaps.with_act(analysis, clusters, cluster)
