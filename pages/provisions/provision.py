"""The parts of the Provisions page."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_link, path_name
from mosta_core.citations.paths import act_of, parent
from mosta_core.discourse.passages import anchor_at
from mosta_core.explore import lineage, register
from mosta_core.explore.quoting import place
from mosta_core.explore.rulings import treatment
from mosta_core.explore.trees import split_node
from mosta_core.figures.timeline import timeline_figure
from mosta_core.search.references import one_provision
from mosta_core.search.terms import Provision
from pages.session import state
from pages.widgets import authorities, curating, download, linked, lists, parts, text


def facts(analysis: Analysis, path: str, title: str, paths: Sequence[str]) -> None:
    found = treatment(analysis, paths)
    line = [
        f"Cited by {text.count(len(found), 'judgment')} here",
        f"ruled on by {found['ruled'].sum():,}",
    ]
    if url := path_link(path):
        line.append(linked.external("Open on EUR-Lex ↗", url))
    others = [lists.provision_link(each, path_name(each)) for each in paths if each != path]
    notes = [title and f"{path_name(act_of(path))} {title}", Markup(" · ").join(line)]
    if others:
        notes.append(Markup("With ") + Markup("; ").join(others))
    linked.show(Markup("<br>").join(map(linked.aside, filter(None, notes))), "provision-facts")


def cited_by(analysis: Analysis, paths: Sequence[str]) -> None:
    found = treatment(analysis, paths)
    relations = dict(zip(found["row"], found["relation"], strict=True))

    def entry(row: int) -> Markup:
        spans = Provision(tuple(paths)).spans(analysis, row)
        link = lists.judgment_link(analysis, row, anchor_at(spans[0][0]))
        return link + linked.aside(f"· {relations[row]} · cited {text.count(len(spans), 'time')}")

    rows = found["row"].to_numpy()
    with st.container(horizontal=True, vertical_alignment="center"):
        text.note("Those that rule on it come first, and then those that cite it most often.")
        if len(rows):
            curating.judgments(analysis, rows, "citing")
            download.judgments(rows, path_name(paths[0]), "citing")
    lists.paged(rows.tolist(), entry, "citing", lists.LONG_PAGE)
    if parts.toggle("Show the points of operative parts that only mention it", "mentions"):
        authorities.rulings(analysis, "mentions", provisions=paths, mentioned=True)


def timeline(analysis: Analysis, paths: Sequence[str]) -> None:
    """A lane for each provision. A click on a judgment opens it."""
    lanes = {path_name(each): treatment(analysis, [each]) for each in paths}
    dates = analysis.corpus.table["date"]
    rows = np.unique(np.concatenate([lane["row"] for lane in lanes.values()]))
    undated = int(dates.iloc[rows].isna().sum())
    if undated < len(rows):
        chosen = st.plotly_chart(
            timeline_figure(lanes, dates, register.names(analysis)),
            key="timeline",
            on_select="rerun",
            selection_mode="points",
            theme=None,
            config={"displayModeBar": False},
        )
        for point in chosen.selection.points:
            state.go("judgment", judgment=analysis.corpus.ids[point["customdata"]])
    if undated:
        text.note(f"Not drawn, as no date is known: {text.count(undated, 'judgment')}.")


def _source(analysis: Analysis, link: lineage.Link) -> Markup:
    ends = Markup(" → ").join(lists.provision_link(each, path_name(each)) for each in link[:2])
    if link.row is None:
        return ends + linked.aside("· added by you")
    name = register.names(analysis)[link.row]
    number, sentence = lineage.stated_in(analysis, link.row, link)
    label = ", ".join(filter(None, [name, place("paragraph", number)]))
    source = lists.judgment_link(analysis, link.row, anchor_at(link.start), label)
    return Markup('{}<div class="m-snippet">“{}”{}</div>').format(
        ends, sentence, linked.aside(source)
    )


def _add_link(analysis: Analysis, path: str, words: str, later: bool) -> None:
    other = split_node(one_provision(words))[0]
    lineage.add_link(analysis, *((path, other) if later else (other, path)))


def successors(analysis: Analysis, path: str) -> None:
    """Each link with the sentence that states it, and controls to correct them."""
    st.subheader("Predecessors and successors", anchor=False)
    links = lineage.lineage(analysis, path)
    if not links:
        text.note("No judgment here names a predecessor or successor of this provision.")
    if not links and parent(path) and (links := lineage.lineage(analysis, act_of(path))):
        text.note("Its act has these. If you know the corresponding article, add it below.")
    for at, link in enumerate(links):
        source, button = st.columns([7, 1], vertical_alignment="center")
        with source:
            linked.show(_source(analysis, link), f"link-{at}")
        with button:
            remove = partial(lineage.remove_link, analysis, link.old, link.new)
            curating.button("Remove", remove, f"remove-{link.old}-{link.new}", type="tertiary")

    def add(later: bool) -> None:
        _add_link(analysis, path, st.session_state["link-words"], later)
        st.session_state["link-words"] = ""

    st.text_input(
        "Add a link",
        placeholder="Article 7(2) of Regulation 1215/2012",
        help="Your links are saved with the analysis, and are kept when it is fitted again.",
        key="link-words",
    )
    with st.container(horizontal=True):
        curating.button("Add as predecessor", partial(add, later=False), "add-predecessor")
        curating.button("Add as successor", partial(add, later=True), "add-successor")
