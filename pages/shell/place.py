"""The browser's share in keeping the analyst's place: links, history and scroll positions."""

from urllib.parse import urlencode
from uuid import uuid4

import streamlit as st

from mosta_core.runtime.resources import ASSETS
from pages.session import state


def keep(drawn: bool) -> None:
    """Call it before the page is drawn, and again after.

    In a tab's first run the browser replaces the address. Streamlit would add a history entry,
    and leave the token in the one before.
    """
    script = (ASSETS / "place.js").read_text(encoding="utf-8")
    wanted = state.view().address()
    address = urlencode(wanted) if wanted != st.query_params.to_dict() else None
    st.components.v2.component("place", js=script)(
        data={"address": address, "drawn": drawn, "run": uuid4().hex},
        key="place-after" if drawn else "place-before",
    )
