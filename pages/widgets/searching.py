"""The search box, the filters and the draft, which follow the analyst from page to page."""

from dataclasses import asdict, fields

import numpy as np
import streamlit as st

from mosta_core.analysis.model import Analysis
from mosta_core.errors import MostaError
from mosta_core.explore.findings import findings
from mosta_core.profiles.profile import years_of
from mosta_core.search.filters import COLUMNS, Filters, choices, year_range
from mosta_core.search.logic import Node, terms_of, walk
from mosta_core.search.query import parse, with_counterparts
from mosta_core.search.question import is_question
from mosta_core.search.terms import Provision, Term
from pages.session import state
from pages.widgets import curating, linked, text, working

SEARCH_HELP = (
    'A question in plain words. Or words, a "phrase", a party, a case number, an ECLI, or a'
    " provision such as Art. 7(1) Directive 93/13. Join them with `AND`, `OR`, `NOT`, brackets,"
    " `/5` (within five words) or `/p` (in one paragraph). `compensat*` finds any ending."
)


def filters() -> Filters:
    return Filters(**{field.name: state.view().value(field.name) for field in fields(Filters)})


def passing(analysis: Analysis) -> np.ndarray:
    """A mask of the rows that pass the analyst's filters. None does if one cannot be applied."""
    try:
        return filters().passing(analysis, state.clusters())
    except MostaError as error:
        st.warning(text.md(f"{error} Change or remove that filter."))
        return np.zeros(len(analysis.corpus), bool)


def asks_a_question() -> bool:
    """As she chose for this query, or else as it sounds."""
    view = state.view()
    return view.by == "question" or (view.by != "words" and is_question(view.q))


def query(analysis: Analysis) -> list[Node]:
    """What the search box asks for."""
    asked = parse(analysis, state.view().q)
    if state.view().lineage == "True" and any(isinstance(each, Provision) for each in walk(asked)):
        working.derived(findings, analysis)
        return with_counterparts(analysis, asked)
    return asked


def terms(analysis: Analysis) -> list[Term]:
    """What to mark in a judgment. The words of a question would mark half of it."""
    return [] if asks_a_question() else terms_of(query(analysis))


def draft() -> str:
    """The text to find judgments for. It may be confidential, so it stays out of the URL."""
    return st.session_state.get("draft", "")


def ask(words: str = "", like: str = "") -> None:
    """Start a new question, to be answered on the map."""
    st.session_state.update(draft=like, asked=bool(words or like))
    state.put(q=words, by=None, **({"cluster": None} if words or like else {}))


def open_results() -> None:
    if st.session_state.pop("asked", False):
        state.go("map")


def _choice(label: str, name: str, options: dict[str, str]) -> None:
    if options:
        chosen = state.bound(
            name, state.view().value(name) if state.view().value(name) in options else None
        )
        st.selectbox(label, list(options), None, options.__getitem__, placeholder="Any", **chosen)


def _years(analysis: Analysis) -> None:
    years = years_of(analysis)
    if len(known := np.unique(years[years > 0]).tolist()) < 2:
        return
    ends = known[0], known[-1]

    def choose() -> None:
        first, last = st.session_state["years"]
        state.put(years=None if (first, last) == ends else f"{first}-{last}")

    st.session_state["years"] = tuple(
        np.clip(state.parsed(state.view().years, year_range, ends), *ends).tolist()
    )
    st.slider("Years", *ends, key="years", on_change=choose, help="When judgment was given.")


def _filter_form(analysis: Analysis) -> None:
    text.note("Filters narrow the map, searches and similar judgments. They change no cluster.")
    _years(analysis)
    st.text_input(
        "Cites", placeholder="Article 47 of the Charter", **state.bound("cites", state.view().cites)
    )
    _choice("In the cluster", "within", curating.cluster_names(state.clusters()))
    for name in ("subject", *COLUMNS):
        _choice(name.title(), name, {value: value for value in choices(analysis, name)})


def _active() -> dict[str, str]:
    """Each filter that is on, in words."""
    active = {name: value for name, value in asdict(filters()).items() if value}
    if "within" in active:
        cluster = state.clusters().get(active["within"])
        active["within"] = cluster.name if cluster else "a cluster that is gone"
    return {name: f"{name}: {value}" for name, value in active.items()}


def filtered() -> str:
    """To end a list's description with, so that no filter hides a judgment unnoticed."""
    return f", filtered by {'; '.join(active.values())}" if (active := _active()) else ""


def _active_filters() -> None:
    chips = [
        linked.link("✕", "", **{name: None}) + linked.aside(words)
        for name, words in _active().items()
    ]
    with st.container():
        if chips:
            linked.show_list(chips, "active-filters")


def controls(analysis: Analysis) -> None:
    st.session_state["search"] = state.view().q
    st.text_input(
        "Search",
        key="search",
        on_change=lambda: ask(st.session_state["search"].strip()),
        placeholder="Question, words or case",
        icon=":material/search:",
        help=SEARCH_HELP,
    )
    with st.container(horizontal=True, gap="xsmall"):
        # Closed, it builds none of its lists.
        if (form := st.popover("Filters", key="filters", on_change="rerun")).open:
            with form:
                _filter_form(analysis)
    _active_filters()
