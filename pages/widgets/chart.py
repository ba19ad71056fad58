"""The map's chart, which is redrawn in place, and the judgments that are chosen on it."""

import json

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pages.session import selection, state
from pages.widgets import canvas


def selected() -> np.ndarray:
    """The rows that were clicked or lassoed."""
    return selection.decode(state.analysis().corpus.ids, state.view().selection)


def choose(ids: pd.Index, rows: np.ndarray, lit: np.ndarray | None = None) -> None:
    """A lasso takes only the `lit` judgments; a click takes any."""
    if lit is not None and not len(rows := np.intersect1d(rows, lit)):
        st.toast("The lasso holds no lit judgment.")
        return
    state.put(selection=selection.encode(ids, rows))


def show(figure: go.Figure, scene: str, lit: np.ndarray) -> None:
    """The analyst's zoom is kept for as long as `scene` stays the same."""
    ids, drawn = state.analysis().corpus.ids, figure.to_dict()

    def chosen() -> None:
        event = st.session_state["map"]["chosen"]
        choose(ids, np.array(event["rows"]), lit if event["lasso"] else None)

    # The map is as high as the window lets it be.
    del drawn["layout"]["height"]
    drawn["layout"] |= {"uirevision": scene, "selectionrevision": state.view().selection or "none"}
    canvas.mount("map", json.dumps(drawn), on_chosen_change=chosen)
