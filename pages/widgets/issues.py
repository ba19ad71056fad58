"""Issues and segments, on the Issues page and beside a judgment."""

from collections.abc import Sequence

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.corpus.blocks import Block
from mosta_core.discourse.passages import anchor_at
from mosta_core.discourse.speakers import Speaker
from mosta_core.issues import browse, catalogue, clicks, similar, tables
from mosta_core.issues.index import feature_weights
from mosta_core.issues.reading import Segment
from mosta_core.runtime.resources import ASSETS
from pages.session import state
from pages.widgets import download, linked, lists, parts, text, working


def style() -> None:
    st.html(ASSETS / "issues.css")


def link(id_: str, name: str, page: str = "issues") -> Markup:
    return linked.link(name, page, issue=id_)


def _paragraphs(segment: Segment, blocks: Sequence[Block]) -> Markup:
    return Markup().join(
        Markup('<p><span class="m-note">{}</span> {}</p>').format(
            b.number, segment.judgment.quote(b)
        )
        for b in blocks
    )


def segment_entry(analysis: Analysis, segment: Segment, note: str = "") -> Markup:
    """The citation, the key paragraph, and the whole segment on request."""
    whole = Markup("<details><summary>The whole passage, {}</summary>{}</details>").format(
        text.count(len(segment.blocks), "paragraph"), _paragraphs(segment, segment.blocks)
    )
    unknown = segment.speaker is Speaker.UNKNOWN
    warning = "Speaker unknown: this may be a party’s argument" if unknown else ""
    return Markup('<div class="m-passage">{}<div class="m-note">{}</div>{}{}</div>').format(
        lists.judgment_link(
            analysis, segment.row, segment.key.number or anchor_at(segment.key.start)
        ),
        " · ".join(filter(None, (segment.citation, note, warning))),
        _paragraphs(segment, [segment.key]),
        whole if len(segment.blocks) > 1 else "",
    )


def margin(analysis: Analysis, row: int) -> dict[int, Markup]:
    """Links to a judgment's issues, by the start of the block where each segment opens.

    Finding issues takes a while, so until it has been done this shows a button for it.
    """
    if not catalogue.is_at_hand(analysis) and not st.button(
        "Show points of law", help="Marks the points of law that other judgments decide too."
    ):
        return {}
    working.derived(catalogue.catalogue_given, analysis, clicks.sessions(analysis))
    return {
        start: Markup(" · ").join(link(*issue) for issue in issues)
        for start, issues in browse.of_judgment(analysis, row).items()
        if issues
    }


def more_like(analysis: Analysis, row: int, block: Block) -> None:
    """The segments of other judgments that are most like one paragraph."""
    working.derived(feature_weights, analysis)
    style()
    matches = similar.like_paragraph(analysis, row, block)
    if not matches:
        text.note("No other judgment here has a passage like this one.")
    lists.paged(
        matches,
        lambda match: segment_entry(analysis, match.segment, match.reason),
        f"like-{row}-{block.start}",
        size=5,
    )


def show(analysis: Analysis, issue: int, among: np.ndarray) -> None:
    """An issue's label, and its segments in order of date."""
    label = catalogue.catalogue(analysis).table.iloc[issue]
    text.note(f"Area: {browse.areas(analysis, state.clusters())[issue]}")
    st.html(Markup('<h1 class="m-title m-issue-title">{}</h1>').format(label["name"]))
    text.note(" · ".join(label["phrases"]))
    cited = (linked.link(path_name(p), "provisions", provision=p) for p in label["provisions"])
    if len(label["provisions"]):
        linked.show(Markup(" · ").join(cited), "issue-provisions")

    def entry(segment: int) -> Markup:
        return segment_entry(analysis, browse.segment_on(analysis, issue, segment))

    associated = parts.choose(["Passages", "Associated"], "role") == "Associated"
    segments = browse.in_order(analysis, issue, associated, among)
    count = text.count(len(segments), "passage")
    if associated:
        text.note(f"{count} near this issue without being part of it.")
    else:
        text.note(f"{count}, the oldest first. Whether each is still good law is for you to check.")
    key = f"{'associated' if associated else 'members'}-{issue}"
    download.table(lambda: tables.of_issue(analysis, issue, among, associated), "issue", key)
    lists.paged(segments.tolist(), entry, key, size=6)
