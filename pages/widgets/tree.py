"""A citation tree in which a click on a provision lists the judgments that cite it."""

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis import Analysis
from mosta_core.citations.names import path_name
from mosta_core.explore.trees import citation_tree, citing, main_branches
from mosta_core.figures.tree import tree_figure
from pages.widgets import linked, lists, state, text


def show(analysis: Analysis, rows: np.ndarray, key: str) -> None:
    nodes = analysis.features.nodes
    tree = main_branches(citation_tree(nodes, rows))
    if tree.empty:
        text.note("No provision of substance is cited.")
        return

    def choose() -> None:
        points = st.session_state[key].selection.points
        state.put(provision=points[0].get("id") if points else None)

    left, right = st.columns([3, 2])
    with left:
        st.plotly_chart(tree_figure(tree), key=key, on_select=choose, theme=None)
        text.note("The most cited provisions. The darker, the more particular to these judgments.")
    with right:
        path = state.get("provision")
        if len(found := citing(nodes, path, rows)):
            name = linked.link(path_name(path), "provisions", provision=path)
            heading = Markup("<b>{}</b> is cited by {}")
            linked.show(heading.format(name, text.count(len(found), "judgment")), f"{key}-name")
            lists.judgments(analysis, found, f"{key}-citing")
        else:
            text.note("Click a provision to list the judgments that cite it.")
