"""Reports, and what the sidebar says about the analyst's edits."""

from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

import streamlit as st

from mosta_core import curation
from mosta_core.export.report import report
from mosta_core.export.report.scope import Scope, of_collection
from pages.widgets import curating, download, linked, lists, state, text


def report_button(scope: Scope, key: str, label: str = "Report") -> None:
    """The report is written only when one of its formats is clicked."""
    scope = replace(scope, link=f"{st.context.url}?{urlencode(st.query_params)}")
    with st.popover(label, icon=":material/description:", key=f"report-{key}"):
        text.note(
            f"One file on {text.count(len(scope.rows), 'judgment')}: what to read first, the map,"
            " provisions, rulings, your notes and the settings."
        )
        formats = {"Word": ".docx", "Web page": ".html"}
        download.buttons(formats, partial(report, scope), scope.title, f"report-{key}")


def sidebar() -> None:
    """Call it inside `with st.sidebar`."""
    analysis, clusters = state.analysis(), state.clusters()
    report_button(of_collection(analysis, clusters), "collection", "Report on everything")
    if kept := curation.kept(clusters):
        text.note("No longer found at this k and λ, but kept as you edited:")
        linked.show_list(map(lists.cluster_link, kept), "kept")
    for edit in curation.history(analysis.folder)[:1]:
        curating.undoable(analysis, edit, partial(text.note, edit.summary), "Undo", "last")
