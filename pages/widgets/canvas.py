"""Plotly in the browser, served by the dashboard. It imports nothing slow, so it starts first."""

from pathlib import Path
from typing import Any

import plotly
import streamlit as st

from mosta_core.runtime.resources import ASSETS


def mount(key: str, figure: str | None = None, **options: Any) -> None:
    """Draw a figure, given as JSON. Without one, the browser only gets ready to draw."""
    # Declaring a folder as a component has the dashboard serve it, so nothing is fetched outside.
    served = st.components.v1.declare_component(
        "plotly", Path(plotly.__file__).parent / "package_data"
    )
    component = st.components.v2.component(
        "map",
        html="<div></div>",
        js=(ASSETS / "map.js").read_text(encoding="utf-8"),
        isolate_styles=False,
    )
    data = {"figure": figure, "library": f"component/{served.name}/plotly.min.js"}
    component(data=data, key=key, **options)
