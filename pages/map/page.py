"""What is in this collection?"""

from functools import partial

import streamlit as st

from mosta_core.errors import MostaError
from mosta_core.search.spotlight import spotlight
from pages.map import map as map_widget
from pages.map import results
from pages.session import state
from pages.widgets import chart, ready, searching, text, tree

analysis, clusters, chosen = state.analysis(), state.clusters(), state.cluster()
offer = st.container(key="offer")
picture, side = st.columns([8, 5])
side = side.container(key="side")

with side:
    passing, selected = searching.passing(analysis), chart.selected()
    search = partial(results.search, analysis, passing) if state.view().q else None
    try:
        lit = spotlight(analysis, passing, clusters.lam, chosen, search, searching.draft())
    except MostaError as error:
        st.warning(text.md(str(error)))
        lit = spotlight(analysis, passing, clusters.lam)

with picture, st.container(key="picture"):
    # In a box of their own, so that the chart keeps its place and is not drawn afresh.
    with st.container():
        clustered = map_widget.by_cluster(analysis, clusters, chosen)
        colouring = map_widget.choose_colouring(analysis, clustered)
    map_widget.show(analysis, colouring, None if lit.is_everything(analysis) else lit.rows)

with side:
    if len(selected):
        map_widget.selection(analysis, selected)
    elif lit.hits is not None:
        results.hits(analysis, lit.hits)
    elif lit.matches is not None:
        results.like_the_draft(analysis, lit.matches)
    else:
        map_widget.cluster_list(
            analysis, chosen, clustered if colouring is clustered else None, lit.rows
        )

if len(selected) > 1:
    st.subheader("What the selected judgments cite")
    tree.show(analysis, selected, "selection-tree")

# Last, so that the map is there while a download runs.
if analysis.corpus.fictional:
    with offer:
        ready.choices()
