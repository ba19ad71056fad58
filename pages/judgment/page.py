"""Why is this judgment here, and what is like it?"""

import streamlit as st

from mosta_core.discourse.passages import anchored, passages
from mosta_core.explore.register import register
from pages.judgment import judgment, panels, reader
from pages.session import state
from pages.widgets import curating, parts, working

PANELS = ("Why", "Provisions", "Cases", "Similar", "Paragraph", "Notes")

analysis = state.analysis()
working.derived(register, analysis)
row = judgment.opened(analysis)
among = passages(analysis.corpus.judgments[row])
selected = anchored(among, state.view().paragraph)

title, corner = st.columns([4, 1])
with title:
    judgment.head(analysis, row, selected)
with corner:
    margin = judgment.margin(analysis, row, among)
left, right = st.columns([3, 2])
with left:
    if not judgment.comparison(analysis, row):
        reader.show(analysis, row, among, selected, margin)
with right:
    panel = parts.choose(PANELS, "panel", "Paragraph" if selected else "Why")
    with st.container(key="side"):
        match panel:
            case "Why":
                panels.why(analysis, row)
            case "Provisions":
                panels.provisions(analysis, row, among)
            case "Cases":
                panels.cases(analysis, row, among)
            case "Similar":
                panels.similar(analysis, row)
            case "Paragraph":
                judgment.paragraph(analysis, row, selected)
            case "Notes":
                curating.judgment(analysis, row)
