"""Navigation and theme. Start with `mosta`, or `streamlit run app.py`."""

import streamlit as st

from mosta_core.errors import MostaError
from mosta_core.resources import ASSETS
from pages.widgets import frame, linked, state, text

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
linked.register()
state.restore()
try:
    try:
        frame.show()
    except MostaError:
        # The Data page is the way out of a missing or damaged analysis.
        if page.title != "Data":
            raise
    page.run()
except MostaError as error:
    st.error(text.md(str(error)))
frame.warm()
