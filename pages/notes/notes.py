"""The parts of the Notes page."""

from functools import partial
from textwrap import shorten

import pandas as pd
import streamlit as st
from markupsafe import Markup

import mosta_core
from mosta_core import curation
from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Clusters
from mosta_core.curation.matching import rows_of
from mosta_core.export.report.scope import of_list
from mosta_core.export.table_names import TABLES
from pages.session import state
from pages.widgets import curating, download, linked, lists, reports, text


def _judgment(analysis: Analysis, id_: str) -> Markup:
    if (row := analysis.corpus.row(id_)) is None:
        return Markup("{}{}").format(id_, linked.aside("was removed from this analysis"))
    return lists.judgment_link(analysis, row)


def reading_lists(analysis: Analysis, clusters: Clusters) -> None:
    if not (known := curation.reading_lists(analysis.folder)):
        text.note("No reading list yet. Start one with “List or move”, beside any judgments.")
        return
    name = state.view().list if state.view().list in known else next(iter(known))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox("Reading list", known, **state.bound("list", name))
        if len(rows := rows_of(analysis.corpus.ids, known[name])):
            reports.report_button(of_list(analysis, clusters, name), "list")
            with st.popover("Take off"), st.container(width=420):
                ids = analysis.corpus.ids[curating.some_of(analysis, rows, "unlisted")].tolist()
                take_off = partial(curation.remove_from_list, analysis, name, ids)
                curating.button("Take off the list", take_off, "take-off")
            download.judgments(rows, name, "listed", st.checkbox(curating.WITH_NOTES))
    lists.paged(known[name], partial(_judgment, analysis), "listed")


def notes(analysis: Analysis) -> None:
    if not (written := curating.shown_notes(analysis)):
        text.note("No note yet. Write one on the Judgment page.")
        return
    lines = [(note.judgments[0], note.text, note.time) for note in written if not note.undone]
    download.table(lambda: pd.DataFrame(lines, columns=["id", "note", "time"]), "Notes", "notes")

    def show(note: curation.Edit) -> None:
        linked.show(_judgment(analysis, note.judgments[0]), f"noted-{note.id}")
        curating.written(note.text)

    for note in lists.page_of(written, "notes"):
        curating.undoable(analysis, note, partial(show, note), "Delete", "notes")


def history(analysis: Analysis, clusters: Clusters) -> None:
    for name in curation.emptied(clusters):
        st.warning(text.md(f"“{name}” is kept, but has no judgment in this analysis now."))
    edits = curation.history(analysis.folder, undone=True)
    text.note("The latest first. Each can be undone, and redone." if edits else "No edit yet.")
    for edit in lists.page_of(edits, "edits"):
        line = Markup("{}{}").format(edit.summary, linked.aside(edit.time[:10]))
        if edit.kind == "note":
            line += Markup('<div class="m-note">{}</div>').format(shorten(edit.text, 200))
        curating.undoable(analysis, edit, partial(st.html, line), "Undo", "history")


def tables(analysis: Analysis, clusters: Clusters) -> None:
    text.note("The whole collection at this k and λ, with full citations and links.")
    notes = st.checkbox(curating.WITH_NOTES)
    for name, about in TABLES.items():
        with st.container(horizontal=True, vertical_alignment="center", width=900):
            st.html(Markup("<b>{}</b>{}").format(name.title(), linked.aside(about)))
            make = partial(mosta_core.table, analysis, name, clusters.k, clusters.lam, notes)
            download.table(make, name.title(), name)
