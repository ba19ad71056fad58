"""The paragraphs that answer a question in the search box."""

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.errors import MostaError
from mosta_core.search import encoder
from mosta_core.search.answers import Answer, Answers, answer
from mosta_core.search.snippets import Snippet
from mosta_core.search.vectors import meanings
from pages.session import gate, state
from pages.widgets import lists, text, working


def find(analysis: Analysis, passing: np.ndarray) -> Answers:
    if model := encoder.available():
        key = ("meanings", id(analysis), model.digest)
        working.wait(key, lambda: meanings(analysis, model))
    return answer(analysis, state.view().q, model, passing)


def offer_the_model() -> None:
    """Nothing is downloaded until she agrees here. A visitor cannot."""
    if encoder.available() or not gate.is_owner():
        return
    text.note(
        f"To search by meaning too, MOSTA needs {encoder.DESCRIPTION}. It runs on this computer:"
        " your questions and judgments are sent nowhere."
    )
    if st.button("Download the model", type="primary"):
        try:
            working.wait("download the encoder", encoder.download)
        except MostaError as error:
            st.error(text.md(str(error)))
        else:
            st.rerun()


def entry(analysis: Analysis, found: Answer) -> Markup:
    """The paragraph is shown whole, since its last words may reverse its first."""
    words = analysis.corpus.judgments[found.row].quote(found.passage.block)
    link = lists.judgment_link(analysis, found.row, found.passage.anchor)
    return link + lists.quoted(Snippet(found.passage, [(words, False)]))
