"""Issues and passages, on the Issues page and beside a judgment."""

from collections.abc import Sequence

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis import Analysis
from mosta_core.citations.names import path_name
from mosta_core.corpus.blocks import Block
from mosta_core.explore.passages import anchor_at
from mosta_core.explore.speakers import Speaker
from mosta_core.issues import browse, catalogue, similar, tables
from mosta_core.issues.index import INDEX
from mosta_core.issues.reading import Passage
from mosta_core.resources import ASSETS
from pages.widgets import download, linked, lists, state, text, working


def style() -> None:
    st.html(ASSETS / "issues.css")


def link(id_: str, name: str, page: str = "issues") -> Markup:
    return linked.link(name, page, issue=id_)


def _paragraphs(passage: Passage, blocks: Sequence[Block]) -> Markup:
    return Markup().join(
        Markup('<p><span class="m-note">{}</span> {}</p>').format(
            b.number, passage.judgment.quote(b)
        )
        for b in blocks
    )


def passage_entry(analysis: Analysis, passage: Passage, note: str = "") -> Markup:
    """The citation, the key paragraph, and the whole passage on request."""
    whole = Markup("<details><summary>The whole passage, {}</summary>{}</details>").format(
        text.count(len(passage.blocks), "paragraph"), _paragraphs(passage, passage.blocks)
    )
    unknown = passage.speaker is Speaker.UNKNOWN
    warning = "Speaker unknown: this may be a party’s argument" if unknown else ""
    return Markup('<div class="m-passage">{}<div class="m-note">{}</div>{}{}</div>').format(
        lists.judgment_link(
            analysis, passage.row, passage.key.number or anchor_at(passage.key.start)
        ),
        " · ".join(filter(None, (passage.citation, note, warning))),
        _paragraphs(passage, [passage.key]),
        whole if len(passage.blocks) > 1 else "",
    )


def margin(analysis: Analysis, row: int) -> dict[int, Markup]:
    """Links to a judgment's issues, by the start of the block where each passage opens.

    Finding issues takes a while, so until it has been done this shows a button for it.
    """
    derived = catalogue.derived(analysis)
    if not (derived.ready(analysis) or INDEX.ready(analysis)) and not st.button(
        "Show points of law", help="Marks the points of law that other judgments decide too."
    ):
        return {}
    working.derived(derived, analysis)
    return {
        start: Markup(" · ").join(link(*issue) for issue in issues)
        for start, issues in browse.of_judgment(analysis, row).items()
        if issues
    }


def more_like(analysis: Analysis, row: int, block: Block) -> None:
    """The passages of other judgments that are most like one paragraph."""
    working.derived(INDEX, analysis)
    style()
    matches = similar.like_paragraph(analysis, row, block)
    if not matches:
        text.note("No other judgment here has a passage like this one.")
    lists.paged(
        matches,
        lambda match: passage_entry(analysis, match.passage, match.reason),
        f"like-{row}-{block.start}",
        size=5,
    )


def show(analysis: Analysis, issue: int, among: np.ndarray) -> None:
    """An issue's label, and its passages in order of date."""
    label = catalogue.catalogue(analysis).table.iloc[issue]
    text.note(f"Area: {browse.areas(analysis, state.clusters())[issue]}")
    text.title(label["name"])
    text.note(" · ".join(label["phrases"]))
    cited = (linked.link(path_name(p), "provisions", provision=p) for p in label["provisions"])
    if len(label["provisions"]):
        linked.show(Markup(" · ").join(cited), "issue-provisions")

    def entry(passage: int) -> Markup:
        return passage_entry(analysis, browse.passage_on(analysis, issue, passage))

    members, associated = (browse.in_order(analysis, issue, role, among) for role in (False, True))
    tabs = st.tabs([f"Passages ({len(members)})", f"Associated ({len(associated)})"])
    with tabs[0]:
        text.note("The oldest first. Whether each is still good law is for you to check.")
        lists.paged(members.tolist(), entry, f"members-{issue}", size=6)
    with tabs[1]:
        text.note("Passages that come near this issue without being part of it.")
        lists.paged(associated.tolist(), entry, f"associated-{issue}", size=6)
    download.table(lambda: tables.of_issue(analysis, issue, among), "issue", "issue-download")
