"""What she can do with a checked draft: download what is missing, and take the findings away."""

from functools import partial
from pathlib import PurePath

import streamlit as st

from mosta_core.analysis.model import Analysis
from mosta_core.checking import comments
from mosta_core.checking.results import Check
from mosta_core.checking.table import authorities_table, checks_table, wanted
from mosta_core.errors import MostaError
from mosta_core.export.writers import mark_fiction, table_bytes
from mosta_core.runtime import jobs
from mosta_core.workspace.completing import download_cited
from pages.draft import submitting
from pages.draft.submitting import Draft
from pages.session import state
from pages.widgets import download, searching, stoppable, text


def _missing(analysis: Analysis, checks: list[Check]) -> None:
    cases, acts = wanted(checks)
    folder = state.folder()
    if told := st.session_state.pop("draft-download", ""):
        st.info(text.md(told))
    if not (cases or acts) or not folder or analysis.corpus.fictional:
        return
    job = ("cited in a draft", folder, *cases, *acts)
    counts = [
        text.count(len(each), noun)
        for each, noun in ((cases, "missing case"), (acts, "missing act"))
        if each
    ]
    clicked = st.button(
        f"Download {' and '.join(counts)}, and check again",
        icon=":material/library_add:",
        help="Adds them to this collection. Their numbers, and nothing else of your draft, go to"
        " the EU Publications Office.",
    )
    if clicked or jobs.find(job):
        work = partial(download_cited, folder, cases, acts, analysis.language)
        try:
            st.session_state["draft-download"] = stoppable.wait(job, work)
        except MostaError as error:
            st.session_state["draft-download"] = str(error)
        st.rerun()


def _downloads(analysis: Analysis, draft: Draft, checks: list[Check]) -> None:
    words, stem = draft.judgment.text, PurePath(draft.name).stem
    if comments.is_word(draft.content):
        is_fiction = analysis.corpus.fictional
        make = partial(comments.commented, draft.content, draft.judgment, checks, is_fiction)
        labels = {"Your Word file with comments": ".docx"}
        download.buttons(labels, lambda _: make(), f"{stem} checked", "comments")
    for label, table in {
        "Findings": partial(checks_table, analysis, words, checks),
        "Table of authorities": partial(authorities_table, words, checks),
    }.items():

        def content(suffix: str, table: partial = table) -> bytes:
            return table_bytes(mark_fiction(table(), analysis.corpus), suffix)

        download.buttons({label: ".xlsx"}, content, label, label.split()[0].lower())


def show(analysis: Analysis, draft: Draft, checks: list[Check]) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Change the draft", on_click=submitting.edit)
        st.button(
            "Similar judgments on the map", on_click=searching.ask, args=("", draft.judgment.text)
        )
        if checks:
            _downloads(analysis, draft, checks)
    with st.container():
        _missing(analysis, checks)
