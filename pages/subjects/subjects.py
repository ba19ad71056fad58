"""The parts of the Subjects page."""

from typing import Any

import pandas as pd
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.figures.structure import subjects_figure
from mosta_core.profiles.subjects import FEWEST_KNOWN, known_subjects, suggest
from pages.session import state
from pages.widgets import download, linked, lists, text, working


def _cluster(pair: Any) -> Markup:
    return linked.link(pair.name, "cluster", cluster=pair.cluster)


def one_by_one(analysis: Analysis, pairs: pd.DataFrame) -> None:
    best = {pair.subject: pair for pair in pairs.drop_duplicates("subject").itertuples()}
    chosen = state.view().matter if state.view().matter in best else str(next(iter(best)))

    def subject(pair: Any) -> Markup:
        name = linked.link(pair.subject, matter=pair.subject) + linked.aside(pair.judgments)
        match = linked.aside(Markup("{:.0%} in {}").format(pair.of_subject, _cluster(pair)))
        return Markup("<b>{}</b><br>{}" if pair.subject == chosen else "{}<br>{}").format(
            name, match
        )

    def cluster(pair: Any) -> Markup:
        shares = f"{pair.of_subject:.0%} of the subject, {pair.of_cluster:.0%} of the cluster"
        return _cluster(pair) + linked.aside(f"{pair.shared:,} shared: {shares}")

    left, right = st.columns(2, gap="medium")
    with left:
        with st.container(horizontal=True, vertical_alignment="center"):
            text.note("Each subject, with the cluster that matches it best.")
            download.table(lambda: pairs, "Subjects against clusters", "subjects")
        lists.paged(list(best.values()), subject, "subjects")
    with right:
        st.selectbox("Subject", sorted(best), **state.bound("matter", chosen))
        lists.paged(list(pairs[pairs["subject"] == chosen].itertuples()), cluster, "matches", 4)
        rows = known_subjects(analysis).holders(chosen)
        note = f"{text.count(len(rows), 'judgment')} on this subject"
        download.above(note, rows, chosen, "on-subject")
        lists.judgments(analysis, rows, "on-subject")


def grid(pairs: pd.DataFrame) -> None:
    text.note(
        "The commonest subjects (rows) against the clusters that match them best (columns). The"
        " number counts shared judgments; the darker, the more of the subject the cluster holds."
    )
    st.plotly_chart(subjects_figure(pairs), theme=None, config={"displayModeBar": False})


def suggestions(analysis: Analysis, lam: float) -> None:
    without = int((known_subjects(analysis).matrix.getnnz(1) == 0).sum())
    if not without:
        text.note("Every judgment has a subject, so there is nothing to suggest.")
        return
    found = working.wait(("suggest", analysis.generation, lam), lambda: suggest(analysis, lam))
    if found is None:
        text.note(f"Suggestions need at least {FEWEST_KNOWN} judgments whose subjects are known.")
        return
    table, accuracy = found.table, found.accuracy
    st.info(
        f"These are **suggestions by MOSTA**, taken from the most similar judgments. Tried on"
        f" {accuracy.tested:,} judgments of this collection with their subjects hidden,"
        f" {accuracy.right:.0%} of the suggestions were right, and they found {accuracy.found:.0%}"
        f" of the subjects. Always naming the commonest subject is right {accuracy.guess:.0%} of"
        " the time. A subject that no judgment here has is never suggested."
    )
    ids = table["id"].unique().tolist()

    def entry(id_: str) -> Markup:
        mine = table[table["id"] == id_].itertuples()
        named = "; ".join(f"{each.suggested_subject} ({each.support:.0%})" for each in mine)
        link = lists.judgment_link(analysis, analysis.corpus.row(id_) or 0)
        return Markup("{}<br>{}").format(link, linked.aside(f"Suggested: {named}"))

    with st.container(horizontal=True, vertical_alignment="center"):
        text.note(
            f"Of {text.count(without, 'judgment')} without a subject, {len(ids):,} get a"
            " suggestion. In brackets: how far the similar judgments agree."
        )
        download.table(lambda: table, "Suggested subjects", "suggested")
    lists.paged(ids, entry, "suggested", 6)
