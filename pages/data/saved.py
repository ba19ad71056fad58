"""Saved analyses: open, rename, delete or share one, and take judgments out of it."""

from functools import partial
from pathlib import Path

import streamlit as st

from mosta_core.analysis.model import Analysis
from mosta_core.export.standalone import standalone_page
from mosta_core.export.writers import file_name
from mosta_core.workspace import library, loading, removing, sharing
from pages.data import intake, sources
from pages.session import state
from pages.session.view import View
from pages.widgets import curating, text


def _rename(name: str, key: str) -> None:
    new = library.rename(name, st.session_state[key])
    if state.view().analysis == name:
        state.put(analysis=new)


def _delete(name: str) -> None:
    library.delete(name)
    if state.view().analysis == name:
        state.show(View())


def _manage(name: str, folder: Path) -> None:
    with st.popover("Rename or delete", key=f"manage-{name}"), st.container(width=420):
        st.text_input("New name", name, key=(key := f"new-name-{name}"))
        curating.button("Rename", partial(_rename, name, key), f"rename-{name}")
        text.note(f"Deleting moves {folder} to the trash, with your notes and any files in it.")
        curating.button("Move to the trash", partial(_delete, name), f"delete-{name}")


def analyses() -> None:
    for name, folder in library.known().items():
        with st.container(horizontal=True, vertical_alignment="center"):
            if st.button(text.md(name), key=f"open-{name}", icon=":material/folder_open:"):
                state.open_folder(folder)
            text.note(str(folder))
            _manage(name, folder)
    file = st.file_uploader("A file that a colleague has shared with you", "zip")
    if st.button("Open the shared file", disabled=file is None) and file:
        intake.start(partial(sharing.receive, file, file.name))
    if typed := sources.path_form("Or the path of an analysis's folder or zip", "Open"):
        intake.start(partial(sharing.opened, loading.typed_path(typed)))


def share(analysis: Analysis, folder: Path) -> None:
    with st.popover("Share this analysis", icon=":material/share:"), st.container(width=420):
        text.note(
            "One file with the judgments, the map and the clusters as you have named them. Your"
            " colleague opens it on the Data page."
        )
        notes = st.checkbox(curating.WITH_NOTES, key="share-notes")
        st.download_button(
            "Download the file",
            partial(sharing.share, folder, notes),
            file_name(state.view().analysis, ".zip", analysis.corpus),
            on_click="ignore",
        )
        text.note("For a colleague without MOSTA: a web page with the map, clusters and rulings.")
        st.download_button(
            "Download the web page",
            partial(standalone_page, analysis, state.clusters(), notes),
            file_name(state.view().analysis, ".html", analysis.corpus),
            on_click="ignore",
        )


def _removed(folder: Path, ids: list[str]) -> Path:
    removing.remove(folder, ids)
    return folder


def remove(analysis: Analysis, folder: Path) -> None:
    panel = st.popover("Remove judgments", key="removing", on_change="rerun")
    if not panel.open:
        return
    with panel, st.container(width=520):
        text.note("Their texts are deleted from this analysis. Your notes on them are kept.")
        names = dict(zip(analysis.corpus.ids, analysis.names, strict=True))
        key = f"remove-{analysis.generation}"
        ids = st.multiselect("Which judgments", names, format_func=names.__getitem__, key=key)
        if st.button("Remove these", key=f"{key}-chosen", disabled=not ids):
            intake.start(partial(_removed, folder, ids))
        if added := removing.last_addition(analysis):
            label = f"Undo the last addition ({text.count(len(added), 'judgment')})"
            if st.button(label, key=f"{key}-added"):
                intake.start(partial(_removed, folder, added))
