"""Zoom in on some judgments, and back out."""

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.analysis.zoom import FEWEST
from mosta_core.errors import MostaError
from pages.session import selection, state
from pages.widgets import linked, text

# What these pages show or change belongs to all judgments.
WHOLE_PAGES = ("data", "notes", "draft")


def button(analysis: Analysis, rows: np.ndarray, key: str) -> None:
    if not FEWEST <= len(rows) < len(analysis.corpus):
        return
    about = "Maps and clusters these judgments by themselves."
    if st.button("Zoom in", key=f"zoom-{key}", icon=":material/zoom_in:", help=about):
        ids, view = state.whole().corpus.ids, state.view()
        zoom = selection.encode(ids, ids.get_indexer(analysis.corpus.ids[rows]))
        outer = {} if view.zoom else {"outer_k": view.k, "outer_lam": view.lam}
        state.go("map", zoom=zoom, q=None, judgment=None, paragraph=None, **outer)


def _way_out() -> dict[str, str]:
    view = state.view()
    return {"zoom": "", "k": view.outer_k, "lam": view.outer_lam, "outer_k": "", "outer_lam": ""}


def back_link() -> Markup:
    return linked.link("Back to all", **_way_out())


def _reason_to_end(page: str) -> str:
    if page in WHOLE_PAGES:
        return "This page is about all judgments."
    try:
        part = state.analysis()
    except MostaError as error:
        return str(error)
    if page == "judgment" and (id_ := state.view().judgment) and part.corpus.row(id_) is None:
        return "This judgment is not among those that you zoomed in on."
    return ""


def banner(page: str) -> None:
    """Say that the view is zoomed in, or end a zoom that cannot go on."""
    if not state.view().zoom:
        return
    whole = state.whole()
    if reason := _reason_to_end(page):
        state.put(**_way_out())
        st.info(text.md(f"{reason} The zoom has ended."))
        return
    line = Markup('<div class="m-zoom">Zoomed in on {:,} of {} · {}</div>')
    sizes = len(state.analysis().corpus), text.count(len(whole.corpus), "judgment")
    linked.show(line.format(*sizes, back_link()), "zoomed")
