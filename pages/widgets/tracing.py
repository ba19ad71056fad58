"""The history of a formula, and how a paragraph that the collection lacks is restated."""

from functools import partial
from textwrap import shorten
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st
from markupsafe import Markup, escape

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.dates import long_date
from mosta_core.discourse.passages import Passage, anchor_at
from mosta_core.discourse.speakers import Speaker
from mosta_core.explore.quoting import place
from mosta_core.explore.register import names
from mosta_core.formulas.changes import Change, changes
from mosta_core.formulas.credits import Credit, credited, restatements
from mosta_core.formulas.history import EARLIEST, history, history_table
from mosta_core.formulas.index import sentence_index
from mosta_core.formulas.tracing import RELATED, recurring_in, trace_sentence, trace_words
from pages.session import state
from pages.widgets import download, linked, lists, parts, text, working

A_PAGE = 5
QUOTED = Markup('<div class="m-quote">{}</div>')
TAGS = {EARLIEST: "Earliest here", RELATED: "Related wording"}


def statement_link(analysis: Analysis, row: int, number: str, start: int) -> Markup:
    label = ", ".join(filter(None, (names(analysis)[row], place("paragraph", number))))
    return lists.judgment_link(analysis, row, number or anchor_at(start), label)


def _change(change: Change) -> Markup:
    if change.same:
        return escape(change.new)
    old = change.old and Markup('<del class="m-note">{}</del> ').format(shorten(change.old, 60))
    return escape(old) + (change.new and Markup("<mark>{}</mark>").format(change.new))


def _credit(analysis: Analysis, credit: Credit) -> Markup:
    cited, first = credit.decision, next(iter(credit.paragraphs), None)
    if cited.held:
        return lists.judgment_link(analysis, cited.index, first, credit.citation)
    return linked.external(credit.citation, cited.link) if cited.link else escape(credit.citation)


def _statement(analysis: Analysis, lines: pd.DataFrame, marked: bool, at: int) -> Markup:
    line: Any = lines.iloc[at]
    words = escape(line["text"])
    remarks = [long_date(line["date"]) if line["date"] else "date unknown"]
    if not line["sure"]:
        remarks.append(Speaker.UNKNOWN.label)
    if marked and line["model"] >= 0:
        model = lines.iloc[line["model"]]
        if found := changes(model["text"], line["text"]):
            words = Markup(" ").join(map(_change, found))
            remarks.append(f"compared with {names(analysis)[model['row']]}")
    tag = Markup('<span class="m-tag m-court">{}</span> ').format(TAGS.get(line["match"]))
    shown = statement_link(analysis, line["row"], line["number"], line["start"])
    shown += linked.aside(" · ".join(remarks)) + QUOTED.format(words)
    for cited in credited(analysis, np.array([line["sentence"]])).values():
        links = Markup("; ").join(_credit(analysis, each) for each in cited)
        shown += linked.aside(Markup("Its paragraph credits: {}").format(links))
    return tag + shown if line["match"] in TAGS else shown


def _history(analysis: Analysis, matches: pd.Series, key: str) -> None:
    lines = history(analysis, matches)
    text.note(
        f"{text.count(len(lines), 'sentence')} in {text.count(lines['row'].nunique(), 'judgment')},"
        " by date. An earlier one may lie outside this collection."
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        marked = parts.toggle("Mark the changes", "marked")
        download.table(partial(history_table, analysis, matches), "History of a formula", key)
    lists.paged(range(len(lines)), partial(_statement, analysis, lines, marked), key, A_PAGE)


def words(analysis: Analysis, typed: str) -> None:
    """The history of the formula that has these words."""
    working.derived(sentence_index, analysis)
    if len(matches := trace_words(analysis, typed)):
        _history(analysis, matches, "traced-words")
    else:
        text.note("No sentence of the Court’s reasoning here says that.")


def paragraph(analysis: Analysis, row: int, passage: Passage) -> None:
    """For the paragraph that is selected in the reader."""
    if not parts.toggle("Trace its wording", "traced"):
        return
    sentences = working.derived(sentence_index, analysis).sentences
    if not (recurring := recurring_in(analysis, row, passage.block)):
        text.note("No other judgment here repeats it. Costs and procedure are not traced.")
        return
    asked = state.parsed(state.view().sentence, int, -1)
    chosen = asked if asked in recurring else recurring[0]
    if len(recurring) > 1:
        st.radio(
            "Which sentence",
            recurring,
            **state.bound("sentence", chosen),
            format_func=lambda at: text.md(shorten(sentences["text"][at], 90, placeholder="…")),
        )
    _history(analysis, trace_sentence(analysis, chosen), f"traced-{chosen}")


def restated(analysis: Analysis, decision: int, number: str) -> Markup:
    """How the judgments here put a paragraph that the collection lacks."""
    find = partial(restatements, analysis, decision, number)
    found = working.wait(("restatements", decision, number, analysis.generation), find)
    if found.empty:
        return Markup()
    row, own, start, said = found.iloc[0][["row", "number", "start", "text"]]
    about = Markup("Not its own words, but as restated in {}").format(
        statement_link(analysis, row, own, start)
    )
    return Markup("<div>{}</div>{}").format(linked.aside(about), QUOTED.format(said))
