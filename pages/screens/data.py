"""Load judgments, or open a saved analysis."""

from pathlib import Path

import streamlit as st

import mosta_core
from mosta_core import library
from pages.widgets import state, text, working


def fit(path: Path) -> Path:
    analysis = mosta_core.analyse(mosta_core.read(path))
    folder = library.new_folder(path.stem)
    mosta_core.save(analysis, folder)
    return folder


text.title("Data")
typed = st.text_input("A table of judgments on this computer")
if st.button("Make the map", disabled=not typed):
    state.open_folder(working.wait(("fit", typed), lambda: fit(Path(typed))))
