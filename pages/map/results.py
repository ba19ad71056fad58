"""What a search or a draft found."""

import numpy as np
import pandas as pd
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.discourse.speakers import Speaker
from mosta_core.export.report.scope import Scope
from mosta_core.profiles.overlaps import clusters_of
from mosta_core.profiles.similar import SimilarJudgment, matches_table
from mosta_core.search.index import phrase_index
from mosta_core.search.ranking import Hits, find_judgments, find_passages, usual_speakers
from mosta_core.search.snippets import snippet
from mosta_core.search.table import hits_table
from mosta_core.search.terms import Phrase, Provision
from pages.session import state
from pages.widgets import (
    curating,
    download,
    linked,
    lists,
    parts,
    reports,
    searching,
    text,
    working,
)
from pages.widgets.similar import alike_note, shared_terms

MODES = ("Judgments", "Passages", "Overview")
HITS_A_PAGE = 6


def _mode() -> str:
    return state.view().find if state.view().find in MODES else MODES[0]


def _speakers(analysis: Analysis) -> list[Speaker]:
    asked = [each for each in Speaker if each in state.view().speakers.split("-")]
    return asked or sorted(usual_speakers(analysis))


def search(analysis: Analysis, passing: np.ndarray) -> Hits:
    terms = searching.terms(analysis)
    if _mode() == "Passages" or any(isinstance(term, Phrase) for term in terms):
        working.derived(phrase_index, analysis)
    if _mode() == "Passages":
        return find_passages(analysis, terms, passing, _speakers(analysis))
    return find_judgments(analysis, terms, passing)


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
    lists.paged(
        clusters_of(state.clusters(), rows),
        lambda pair: lists.cluster_link(pair[0]) + linked.aside(f"{pair[1]} of {pair[0].size}"),
        key,
    )


def hand_over(analysis: Analysis, rows: np.ndarray, title: str, key: str) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        curating.judgments(analysis, rows, key)
        reports.report_button(Scope(analysis, state.clusters(), title, np.sort(rows)), key)


def hits(analysis: Analysis, found: Hits) -> None:
    def entry(hit: int) -> Markup:
        best = snippet(analysis, found, hit)
        anchor = best.passage.anchor if best and not found.named[hit] else None
        link = lists.judgment_link(analysis, int(found.rows[hit]), anchor)
        return link + lists.quoted(best) if best else link

    rows = pd.unique(found.rows)
    count = text.count(len(rows), "judgment")
    if found.starts is not None:
        count = f"{text.count(len(found), 'passage')} in {count}"
    sought = "; ".join(term.label for term in found.terms) + searching.filtered()
    heading = Markup("<h3>{}</h3>{} · {}")
    linked.show(heading.format(count, linked.aside(sought), linked.link("Clear", q=None)), "found")
    if any(isinstance(term, Provision) for term in found.terms):
        st.toggle(
            "With predecessors and successors",
            help="Also finds the provisions that, as judgments here say, it replaced or became.",
            **state.bound("lineage", state.view().lineage == "True"),
        )
    parts.choose(MODES, "find")
    if _mode() == "Passages":
        _choose_speakers(analysis)
    if found.caveat:
        text.note(found.caveat)
    if len(found) and _mode() == "Overview":
        lists.read_first(analysis, np.sort(rows), state.lam())
        holding_clusters(rows, "hit-clusters")
    else:
        lists.paged(range(len(found)), entry, "hits", HITS_A_PAGE)
    if len(found):
        hand_over(analysis, rows, f"Search: {sought}", "hits")
        download.table(lambda: hits_table(analysis, found), "Search", "hits")


def like_the_draft(analysis: Analysis, matches: list[SimilarJudgment]) -> None:
    st.subheader("Like your draft")
    st.button("Forget the draft", on_click=searching.ask)
    alike_note(matches)
    entries = (lists.judgment_link(analysis, match.row) + shared_terms(match) for match in matches)
    linked.show_list(entries, "like-draft")
    download.table(lambda: matches_table(analysis, matches), "Like the draft", "like-draft")
