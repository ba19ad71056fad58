"""The browser's share in keeping the analyst's place: links, history, scrolling and heights."""

from urllib.parse import urlencode
from uuid import uuid4

import streamlit as st

from mosta_core.runtime.resources import ASSETS
from pages.session import state


def _mount(script: str, key: str, **data: object) -> None:
    """A script without a picture. Its data differ in each run, so that it runs each time."""
    code = (ASSETS / f"{script}.js").read_text(encoding="utf-8")
    st.components.v2.component(script, js=code)(data=data | {"run": uuid4().hex}, key=key)


def keep(drawn: bool) -> None:
    """Call it before the page is drawn, and again after.

    In a tab's first run the browser replaces the address. Streamlit would add a history entry,
    and leave the token in the one before.
    """
    wanted = state.view().address()
    address = urlencode(wanted) if wanted != st.query_params.to_dict() else None
    _mount("place", "place-after" if drawn else "place-before", address=address, drawn=drawn)


def fill_window() -> None:
    _mount("room", "place-room")
