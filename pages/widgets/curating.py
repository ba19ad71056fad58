"""Controls that edit clusters, notes and reading lists.

An edit is made in a callback, on the analysis and clusters that were on screen when its button
was drawn. Another tab may have refitted since, and the same ids would then mean other clusters.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core import curation
from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.curation.applying import LONGEST_NAME
from mosta_core.curation.editing import LONGEST_NOTE
from mosta_core.errors import MostaError
from mosta_core.explore import register
from pages.session import gate, state
from pages.widgets import text

WITH_NOTES = "Include my notes, lists and descriptions"


def _attempt(edit: Callable[[], object], key: str) -> None:
    try:
        gate.require_owner()
        edit()
    except (MostaError, OSError) as error:
        st.session_state["refused"] = key, str(error)


def button(label: str, edit: Callable[[], object], key: str, **options: Any) -> None:
    """A button that makes an edit, and says below itself why if that is refused."""
    st.button(label, key=key, on_click=_attempt, args=(edit, key), **options)
    if st.session_state.get("refused", ("",))[0] == key:
        st.error(text.md(st.session_state.pop("refused")[1]))


def unshown_refusal() -> None:
    """At the end of a run: a refusal whose button is gone must not pass unseen."""
    if refused := st.session_state.pop("refused", None):
        st.toast(text.md(refused[1]), duration="infinite")


def _typed(key: str) -> Any:
    return st.session_state[key]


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
        **state.bound("cluster", chosen and chosen.id),
    )


def written(words: str) -> None:
    """The analyst's own words."""
    style = "border-left:3px solid #1f4e79; padding-left:.7rem; white-space:pre-wrap"
    st.html(Markup('<div style="{}; overflow-wrap:anywhere">{}</div>').format(style, words))


def undoable(
    analysis: Analysis, edit: curation.Edit, show: Callable[[], object], label: str, key: str
) -> None:
    """An undone edit keeps its place, so that a second click cannot reach the next one."""
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container():
            show()
            if edit.undone:
                text.note("Deleted" if label == "Delete" else "Undone")
        if edit.undone:
            label = "Restore" if label == "Delete" else "Redo"
        change = partial(curation.redo if edit.undone else curation.undo, analysis, edit.id)
        button(label, change, f"{label.lower()}-{key}-{edit.id}", type="tertiary")


def shown_notes(analysis: Analysis) -> list[curation.Edit]:
    """The notes, the latest first, with those that were deleted since this tab was opened."""
    since = st.session_state.setdefault("opened at", curation.now())
    edits = curation.history(analysis.folder, undone=True)
    return [each for each in edits if each.kind == "note" and (each.undone or since) >= since]


def _name_form(analysis: Analysis, clusters: Clusters, cluster: Cluster) -> None:
    shown = {"name": cluster.name, "text": curation.description(cluster)}
    # A field starts afresh when its saved value changes, and keeps what was typed until then.
    keys = {
        "name": f"name-{hash((analysis.folder, cluster.name))}",
        "text": f"text-{hash((analysis.folder, analysis.generation, cluster.id, shown['text']))}",
    }

    def save() -> None:
        """Only what was changed here, so that another tab's change to the other field stays."""
        changed = {field: _typed(key) for field, key in keys.items() if _typed(key) != shown[field]}
        if changed:
            curation.rename(analysis, clusters, cluster.id, **changed)
        for field in changed:
            st.session_state[keys[field]] = shown[field]

    kept: dict[str, Any] = {"persist_state": "session"}
    for field, key in keys.items():
        st.session_state.setdefault(key, shown[field])
    st.text_input("Name", max_chars=LONGEST_NAME, key=keys["name"], **kept)
    st.text_area("Your description", max_chars=LONGEST_NOTE, key=keys["text"], **kept)
    button("Save", save, "save-cluster", type="primary")


def _choice_key(analysis: Analysis, clusters: Clusters, name: str) -> str:
    """A choice among clusters does not outlive them."""
    return f"{name}-{analysis.generation}-{clusters.k}-{clusters.lam}"


def _merge_form(analysis: Analysis, clusters: Clusters, cluster: Cluster) -> None:
    names = cluster_names(clusters)
    del names[cluster.id]
    key = _choice_key(analysis, clusters, f"merge-{cluster.id}")

    def merge() -> None:
        curation.merge(analysis, clusters, [cluster.id, *_typed(key)])
        st.session_state[key] = []

    st.multiselect(
        "Merge with",
        names,
        format_func=names.__getitem__,
        placeholder="Choose clusters",
        help="Their judgments become one cluster. You can undo it.",
        key=key,
    )
    button("Merge", merge, "merge-clusters")


def cluster(analysis: Analysis, clusters: Clusters, chosen: Cluster) -> None:
    """Rename, describe or merge a cluster. Those of a zoom are not saved, so cannot be edited."""
    if analysis.whole:
        return
    with st.popover("Edit", icon=":material/edit:"), st.container(width=420):
        _name_form(analysis, clusters, chosen)
        _merge_form(analysis, clusters, chosen)


def _list_form(analysis: Analysis, rows: np.ndarray, key: str) -> None:
    known, field = list(curation.reading_lists(analysis.folder)), f"list-name-{key}"
    st.session_state.setdefault(field, known[-1] if known else "To read")

    def put() -> None:
        curation.add_to_list(analysis, _typed(field), _ids(analysis, rows))

    def choose() -> None:
        st.session_state[field] = _typed(f"lists-{key}") or _typed(field)

    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("Reading list", key=field, help="Type a name to start a new list.")
        button("Put on the list", put, f"put-{key}")
    if len(known) > 1:
        st.pills("Your lists", known, format_func=text.md, key=f"lists-{key}", on_change=choose)


def _move_form(analysis: Analysis, rows: np.ndarray, key: str, inside: bool) -> None:
    clusters = state.clusters()
    names, field = cluster_names(clusters), _choice_key(analysis, clusters, f"move-{inside}-{key}")
    held = dict(zip((each.id for each in clusters), clusters.weights[rows].getnnz(0), strict=True))

    def move() -> None:
        if (target := _typed(field)) is None:
            raise MostaError("Choose a cluster first.")
        curation.move(analysis, clusters, target, _ids(analysis, rows), inside)
        st.session_state[field] = None

    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox(
            "Move into" if inside else "Move out of",
            [id_ for id_ in names if held[id_] != (len(rows) if inside else 0)],
            index=None,
            format_func=names.__getitem__,
            placeholder="Choose a cluster",
            help="Also joins the clusters around it, and stays in its others."
            if inside
            else "Also leaves the clusters inside it.",
            key=field,
        )
        button("Move in" if inside else "Move out", move, f"move-{inside}-{key}")


def some_of(analysis: Analysis, rows: np.ndarray, key: str) -> np.ndarray:
    """Those that the analyst picks, or all."""
    names = register.quick_names(analysis)
    picked = st.multiselect(
        "Which judgments",
        rows.tolist(),
        format_func=names.__getitem__,
        placeholder=f"All {len(rows):,}, unless you pick some",
        key=f"{key}-{analysis.generation}",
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
        if analysis.whole:
            text.note("To move judgments between clusters, go back to all judgments.")
            return
        _move_form(analysis, rows, key, inside=True)
        _move_form(analysis, rows, key, inside=False)


def judgment(analysis: Analysis, row: int) -> None:
    """One judgment's notes, reading lists and moves."""
    id_ = analysis.corpus.ids[row]
    for note in reversed(shown_notes(analysis)):
        if id_ in note.judgments:
            undoable(analysis, note, partial(written, note.text), "Delete", "judgment")
    # By the text, since a refit may give the judgment another row or id.
    field = f"note-{hash((analysis.folder, analysis.corpus.judgments[row].text))}"

    def save() -> None:
        curation.add_note(analysis, id_, _typed(field))
        st.session_state[field] = ""

    st.text_area(
        "Your note",
        max_chars=LONGEST_NOTE,
        help="It stays out of reports and tables unless you ask for it there.",
        key=field,
        persist_state="session",
    )
    button("Save the note", save, "save-note")
    for name, ids in curation.reading_lists(analysis.folder).items():
        if id_ in ids:
            take_off = partial(curation.remove_from_list, analysis, name, [id_])
            button(text.md(f"Take off the list “{name}”"), take_off, f"unlist-{name}")
    judgments(analysis, np.array([row]), f"judgment-{id_}")
