"""What is in this collection?"""

import streamlit as st

from mosta_core.explore.structure import cluster_colouring
from pages.widgets import lists, state, text
from pages.widgets import map as map_widget

analysis, clusters, chosen = state.analysis(), state.clusters(), state.cluster()

picture, side = st.columns([7, 3])
with picture:
    map_widget.show(analysis, cluster_colouring(clusters, chosen))
with side:
    if len(selected := map_widget.selected()):
        st.subheader(f"{text.count(len(selected), 'judgment')} selected")
        st.button("Clear the selection", on_click=map_widget.clear_selection)
        lists.judgments(analysis, selected, "selection")
    else:
        map_widget.cluster_list(clusters, chosen)
