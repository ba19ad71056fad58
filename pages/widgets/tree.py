"""A citation tree in which a click on a provision lists the judgments that cite it."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name, short_name
from mosta_core.citations.paths import act_of, prefixes
from mosta_core.explore.provisions import citing_node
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
from mosta_core.runtime.resources import ASSETS
from pages.session import state
from pages.widgets import download, linked, lists, text

MOST_ACTS_OFFERED = 200
MOST_DETAILS = 12
FEWEST_COLUMNS = 3
NODE = Markup(
    '<div class="m-limb"><a class="m-node" href="{target}" data-go="{target}" title="{about}"'
    ' aria-current="{chosen}" style="--bar:{bar:.0%};--share:{share:.0%}">'
    "<span>{name}</span> <span>{count:,}</span></a><div>{branches}</div></div>"
)
KEY = Markup(
    '<div class="m-note">Bar and number: how many of the judgments cite a provision. Colour: cited'
    ' elsewhere too<span class="m-shades"></span>only here.</div>'
)


def _choose_act(tree: pd.DataFrame) -> str:
    acts = tree[tree["parent"] == ""].nlargest(MOST_ACTS_OFFERED, "judgments")
    names = {
        act: f"{path_name(act)} ({text.count(count, 'judgment')})"
        for act, count in zip(acts["path"], acts["judgments"], strict=True)
    }
    chosen = state.view().branch if state.view().branch in names else None
    st.selectbox(
        "One act in more detail",
        list(names),
        index=None,
        format_func=names.__getitem__,
        placeholder="The most cited acts",
        **state.bound("branch", chosen),
    )
    return chosen or ""


def _details(tree: pd.DataFrame, path: str) -> Markup:
    """Links that narrow a provision to one of its recitals, annexes or subparagraphs."""
    below = tree[tree["path"].str.startswith(path + WITH)].nlargest(MOST_DETAILS, "judgments")
    details = [split_node(node)[1] for node in below["path"]]
    links = [linked.link(detail or "all", detail=detail) for detail in ["", *details]]
    return Markup("<br>") + linked.aside(Markup(" · ").join(links)) if details else Markup()


def picture(shown: pd.DataFrame, titles: Mapping[str, str], chosen: str) -> Markup:
    """Draw the `main_branches` of a tree. `titles` are those of acts."""
    lines, most = shown.to_dict("records"), shown["judgments"].max()

    def limb(line: dict) -> Markup:
        node, count, share = line["path"], line["judgments"], line["share"]
        path, detail = split_node(node)
        about = f"Cited by {count:,} here: {share:.0%} of the judgments that cite it"
        return NODE.format(
            target=linked.target("", provision=path, detail=detail),
            about="\n".join(filter(None, [path_name(node), titles.get(act_of(node)), about])),
            chosen=str(node == chosen).lower(),
            bar=count / most,
            share=share,
            name=short_name(node),
            count=count,
            branches=below(node),
        )

    def below(node: str) -> Markup:
        return Markup().join(limb(line) for line in lines if line["parent"] == node)

    columns = max(FEWEST_COLUMNS, *(len(prefixes(node)) for node in shown["path"]))
    return Markup('<div class="m-tree" style="--columns:{}">{}</div>').format(columns, below(""))


def _citing(analysis: Analysis, tree: pd.DataFrame, node: str, rows: np.ndarray, key: str) -> None:
    if not len(found := citing(detailed_nodes(analysis), node, rows)):
        text.note("Click a provision to list the judgments that cite it.")
        return
    scope = "zoom" if analysis.whole else "collection"
    everywhere = text.count(len(citing_node(analysis, node)), "judgment")
    heading = Markup("<b>{}</b> is cited by {:,} of these judgments{}<br>{}").format(
        path_name(node),
        len(found),
        _details(tree, split_node(node)[0]),
        lists.provision_link(node, f"In the whole {scope}: {everywhere} →"),
    )
    linked.show(heading, f"{key}-name")
    download.judgments(found, f"Citing {path_name(node)}", f"{key}-citing")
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
    st.html(ASSETS / "tree.css")
    left, right = st.columns([13, 7])
    with right:
        if act := _choose_act(tree):
            shown = main_branches(tree, act)
        _citing(analysis, tree, node, rows, key)
    with left:
        linked.show(picture(shown, titles(analysis, shown), node) + KEY, key)
