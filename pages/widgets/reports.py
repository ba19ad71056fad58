"""The button that writes a report."""

from dataclasses import replace
from functools import partial
from importlib import import_module
from urllib.parse import urlencode

import streamlit as st

from mosta_core.export.report import report
from mosta_core.export.report.brief import overview_report
from mosta_core.export.report.scope import Scope
from mosta_core.runtime import jobs
from pages.session import state
from pages.widgets import curating, download, text, working


def report_button(scope: Scope, key: str, label: str = "Report") -> None:
    """The report is written only when one of its formats is clicked."""
    panel = st.popover(label, icon=":material/description:", key=f"report-{key}", on_change="rerun")
    if not panel.open:
        return
    with panel:
        jobs.start("warm reports", lambda: import_module("mosta_core.export.report.pictures"))
        working.overview(scope.analysis, scope.clusters, scope.rows, scope.title)
        formats = {"Word": ".docx", "Web page": ".html"}
        text.note("The overview: two pages on the lines, the test in each, and the latest rulings.")
        brief = partial(overview_report, scope)
        download.buttons(formats, brief, f"{scope.title} overview", f"overview-{key}")
        text.note(
            f"The full report on {text.count(len(scope.rows), 'judgment')}: what to read first, the"
            " map, provisions, rulings and the settings."
        )
        notes = st.checkbox(curating.WITH_NOTES, key=f"notes-in-{key}")
        view = state.view().address() if notes else state.view().public_address()
        scope = replace(scope, link=f"{st.context.url}?{urlencode(view)}", notes=notes)
        download.buttons(formats, partial(report, scope), scope.title, f"report-{key}")
