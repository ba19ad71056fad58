"""What a search or a draft found."""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st
from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

from mosta_core.analysis.model import Analysis
from mosta_core.discourse.speakers import Speaker
from mosta_core.errors import MostaError
from mosta_core.explore.register import register
from mosta_core.export.report.scope import Scope
from mosta_core.profiles.overlaps import clusters_of
from mosta_core.profiles.similar import SimilarJudgment, matches_table
from mosta_core.search.answers import Answers
from mosta_core.search.index import word_index
from mosta_core.search.logic import needs_index, needs_passages
from mosta_core.search.paragraphs import passage_table
from mosta_core.search.question import could_be_a_question
from mosta_core.search.ranking import (
    ORDERS,
    Hits,
    find_judgments,
    find_passages,
    in_order,
    usual_speakers,
)
from mosta_core.search.snippets import snippet
from mosta_core.search.table import answers_table, hits_table
from mosta_core.search.terms import Provision
from pages.map import answers
from pages.session import state
from pages.session.view import FILTERS
from pages.widgets import (
    basket,
    curating,
    download,
    linked,
    lists,
    parts,
    reports,
    searching,
    text,
    tracing,
    working,
    zooming,
)
from pages.widgets.similar import alike_note, shared_terms

MODES = ("Judgments", "Passages", "Overview", "Formula")
HITS_A_PAGE = 15


def _mode() -> str:
    return state.view().find if state.view().find in MODES else MODES[0]


def _order() -> str:
    return state.view().sort if state.view().sort in ORDERS else ORDERS[0]


def _speakers(analysis: Analysis) -> list[Speaker]:
    asked = [each for each in Speaker if each in state.view().speakers.split("-")]
    return asked or sorted(usual_speakers(analysis))


def search(analysis: Analysis, passing: np.ndarray) -> Hits | Answers:
    working.derived(register, analysis)
    if searching.asks_a_question():
        return answers.find(analysis, passing)
    query, by_passage = searching.query(analysis), _mode() == "Passages"
    if by_passage or needs_index(analysis, query):
        working.derived(word_index, analysis)
    if by_passage or needs_passages(query):
        working.derived(passage_table, analysis)
    if by_passage:
        found = find_passages(analysis, query, passing, _speakers(analysis))
    else:
        found = find_judgments(analysis, query, passing)
    return in_order(analysis, found, _order())


def _choose_speakers(analysis: Analysis) -> None:
    st.session_state["speakers"] = _speakers(analysis)
    st.multiselect(
        "Who is speaking",
        list(Speaker),
        format_func=lambda speaker: speaker.label,
        key="speakers",
        on_change=lambda: state.put(speakers="-".join(st.session_state["speakers"])),
        help="A party’s argument is not the law, so only the Court is searched unless you add it.",
    )


def holding_clusters(rows: np.ndarray, key: str) -> None:
    st.subheader("Their clusters" if len(rows) > 1 else "Its clusters")
    if not (holding := clusters_of(state.clusters(), rows)):
        text.note("None: not classified.")
    lists.paged(
        holding,
        lambda pair: lists.cluster_link(pair[0]) + linked.aside(f"{pair[1]} of {pair[0].size}"),
        key,
    )


def hand_over(analysis: Analysis, rows: np.ndarray, title: str, key: str) -> DeltaGenerator:
    """Returns the row of buttons, for any that must wait for the list."""
    with (buttons := st.container(horizontal=True, gap="xsmall")):
        zooming.button(analysis, rows, key)
        curating.judgments(analysis, rows, key)
        reports.report_button(Scope(analysis, state.clusters(), title, np.sort(rows)), key)
    return buttons


def _heading(count: str, sought: str) -> None:
    links = [linked.link("Clear", q=None, by=None)]
    if searching.asks_a_question():
        links.insert(0, linked.link("Search for these words", by="words"))
    elif could_be_a_question(state.view().q):
        links.insert(0, linked.link("Ask as a question", by="question"))
    heading = Markup("<h3>{}</h3>{} · {}")
    linked.show(heading.format(count, linked.aside(sought), Markup(" · ").join(links)), "found")


def _hidden(count: int, by: str, **change: Any) -> None:
    if count:
        words = linked.aside(f"{count:,} more {'is' if count == 1 else 'are'} hidden by {by}.")
        linked.show(words + " " + linked.link("Show them", **change), f"hidden by {by}")


def _notes(found: Hits | Answers) -> None:
    if found.caveat:
        text.note(found.caveat)
    _hidden(found.filtered, "your filters", **dict.fromkeys(FILTERS))


def _answers(analysis: Analysis, found: Answers) -> None:
    sought = state.view().q + searching.filtered()
    count = text.count(len(found), "judgment")
    _heading(f"What the Court says in {count}" if len(found) else "No answer", sought)
    _notes(found)
    answers.offer_the_model()
    if len(found):
        with hand_over(analysis, found.rows, f"Question: {sought}", "hits"):
            shown = [(each.row, each.passage.anchor) for each in found.items]
            basket.collect_from(analysis, shown, "hits")
        download.table(lambda: answers_table(analysis, found), "Answers", "hits")
        lists.paged(found.items, partial(answers.entry, analysis), "hits", HITS_A_PAGE)


def _list_hits(analysis: Analysis, found: Hits) -> list[tuple[int, str]]:
    """Returns the row and anchor of each passage on the page."""
    shown = []

    def entry(hit: int) -> Markup:
        row, best = int(found.rows[hit]), snippet(analysis, found, hit)
        anchor = best.passage.anchor if best and not found.named[hit] else None
        if anchor:
            shown.append((row, anchor))
        link = lists.judgment_link(analysis, row, anchor)
        return link + lists.quoted(best) if best else link

    lists.paged(range(len(found)), entry, "hits", HITS_A_PAGE)
    return shown


def _formula(analysis: Analysis) -> None:
    try:
        tracing.words(analysis, state.view().q)
    except MostaError as error:
        text.note(str(error))


def _word_hits(analysis: Analysis, found: Hits) -> None:
    rows = pd.unique(found.rows)
    count = text.count(len(rows), "judgment")
    if found.starts is not None:
        count = f"{text.count(len(found), 'passage')} in {count}"
    sought = "; ".join(node.label for node in found.query) + searching.filtered()
    _heading(count, sought)
    if any(isinstance(term, Provision) for term in found.terms):
        st.toggle(
            "With predecessors and successors",
            help="Also finds the provisions that, as judgments here say, it replaced or became.",
            **state.bound("lineage", state.view().lineage == "True"),
        )
    with st.container(horizontal=True, gap="xsmall"):
        if parts.choose(MODES, "find") in MODES[:2]:
            st.selectbox(
                "Order",
                ORDERS,
                format_func=lambda order: f"{order.title()} first",
                label_visibility="collapsed",
                width=140,
                **state.bound("sort", _order()),
            )
    if _mode() == "Formula":
        _formula(analysis)
        return
    if _mode() == "Passages":
        _choose_speakers(analysis)
    _notes(found)
    _hidden(found.unheard, "the choice of speakers", speakers="-".join(Speaker))
    if not len(found):
        return
    buttons = hand_over(analysis, rows, f"Search: {sought}", "hits")
    download.table(lambda: hits_table(analysis, found), "Search", "hits")
    if _mode() == "Overview":
        lists.read_first(analysis, np.sort(rows), state.lam())
        holding_clusters(rows, "hit-clusters")
    else:
        shown = _list_hits(analysis, found)
        with buttons:
            basket.collect_from(analysis, shown, "hits")


def hits(analysis: Analysis, found: Hits | Answers) -> None:
    if isinstance(found, Answers):
        _answers(analysis, found)
    else:
        _word_hits(analysis, found)


def like_the_draft(analysis: Analysis, matches: list[SimilarJudgment]) -> None:
    st.subheader("Like your draft")
    st.button("Forget the draft", on_click=searching.ask)
    alike_note(matches)
    download.table(lambda: matches_table(analysis, matches), "Like the draft", "like-draft")
    entries = (lists.judgment_link(analysis, match.row) + shared_terms(match) for match in matches)
    linked.show_list(entries, "like-draft")
