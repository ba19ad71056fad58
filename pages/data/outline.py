"""The analyst's own outline, for the guided method."""

import streamlit as st

from mosta_core.corpus.corpus import Corpus
from mosta_core.readers.outlines import outline_of
from mosta_core.runtime.resources import ASSETS
from mosta_core.settings import Outline
from pages.widgets import text


def ask(corpus: Corpus, key: str) -> Outline:
    """The outline that she has uploaded, if any. One that cannot be read raises its fault."""
    file = st.file_uploader(
        "Your own outline (optional)",
        key=f"outline-{key}",
        help="A spreadsheet with a row for each heading, and the columns heading, parent, words,"
        " provisions and examples. It takes the place of the outline of EU law.",
    )
    st.download_button(
        "An outline to start from",
        (ASSETS / "outline-template.csv").read_bytes(),
        "outline.csv",
        on_click="ignore",
        type="tertiary",
        icon=":material/download:",
    )
    if file is None:
        return ()
    outline = outline_of(file.getvalue(), file.name, corpus)
    text.note(f"Read {text.count(len(outline), 'heading')}.")
    return outline
