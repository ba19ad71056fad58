"""Download or read judgments, see what was read and what was not, or open a saved analysis."""

import streamlit as st

from pages.data import intake, review, saved, sources
from pages.session import gate
from pages.widgets import adding, text

text.title("Data")
gate.require_owner()
work, body = st.container(), st.empty()
with work:
    intake.follow()

with body.container():
    tabs = {
        "Download from EUR-Lex": sources.download,
        "Your files": sources.files,
        "Saved analyses": saved.analyses,
    }
    if intake.open_analysis():
        adding.outcome()
        tabs["This analysis"] = review.opened
    if load := intake.held().load:
        with intake.explaining():
            if sources.is_ready(load):
                review.loaded(load)
    else:
        places = st.tabs(list(tabs), key="source", on_change="rerun")
        for place, show in zip(places, tabs.values(), strict=True):
            if place.open:
                with place, intake.explaining():
                    show()
