"""What is in this collection?"""

import numpy as np
import streamlit as st

from mosta_core.errors import MostaError
from mosta_core.explore.similar import like_draft
from pages.widgets import chart, finding, results, state, text, tree
from pages.widgets import map as map_widget

analysis, clusters, chosen = state.analysis(), state.clusters(), state.cluster()
picture, side = st.columns([13, 7])
side = side.container(height=630, border=False, key="side")

with side:
    passing, selected = finding.passing(analysis), chart.selected()
    lit, hits, matches = np.flatnonzero(passing), None, None
    try:
        # A question clears the cluster, so a cluster was chosen later and comes first.
        if chosen:
            lit = np.intersect1d(lit, chosen.rows)
        elif state.get("q"):
            hits = results.search(analysis, passing)
            lit = hits.rows
        elif draft := finding.draft():
            matches = like_draft(analysis, draft, passing, clusters.lam)
            lit = np.array([match.row for match in matches], int)
    except MostaError as error:
        st.warning(text.md(str(error)))

with picture, st.container(key="picture"):
    # In a box of their own, so that the chart keeps its place and is not drawn afresh.
    with st.container():
        clustered = map_widget.by_cluster(analysis, clusters, chosen)
        colouring = map_widget.choose_colouring(analysis, clustered)
    everything = hits is None and len(lit) == len(analysis.corpus)
    map_widget.show(analysis, colouring, None if everything else lit)

with side:
    if len(selected):
        map_widget.selection(analysis, selected)
    elif hits is not None:
        results.hits(analysis, hits)
    elif matches is not None:
        results.like_the_draft(analysis, matches)
    else:
        map_widget.cluster_list(
            analysis, chosen, clustered if colouring is clustered else None, lit
        )

if len(selected) > 1:
    st.subheader("What the selected judgments cite")
    tree.show(analysis, selected, "selection-tree")
