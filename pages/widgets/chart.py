"""The map's chart, which is redrawn in place, and the judgments that are chosen on it."""

from pathlib import Path

import numpy as np
import plotly
import plotly.graph_objects as go
import streamlit as st

from mosta_core.resources import ASSETS
from pages.widgets import state


def _context() -> tuple[str, str]:
    return state.analysis().generation, state.get("cluster")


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
    # Declaring a folder as a component has the dashboard serve it, so nothing is fetched outside.
    served = st.components.v1.declare_component(
        "plotly", Path(plotly.__file__).parent / "package_data"
    )
    mount = st.components.v2.component(
        "map",
        html='<div class="m-map"></div>',
        js=(ASSETS / "map.js").read_text(encoding="utf-8"),
        isolate_styles=False,
    )
    drawn = figure.to_dict()
    drawn["layout"] |= {"uirevision": scene, "selectionrevision": str(len(selected()))}
    data = {
        "figure": plotly.io.to_json(drawn, validate=False),
        "library": f"component/{served.name}/plotly.min.js",
    }
    mount(data=data, key="map", height=drawn["layout"]["height"], on_rows_change=_choose)
