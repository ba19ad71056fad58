"""A few ready selections of real judgments, each one click from its map."""

from functools import partial

import streamlit as st

from mosta_core.errors import MostaError
from mosta_core.runtime import jobs
from mosta_core.workspace.downloading import READY, map_ready
from pages.session import gate, state
from pages.widgets import stoppable, text


def choices() -> None:
    """The buttons, and below them the download that one has started."""
    if not gate.is_owner():
        return
    running = next((name for name in READY if jobs.find(("ready", name))), "")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown("**Get real judgments**", width="content")
        clicked = [
            name
            for name, act in READY.items()
            if st.button(
                name,
                key=f"ready-{name}",
                disabled=bool(running),
                help=f"Downloads the Court of Justice's judgments that cite {act} from the EU"
                " Publications Office, and makes their map. It takes a few minutes.",
            )
        ]
    if name := running or next(iter(clicked), ""):
        try:
            folder = stoppable.wait(("ready", name), partial(map_ready, name))
        except MostaError as error:
            st.session_state["ready-fault"] = str(error)
            st.rerun()
        state.open_folder(folder)
    if fault := st.session_state.pop("ready-fault", ""):
        st.warning(text.md(fault))
