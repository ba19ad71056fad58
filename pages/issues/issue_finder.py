"""Two ways to a list of issues: by area and search, and by a selection."""

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.curation import reading_lists
from mosta_core.explore import register
from mosta_core.issues import browse
from mosta_core.issues.catalogue import catalogue
from pages.session import state
from pages.widgets import chart, issues, lists, text

# Issues, each with a note on why it is listed.
Listed = list[tuple[int, str]]
ALL_AREAS = "All areas"


def _browse(analysis: Analysis) -> Listed:
    areas, query = browse.areas(analysis, state.clusters()), state.view().point
    st.text_input(
        "Search issues",
        placeholder="Words, a provision or a case",
        label_visibility="collapsed",
        **state.bound("point", query),
    )
    options = [ALL_AREAS, *sorted(set(areas))]
    area = state.view().area if state.view().area in options else ALL_AREAS
    st.selectbox("Area", options, label_visibility="collapsed", **state.bound("area", area))
    order = browse.search(analysis, query) if query.strip() else np.arange(len(areas))
    return [(issue, areas[issue]) for issue in order.tolist() if area in (ALL_AREAS, areas[issue])]


def _thread(analysis: Analysis) -> Listed:
    lasso = chart.selected()
    choices = {"The selection on the map": lasso} if len(lasso) else {}
    if cluster := state.cluster():
        choices[f"Cluster: {cluster.name}"] = cluster.rows
    for name, ids in reading_lists(analysis.folder).items():
        choices[f"Reading list: {name}"] = np.flatnonzero(analysis.corpus.ids.isin(ids))
    source = st.selectbox(
        "Issues shared by",
        [*choices, "Judgments that I choose"],
        help="A lasso on the map, the chosen cluster and your reading lists are offered here.",
    )
    rows = choices.get(source)
    if rows is None:
        names = register.quick_names(analysis)
        rows = np.array(
            st.multiselect("Judgments", range(len(names)), format_func=names.__getitem__), int
        )
    shared = browse.common_thread(analysis, rows)
    return [(issue, f"In {count} of your {len(rows)}") for issue, count in shared]


WAYS = {"Browse": _browse, "Common thread": _thread}


def show(analysis: Analysis, among: np.ndarray) -> int | None:
    """Returns the issue to read: the one that was clicked, or else the first."""
    way = state.view().way if state.view().way in WAYS else "Browse"
    st.segmented_control(
        "Find issues",
        list(WAYS),
        wrap=True,
        label_visibility="collapsed",
        **state.bound("way", way),
    )
    found, sizes = catalogue(analysis), browse.sizes(analysis, among)
    listed = [(issue, note) for issue, note in WAYS[way](analysis) if sizes[issue]]
    chosen = found.position(state.view().issue)
    if chosen is None and state.view().issue:
        text.note("That issue was regrouped, or belongs to another analysis.")
    if chosen is None and listed:
        chosen = listed[0][0]
    number = text.count(len(listed), "issue") if listed else "No issue here"
    text.note(f"{number}. An issue is a point of law that several judgments decide.")

    def entry(item: tuple[int, str]) -> Markup:
        issue = found.table.iloc[item[0]]
        return Markup('<span class="m-issue {}">{}<span class="m-note">{}</span></span>').format(
            "m-issue-chosen" if item[0] == chosen else "",
            issues.link(issue["id"], issue["name"], ""),
            f"{item[1]} · {text.count(sizes[item[0]], 'judgment')}",
        )

    lists.paged(listed, entry, "issue-list", size=7)
    return chosen
