"""Add judgments to the open analysis, and say what became of them."""

import streamlit as st
from markupsafe import Markup

from mosta_core.corpus.corpus import Corpus
from mosta_core.runtime import jobs
from mosta_core.workspace.adding import MISFITS, Addition, Growth, add
from pages.session import state
from pages.widgets import bulletin, download, linked, lists, text, working


def _job(corpus: Corpus) -> tuple[object, ...]:
    """Another tab may be adding other judgments, whose result must not pass for these."""
    return "add", state.folder(), tuple(corpus.ids)


def run(corpus: Corpus) -> None:
    """Add them now, or follow the adding that is under way. `outcome` then tells the result."""
    if folder := state.folder():
        st.session_state["added"] = working.wait(_job(corpus), lambda: add(folder, corpus))


def show(corpus: Corpus) -> bool:
    """A button that adds the judgments. True once they are added: the caller then reruns."""
    clicked = st.button(
        text.md(f"Add to “{state.view().analysis}”"),
        help="Places these judgments on the open map. Its points and clusters stay as they are.",
    )
    if adding := clicked or jobs.find(_job(corpus)) is not None:
        run(corpus)
    return adding


def _growth(added: Addition) -> None:
    # The clusters that grew are those of the saved k and λ.
    view = {"k": None, "lam": None}

    def entry(growth: Growth) -> Markup:
        cluster = growth.cluster
        name = linked.link(cluster.name, "cluster", cluster=cluster.id, **view)
        return name + linked.aside(f"+{len(growth.rows):,}, now {cluster.size:,}")

    st.subheader("Clusters that grew")
    lists.paged(added.grown, entry, "grown", 8)


def outcome() -> None:
    """What the last adding did to the open analysis, if there was one."""
    added: Addition | None = st.session_state.get("added")
    if added is None or added.analysis.generation != state.analysis().generation:
        return
    st.success(text.md(added.summary))
    left, right = st.columns(2)
    if added.grown:
        with left:
            _growth(added)
    if len(added.misfits):
        with right:
            st.subheader("Judgments that fit no cluster")
            text.note(MISFITS)
            lists.judgments(added.analysis, added.misfits, "misfits")
    if len(added.rows):
        download.judgments(added.rows, "Added judgments", "added")
    bulletin.show(added.analysis, added.rows)
    if added.report:
        with st.expander(f"{text.count(len(added.report), 'remark')} on what was offered"):
            lists.paged(
                added.report,
                lambda note: Markup("{}: {}: {}").format(note.kind.title(), *note[1:]),
                "not-added",
            )
