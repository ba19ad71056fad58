"""For the Judgment page: the outcome, who cites each paragraph, and copying with a citation."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.discourse.passages import Passage, anchor_at
from mosta_core.discourse.speakers import THE_COURT, Speaker
from mosta_core.explore import citator
from mosta_core.explore.quoting import citation, missing_fields, place, quotation
from mosta_core.explore.register import decision
from mosta_core.explore.rulings import outcome
from pages.judgment import reader
from pages.widgets import download, linked, lists, text
from pages.widgets.flags import set_aside_flags

CITERS = 5


def standing(analysis: Analysis, row: int) -> Markup:
    """The judgment's outcome, and whether another in the collection set it aside."""
    ended = outcome(analysis.corpus.judgments[row])
    tag = Markup('<span class="m-tag m-ruling">Outcome: {}</span>').format(ended)
    return tag + set_aside_flags(analysis, row)


def margin(analysis: Analysis, row: int, among: Sequence[Passage]) -> dict[Passage, Markup]:
    """A "Cited by 3" link for each paragraph that the collection cites."""
    counts = citator.paragraph_counts(analysis, row)
    return {
        each: reader.select_link(each, f"Cited by {counts[each.anchor]}")
        for each in among
        if each.anchor in counts
    }


def _mention(analysis: Analysis, line: Any) -> Markup:
    found = citator.citing_sentence(analysis, line.row, line.start, line.end)
    facts = [place("paragraph", found.number), f"“{found.signal}”" if found.signal else "no signal"]
    return Markup(
        '{}<div class="m-snippet"><span class="m-tag m-{}">{}</span>{}<br>{}</div>'
    ).format(
        lists.judgment_link(analysis, line.row, found.number or anchor_at(line.start)),
        found.speaker,
        found.speaker.label,
        linked.aside(" · ".join(filter(None, facts))),
        found.sentence,
    )


def who_cites(analysis: Analysis, row: int, passage: Passage) -> None:
    """Each sentence in the collection that cites the paragraph, with its signal."""
    found = citator.citations_to(analysis, row, passage.anchor)
    if found.empty:
        numbered = passage.anchor == passage.block.number
        text.note(
            "No judgment in this collection cites this paragraph."
            if numbered
            else "Only numbered paragraphs can be traced in other judgments."
        )
        return
    st.subheader(f"Cited by {text.count(found['row'].nunique(), 'judgment')} here", anchor=False)
    table = partial(citator.citing_sentences, analysis, found)
    download.table(table, "Citing the paragraph", "citers")
    lists.paged(list(found.itertuples()), lambda line: _mention(analysis, line), "citers", CITERS)
    text.note("Being cited does not show that a paragraph is still good law.")


def copy(analysis: Analysis, row: int, passage: Passage) -> None:
    """The paragraph and its citation, in a box with a copy button."""
    if passage.speaker not in (*THE_COURT, Speaker.UNKNOWN):
        st.html(lists.speaker_tag(passage) + linked.aside("These are not the Court’s reasons."))
    with st.container(key="quotation"):
        st.code(quotation(analysis, row, passage.block), None, wrap_lines=True, height=96)
    text.note(f"The button copies it with its citation: {citation(analysis, row, passage.block)}.")
    if borrowed := decision(analysis, row).borrowed():
        text.note(f"Taken from the judgments here that cite it: {', '.join(borrowed)}.")
    if lacking := missing_fields(analysis, row, passage.block):
        text.note(f"Missing from the citation, as no source here shows it: {', '.join(lacking)}.")
