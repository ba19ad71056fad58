"""Controls that edit clusters, notes and reading lists."""

from collections.abc import Callable
from functools import partial

import numpy as np
import streamlit as st
from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

from mosta_core import curation
from mosta_core.analysis import Analysis
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.curation.editing import LONGEST_NAME, LONGEST_NOTE
from mosta_core.errors import MostaError
from pages.widgets import state, text


def _made(edit: Callable[[], None]) -> bool:
    try:
        edit()
    except MostaError as error:
        st.error(text.md(str(error)))
        return False
    return True


def attempt(edit: Callable[[], None]) -> None:
    """Make an edit and show its result, or say in place why it was refused."""
    if _made(edit):
        st.rerun()


def _ids(analysis: Analysis, rows: np.ndarray) -> list[str]:
    return analysis.corpus.ids[rows].tolist()


def cluster_names(clusters: Clusters) -> dict[str, str]:
    """Names by id, in alphabetical order, to choose from."""
    return {each.id: each.name for each in sorted(clusters, key=lambda each: each.name.casefold())}


def choose_cluster(clusters: Clusters, chosen: Cluster | None, optional: bool = False) -> None:
    names = cluster_names(clusters)
    st.selectbox(
        "Cluster",
        names,
        index=None if optional else 0,
        format_func=names.__getitem__,
        placeholder="All clusters, or choose one",
        label_visibility="collapsed",
        width=480,
        **state.bound("cluster", chosen and chosen.id, provision=None),
    )


def written(words: str) -> None:
    """The analyst's own words."""
    style = "border-left:3px solid #1f4e79; padding-left:.7rem; white-space:pre-wrap"
    st.html(Markup('<div style="{}; overflow-wrap:anywhere">{}</div>').format(style, words))


def undoable(
    analysis: Analysis, edit: curation.Edit, show: Callable[[], object], label: str, key: str
) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container():
            show()
        if st.button(label, key=f"undo-{key}-{edit.id}", type="tertiary"):
            attempt(partial(curation.undo, analysis, edit.id))


def _name_form(analysis: Analysis, cluster: Cluster) -> None:
    shown = {"name": cluster.name, "text": curation.description(cluster)}
    # A field starts afresh when its saved value changes.
    keys = {field: f"{field}-{hash((cluster.id, value))}" for field, value in shown.items()}

    def save() -> None:
        """Only what was changed here, so that another tab's change to the other field stays."""
        typed = {field: st.session_state[key] for field, key in keys.items()}
        changed = {field: value for field, value in typed.items() if value != shown[field]}
        if changed:
            _made(partial(curation.rename, analysis, state.clusters(), cluster.id, **changed))

    with st.form(f"name-{cluster.id}", border=False):
        st.text_input("Name", shown["name"], LONGEST_NAME, keys["name"])
        st.text_area("Your description", shown["text"], max_chars=LONGEST_NOTE, key=keys["text"])
        st.form_submit_button("Save", type="primary", on_click=save)


def _merge_form(analysis: Analysis, clusters: Clusters, cluster: Cluster) -> None:
    names = cluster_names(clusters)
    del names[cluster.id]
    with st.form(f"merge-{cluster.id}", border=False, clear_on_submit=True):
        others = st.multiselect(
            "Merge with",
            names,
            format_func=names.__getitem__,
            placeholder="Choose clusters",
            help="Their judgments become one cluster. You can undo it.",
        )
        if st.form_submit_button("Merge"):
            attempt(partial(curation.merge, analysis, clusters, [cluster.id, *others]))


def cluster(analysis: Analysis, clusters: Clusters, chosen: Cluster) -> None:
    """Rename, describe or merge a cluster."""
    with st.popover("Edit", icon=":material/edit:"), st.container(width=420):
        _name_form(analysis, chosen)
        _merge_form(analysis, clusters, chosen)


def _line() -> DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment="bottom")


def _list_form(analysis: Analysis, rows: np.ndarray, key: str) -> None:
    known = list(curation.reading_lists(analysis.folder)) or ["To read"]
    with st.form(f"list-{key}", border=False), _line():
        name = st.selectbox(
            "Reading list", known, accept_new_options=True, help="Type a name to start a new list."
        )
        if st.form_submit_button("Put on the list"):
            attempt(partial(curation.add_to_list, analysis, name or "", _ids(analysis, rows)))


def _move_form(analysis: Analysis, rows: np.ndarray, key: str) -> None:
    clusters = state.clusters()
    names, held = cluster_names(clusters), clusters.weights[rows].getnnz(0)
    counts = {each.id: count for each, count in zip(clusters, held, strict=True)}
    for inside, label in ((True, "Move into"), (False, "Move out of")):
        options = [id_ for id_ in names if counts[id_] != (len(rows) if inside else 0)]
        with st.form(f"move-{inside}-{key}", border=False, clear_on_submit=True), _line():
            target = st.selectbox(
                label,
                options,
                index=None,
                format_func=names.__getitem__,
                placeholder="Choose a cluster",
                help="Also joins the clusters around it, and stays in its others."
                if inside
                else "Also leaves the clusters inside it.",
            )
            if st.form_submit_button("Move in" if inside else "Move out") and target:
                ids = _ids(analysis, rows)
                attempt(partial(curation.move, analysis, clusters, target, ids, inside))


def some_of(analysis: Analysis, rows: np.ndarray, key: str) -> np.ndarray:
    """Those that the analyst picks, or all."""
    names = analysis.names
    picked = st.multiselect(
        "Which judgments",
        rows.tolist(),
        format_func=names.__getitem__,
        placeholder=f"All {len(rows):,}, unless you pick some",
        key=key,
    )
    return np.array(picked) if picked else rows


def judgments(analysis: Analysis, rows: np.ndarray, key: str) -> None:
    """Put some judgments on a reading list, or move them into or out of a cluster."""
    panel = st.popover(
        "List or move", icon=":material/bookmark_add:", key=f"list-or-move-{key}", on_change="rerun"
    )
    if not panel.open:
        return
    with panel, st.container(width=560):
        if len(rows) > 1:
            rows = some_of(analysis, rows, f"some-{key}-{hash(rows.tobytes())}")
        _list_form(analysis, rows, key)
        _move_form(analysis, rows, key)


def judgment(analysis: Analysis, row: int) -> None:
    """One judgment's notes, reading lists and moves."""
    id_ = analysis.corpus.ids[row]
    for note in curation.notes(analysis.folder).get(id_, ()):
        undoable(analysis, note, partial(written, note.text), "Delete", "judgment")
    with st.form(f"note-{row}", border=False, clear_on_submit=True):
        words = st.text_area("Your note", max_chars=LONGEST_NOTE, help="It goes into reports.")
        if st.form_submit_button("Save the note"):
            attempt(partial(curation.add_note, analysis, id_, words))
    for at, (name, ids) in enumerate(curation.reading_lists(analysis.folder).items()):
        if id_ in ids and st.button(text.md(f"Take off the list “{name}”"), key=f"unlist-{at}"):
            attempt(partial(curation.remove_from_list, analysis, name, [id_]))
    judgments(analysis, np.array([row]), f"judgment-{row}")
