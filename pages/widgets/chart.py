"""The map's chart, which is redrawn in place, and the judgments that are chosen on it."""

import numpy as np
import plotly
import plotly.graph_objects as go
import streamlit as st

from pages.session import state
from pages.widgets import canvas


def _context() -> tuple[str, str]:
    return state.analysis().generation, state.view().cluster


def _choose() -> None:
    st.session_state["selected"] = _context(), np.unique(st.session_state["map"]["rows"])


def selected() -> np.ndarray:
    """The rows that were clicked or lassoed, unless another cluster was chosen since."""
    context, rows = st.session_state.get("selected", (None, None))
    return rows if context == _context() else np.empty(0, int)


def clear_selection() -> None:
    st.session_state.pop("selected", None)


def show(figure: go.Figure, scene: str) -> None:
    """The analyst's zoom is kept for as long as `scene` stays the same."""
    drawn = figure.to_dict()
    drawn["layout"] |= {"uirevision": scene, "selectionrevision": str(len(selected()))}
    content = plotly.io.to_json(drawn, validate=False)
    canvas.mount("map", content, height=drawn["layout"]["height"], on_rows_change=_choose)
