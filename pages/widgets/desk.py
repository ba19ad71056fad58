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
# The rest of an address may hold the name of a list, or the words of a search.
PUBLIC = ("analysis", "k", "lam", "cluster", "provision", "lineage", "part", "section")


def report_button(scope: Scope, key: str, label: str = "Report") -> None:
    """The report is written only when one of its formats is clicked."""
    panel = st.popover(label, icon=":material/description:", key=f"report-{key}", on_change="rerun")
    if not panel.open:
        return
    with panel:
        jobs.start("warm reports", lambda: import_module("mosta_core.export.report.pictures"))
        working.derived(findings, scope.analysis)
        text.note(
            f"One file on {text.count(len(scope.rows), 'judgment')}: what to read first, the map,"
            " provisions, rulings and the settings."
        )
        notes = st.checkbox(curating.WITH_NOTES, key=f"notes-in-{key}")
        view = {name: value for name, value in st.query_params.items() if notes or name in PUBLIC}
        scope = replace(scope, link=f"{st.context.url}?{urlencode(view)}", notes=notes)
        formats = {"Word": ".docx", "Web page": ".html"}
        download.buttons(formats, partial(report, scope), scope.title, f"report-{key}")


def sidebar() -> None:
    """Call it inside `with st.sidebar`."""
    analysis, clusters = state.analysis(), state.clusters()
    report_button(of_collection(analysis, clusters), "collection", "Report on everything")
    if kept := curation.kept(clusters):
        text.note("No longer found at this k and λ, but kept as you edited:")
        lists.paged(kept, lists.cluster_link, "kept", KEPT)
    if edits := curation.history(analysis.folder, undone=True):
        edit = max(edits, key=lambda each: each.undone or each.time)
        curating.undoable(analysis, edit, partial(text.note, edit.summary), "Undo", "last")
