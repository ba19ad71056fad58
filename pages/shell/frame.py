"""What stands around every page: the open analysis, the search box, and the sliders for k and λ."""

from contextlib import suppress

import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.judgment import FICTION_NOTICE
from mosta_core.errors import MostaError
from mosta_core.runtime import jobs
from mosta_core.runtime.mapping import release_pages
from mosta_core.runtime.resources import ASSETS
from mosta_core.sample import sample_folder
from mosta_core.workspace.preparing import prepare
from pages.session import gate, state
from pages.shell import following, place, sidebar, sliders
from pages.widgets import curating, linked, searching, text, working, zooming


def _regroup(analysis: Analysis) -> None:
    """A new λ takes seconds on a large collection, so it gets a progress bar."""
    k, lam = state.k(), state.lam()
    working.wait(("clusters", id(analysis), k, lam), lambda: analysis.clusters(k, lam))


def _show(page: str) -> None:
    if not gate.is_owner():
        text.note(gate.WAY_IN)
    elif state.folder() is None and not state.view().analysis:
        working.wait("sample", sample_folder)
    # In a box of their own, so that a notice does not make the page below it start afresh.
    with (notices := st.container(key="notices")):
        zooming.banner(page)
    analysis = state.analysis()
    st.html(ASSETS / "workbench.css")
    st.html(ASSETS / "memo.css")
    size = text.count(len(analysis.corpus), "judgment")
    heading = Markup('<b>{}</b><div class="m-note">{}, {} method</div>')
    name = state.view().analysis if gate.is_owner() else "Fictional sample"
    with st.sidebar:
        st.html(heading.format(name, size, analysis.settings.method))
        controls = st.container()
        sliders.show(analysis)
    with notices:
        _regroup(analysis)
        following.follow(analysis)
    with controls:
        searching.controls(analysis)
    with st.sidebar:
        sidebar.edits()
    searching.open_results()
    if analysis.corpus.fictional:
        st.html(Markup('<div class="m-fiction">{}</div>').format(FICTION_NOTICE))


def _warm() -> None:
    """Once the page is drawn, get ready for the analyst's first clicks."""
    with suppress(MostaError):
        analysis = state.whole()
        job = jobs.start(("prepare", analysis.generation), lambda: prepare(analysis))
        if job.error:
            st.sidebar.warning(text.md(f"Work in the background has stopped. {job.error}"))


def enter() -> None:
    """Find out who is there and what she wants to see."""
    linked.register()
    gate.check()
    state.restore()
    place.keep(drawn=False)


def empty_pages() -> set[str]:
    """Those that have nothing to show for the open analysis."""
    with suppress(MostaError):
        if state.whole().corpus.subjects.empty:
            return {"subjects"}
    return set()


def around(page: st.Page) -> None:
    """Run a page inside the frame. A fault that the analyst can mend is shown as a message."""
    try:
        try:
            _show(page.url_path)
        except MostaError:
            # The Data page is the way out of a missing or damaged analysis.
            if page.title != "Data":
                raise
        page.run()
    except MostaError as error:
        st.error(text.md(str(error)))
    curating.unshown_refusal()
    place.fill_window()
    place.keep(drawn=True)
    _warm()
    release_pages()
