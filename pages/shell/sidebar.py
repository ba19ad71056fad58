"""What the sidebar says about the analyst's edits."""

from functools import partial

from mosta_core import curation
from mosta_core.export.report.scope import of_collection
from pages.session import state
from pages.widgets import curating, lists, text
from pages.widgets.reports import report_button

KEPT = 4


def edits() -> None:
    """Call it inside `with st.sidebar`."""
    analysis, clusters = state.analysis(), state.clusters()
    if not analysis.whole:
        report_button(of_collection(analysis, clusters), "collection", "Report on everything")
    if kept := curation.kept(clusters):
        text.note("No longer found at this k and λ, but kept as you edited:")
        lists.paged(kept, lists.cluster_link, "kept", KEPT)
    if made := curation.history(analysis.folder, undone=True):
        edit = max(made, key=lambda each: each.undone or each.time)
        curating.undoable(analysis, edit, partial(text.note, edit.summary), "Undo", "last")
