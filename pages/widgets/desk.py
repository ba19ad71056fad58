"""Reports, and what the sidebar says about the analyst's edits."""

from dataclasses import replace
from functools import partial
from importlib import import_module
from urllib.parse import urlencode

import streamlit as st

from mosta_core import curation, jobs
from mosta_core.explore.findings import findings
from mosta_core.export.report import report
from mosta_core.export.report.scope import Scope, of_collection
from pages.widgets import curating, download, lists, state, text, working

KEPT = 4


def report_button(scope: Scope, key: str, label: str = "Report") -> None:
    """The report is written only when one of its formats is clicked."""
    panel = st.popover(label, icon=":material/description:", key=f"report-{key}", on_change="rerun")
    if not panel.open:
        return
    scope = replace(scope, link=f"{st.context.url}?{urlencode(st.query_params)}")
    with panel:
        jobs.start("warm reports", lambda: import_module("mosta_core.export.report.pictures"))
        working.derived(findings, scope.analysis)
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
        lists.paged(kept, lists.cluster_link, "kept", KEPT)
    for edit in curation.history(analysis.folder)[:1]:
        curating.undoable(analysis, edit, partial(text.note, edit.summary), "Undo", "last")
