"""Navigation and theme. Start with `mosta`, or `streamlit run app.py`."""

from importlib import import_module

import streamlit as st

from mosta_core.resources import ASSETS
from pages.widgets import canvas

SECTIONS = {
    "": "map cluster judgment provisions issues overlaps subjects notes data",
    "Research": "topics tune",
}

# A Material icon here would be fetched from Google.
st.set_page_config(page_icon="⚖️", layout="wide", initial_sidebar_state=250)
st.logo(str(ASSETS / "logo.svg"))
page = st.navigation(
    {
        section: [st.Page(f"pages/screens/{name}.py", title=name.title()) for name in names.split()]
        for section, names in SECTIONS.items()
    },
    position="top",
)
st.html(ASSETS / "style.css")
canvas.mount("ready")
# Imported last, so that the browser loads Plotly while Python loads the rest.
import_module("pages.widgets.frame").around(page)
