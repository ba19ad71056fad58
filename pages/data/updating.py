"""Bring the open analysis up to date, and show what was last added to it."""

from functools import partial
from pathlib import Path

import streamlit as st

from mosta_core.analysis.model import Analysis
from mosta_core.runtime import jobs
from mosta_core.workspace import removing, updating
from pages.widgets import bulletin, lists, stoppable, text


def _outcome(done: updating.Update) -> None:
    if done.unfinished:
        st.warning(text.md(done.unfinished))
    if len(done.added.rows) or not done.unfinished:
        st.success(text.md(done.added.summary))
    if remarks := [*done.download.report, *done.added.report]:
        with st.expander(f"{text.count(len(remarks), 'remark')} on the update"):
            for note in lists.page_of(remarks, "update-remarks"):
                text.note(f"{note.kind.title()}: {note.source}: {note.reason}")


def show(analysis: Analysis, folder: Path) -> None:
    job, sought = ("update", folder), updating.sought(analysis.corpus)
    with st.container(horizontal=True, vertical_alignment="center"):
        clicked = st.button("Update", icon=":material/update:", disabled=not sought)
        text.note(
            " ".join(["Adds what EUR-Lex has published since.", *sought])
            if sought
            else "Only a download by subject, act, court or date can be updated."
        )
    if clicked or jobs.find(job):
        st.session_state["updated"] = stoppable.wait(job, partial(updating.update, folder))
        st.rerun()
    done: updating.Update | None = st.session_state.get("updated")
    if done and done.added.analysis.generation == analysis.generation:
        _outcome(done)
    # Just after files were added, the top of the page has this bulletin already.
    added = st.session_state.get("added")
    if not added or added.analysis.generation != analysis.generation:
        bulletin.show(analysis, removing.last_added_rows(analysis))
