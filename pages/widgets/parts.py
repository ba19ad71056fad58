"""The parts of a page. Only the chosen one is computed, and a link restores it."""

from collections.abc import Sequence

import streamlit as st

from pages.session import state


def choose(names: Sequence[str], view_key: str = "part", default: str = "") -> str:
    asked = state.view().value(view_key)
    chosen = asked if asked in names else default or names[0]
    st.segmented_control(
        "Show",
        names,
        required=True,
        label_visibility="collapsed",
        wrap=True,
        **state.bound(view_key, chosen),
    )
    return chosen


def toggle(label: str, view_key: str) -> bool:
    on = state.view().value(view_key) == "True"
    st.toggle(label, **state.bound(view_key, on))
    return on
