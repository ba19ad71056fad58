"""The head of the Judgment page, and what is known of its paragraphs."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.discourse.passages import Passage
from mosta_core.errors import MostaError
from mosta_core.explore import register
from mosta_core.explore.quoting import citation
from mosta_core.profiles.profile import citers
from mosta_core.search.ranking import look_up
from pages.judgment import citator
from pages.session import state
from pages.widgets import basket, compare, issues, linked, parts, text, tracing


def opened(analysis: Analysis) -> int:
    """The row of the judgment in the view or, before any is chosen, of the most cited."""
    if not (id_ := state.view().judgment):
        return int(citers(analysis).argmax())
    if (row := analysis.corpus.row(id_)) is None:
        raise MostaError(f"There is no judgment “{id_}” in this collection. Try the search box.")
    return row


def head(analysis: Analysis, row: int, selected: Passage | None) -> None:
    judgment = analysis.corpus.judgments[row]
    facts = [citation(analysis, row), judgment.court, judgment.formation]
    if url := register.decision(analysis, row).link:
        facts.append(linked.external("Open on EUR-Lex ↗", url))
    with st.container(key="head"):
        text.title(register.names(analysis)[row])
        line = linked.aside(Markup(" · ").join(filter(None, facts)))
        linked.show(citator.standing(analysis, row) + line, "facts")
        if state.view().paragraph and not selected:
            text.note(f"No paragraph {state.view().paragraph} was recognised in this text.")


def comparison(analysis: Analysis, row: int) -> bool:
    """Show the trees of this judgment and another in place of the text, if one is asked for."""
    if not (asked := state.view().beside):
        return False
    try:
        other = look_up(analysis, asked)
    except MostaError as error:
        st.warning(text.md(str(error)))
        return False
    linked.show(linked.link("← Back to the text", beside=None), "back")
    compare.judgments(analysis, row, other)
    return True


def margin(analysis: Analysis, row: int, among: Sequence[Passage]) -> dict[Passage, list[Markup]]:
    """Who cites each paragraph, and the points of law that open there."""
    cited, points = citator.margin(analysis, row, among), issues.margin(analysis, row)
    notes = {each: (cited.get(each), points.get(each.block.start)) for each in among}
    return {each: [Markup("<div>{}</div>").format(n) for n in notes[each] if n] for each in among}


def paragraph(analysis: Analysis, row: int, selected: Passage | None) -> None:
    if selected is None:
        text.note("Click a paragraph’s number to copy it, see who cites it, and find more like it.")
        return
    citator.copy(analysis, row, selected)
    basket.collect(analysis, row, selected)
    citator.who_cites(analysis, row, selected)
    tracing.paragraph(analysis, row, selected)
    if parts.toggle("More like this passage", "alike"):
        issues.more_like(analysis, row, selected.block)
