"""A citation tree in which a click on a provision lists the judgments that cite it."""

import numpy as np
import pandas as pd
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.explore.titles import titles
from mosta_core.explore.trees import (
    WITH,
    citation_tree,
    citing,
    detailed_nodes,
    main_branches,
    node_of,
    split_node,
)
from mosta_core.figures.tree import tree_figure
from pages.session import state
from pages.widgets import linked, lists, text

MOST_ACTS_OFFERED = 200
MOST_DETAILS = 12


def _choose_act(tree: pd.DataFrame, key: str) -> str:
    acts = tree[tree["parent"] == ""].nlargest(MOST_ACTS_OFFERED, "judgments")
    names = {
        act: f"{path_name(act)} ({text.count(count, 'judgment')})"
        for act, count in zip(acts["path"], acts["judgments"], strict=True)
    }
    chosen = st.selectbox(
        "One act in more detail",
        list(names),
        index=None,
        format_func=names.__getitem__,
        placeholder="The most cited acts",
        key=f"{key}-act",
    )
    return chosen or ""


def _details(tree: pd.DataFrame, path: str) -> Markup:
    """Links that narrow a provision to one of its recitals, annexes or subparagraphs."""
    below = tree[tree["path"].str.startswith(path + WITH)].nlargest(MOST_DETAILS, "judgments")
    details = [split_node(node)[1] for node in below["path"]]
    links = [linked.link(detail or "all", detail=detail) for detail in ["", *details]]
    return Markup("<br>") + linked.aside(Markup(" · ").join(links)) if details else Markup()


def _citing(analysis: Analysis, tree: pd.DataFrame, node: str, rows: np.ndarray, key: str) -> None:
    if not len(found := citing(detailed_nodes(analysis), node, rows)):
        text.note("Click a provision to list the judgments that cite it.")
        return
    heading = Markup("<b>{}</b> is cited by {}{}").format(
        lists.provision_link(node, path_name(node)),
        text.count(len(found), "judgment"),
        _details(tree, split_node(node)[0]),
    )
    linked.show(heading, f"{key}-name")
    lists.paged(
        found.tolist(), lambda row: lists.citing_link(analysis, row, node), f"{key}-citing", 8
    )


def show(analysis: Analysis, rows: np.ndarray, key: str) -> None:
    tree = citation_tree(detailed_nodes(analysis), rows)
    if (shown := main_branches(tree)).empty:
        text.note("No provision of substance is cited.")
        return
    node = node_of(state.view().provision, state.view().detail)
    node = node if tree["path"].eq(node).any() else state.view().provision

    def choose() -> None:
        for point in st.session_state[key].selection.points:
            path, detail = split_node(point["customdata"])
            state.put(provision=path, detail=detail)

    left, right = st.columns([7, 3])
    with right:
        if act := _choose_act(tree, key):
            shown = main_branches(tree, act)
        _citing(analysis, tree, node, rows, key)
    with left:
        st.plotly_chart(
            tree_figure(shown, titles(analysis, shown), node),
            key=key,
            on_select=choose,
            selection_mode="points",
            theme=None,
            config={"displayModeBar": False},
        )
        text.note("The most cited provisions. Bar and number: how many of the judgments cite one.")
