"""Rulings, most cited paragraphs and missing authorities, of some judgments or provisions."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.dates import long_date
from mosta_core.discourse.passages import anchor_at
from mosta_core.explore import missing as absent
from mosta_core.explore import register
from mosta_core.explore.citator import most_cited_paragraphs
from mosta_core.explore.findings import findings
from mosta_core.explore.quoting import place
from mosta_core.explore.rulings import answers, digest, handed_over
from mosta_core.runtime import jobs
from mosta_core.workspace.downloading import download_numbers
from pages.session import state
from pages.widgets import (
    adding,
    basket,
    download,
    linked,
    lists,
    stoppable,
    text,
    tracing,
    working,
    zooming,
)
from pages.widgets.flags import set_aside_flags

JUDGMENTS = 6
MISSING = 10
QUOTED = Markup('<div class="m-quote">{}</div>')


def _point(analysis: Analysis, point: Any) -> Markup:
    answer = answers(analysis, point.row).get(point.start, "")
    places = [
        lists.judgment_link(analysis, point.row, anchor, label)
        for anchor, label in {
            anchor_at(point.start): place("operative", point.number),
            answer: place("paragraph", answer),
        }.items()
        if anchor
    ]
    tag = Markup('<span class="m-tag m-ruling">{}</span>').format(point.relation)
    about = Markup(" · ").join(filter(None, [point.provisions, *places]))
    return Markup('<div class="m-point">{}{}{}</div>').format(
        tag, linked.aside(about), QUOTED.format(point.text)
    )


def _ruling(analysis: Analysis, points: pd.DataFrame, row: int) -> Markup:
    own, date = points[points["row"] == row], analysis.corpus.table["date"].iloc[row]
    return Markup("<b>{}</b>{}{}{}").format(
        lists.judgment_link(analysis, row, label=register.names(analysis)[row]),
        linked.aside(long_date(date) if date else "date unknown"),
        set_aside_flags(analysis, row),
        Markup().join(_point(analysis, point) for point in own.itertuples()),
    )


def rulings(
    analysis: Analysis,
    key: str,
    rows: np.ndarray | None = None,
    provisions: Sequence[str] = (),
    mentioned: bool = False,
) -> None:
    """The digest of the operative parts, the latest judgment first."""
    working.derived(findings, analysis)
    points = digest(analysis, rows, provisions, mentioned)
    if points.empty:
        what = "rules on it" if provisions else "was recognised in these judgments"
        text.note(f"No operative part {what}.")
        return
    judgments = points[::-1].sort_values("date", ascending=False, kind="stable")["row"].unique()
    shown: list[basket.Place] = []

    def entry(row: int) -> Markup:
        for start in points.loc[points["row"] == row, "start"].tolist():
            answer = answers(analysis, row).get(start)
            shown.extend((row, anchor) for anchor in (anchor_at(start), answer) if anchor)
        return _ruling(analysis, points, row)

    with (actions := st.container(horizontal=True, vertical_alignment="center")):
        text.note(
            f"{text.count(len(points), 'point')} in {text.count(len(judgments), 'judgment')},"
            " word for word, the latest first. A later decision may have qualified any of them."
        )
        download.table(partial(handed_over, points), "Rulings", key)
    lists.paged(judgments.tolist(), entry, key, JUDGMENTS)
    with actions:
        basket.collect_from(analysis, shown, key)


def _paragraph(analysis: Analysis, line: Any) -> Markup:
    label = f"{line.name}, paragraph {line.paragraph}"
    count = f"cited by {text.count(line.count, 'judgment')}"
    flags = set_aside_flags(analysis, line.decision)
    if line.cited < 0:
        link = linked.external(f"{label} ↗", line.link)
        restated = tracing.restated(analysis, line.decision, line.paragraph)
        return link + linked.aside(f"{count} · not in this collection") + flags + restated
    link = lists.judgment_link(analysis, line.cited, line.paragraph, label)
    tag = Markup('<span class="m-tag m-{}">{}</span> ').format(line.speaker, line.speaker.label)
    return (
        link + linked.aside(count) + flags + (QUOTED.format(tag + line.text) if line.text else "")
    )


def paragraphs(
    analysis: Analysis, key: str, rows: np.ndarray | None = None, provisions: Sequence[str] = ()
) -> None:
    found = most_cited_paragraphs(analysis, rows, provisions)
    where = "most near this provision" if provisions else "most"
    if found.empty:
        text.note("No citation of a case with its paragraph was found in these judgments.")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        text.note(
            f"The {text.count(len(found), 'paragraph')} that these judgments cite {where}. Being"
            " cited does not make a case good law."
        )
        download.table(lambda: found.drop(columns=["cited", "decision"]), "Paragraphs", key)
        held = found.loc[found["cited"] >= 0, ["cited", "paragraph"]]
        basket.collect_from(analysis, list(held.itertuples(index=False, name=None)), key)
    linked.show_list((_paragraph(analysis, line) for line in found.itertuples()), key)


def _download(analysis: Analysis, celex: list[str]) -> None:
    """Nothing is fetched until the button is clicked."""
    job = ("missing authorities", state.folder(), *celex)
    clicked = st.button(
        f"Download and add {'these ' + str(len(celex)) if len(celex) > 1 else 'this one'}",
        icon=":material/library_add:",
        disabled=analysis.corpus.fictional,
        help="Fetches them from the EU Publications Office and places them on the map.",
    )
    if clicked or jobs.find(job):
        fetch = partial(download_numbers, celex, analysis.language)
        adding.run(stoppable.wait(job, fetch))
        st.rerun()


def missing(
    analysis: Analysis, key: str, rows: np.ndarray | None = None, provisions: Sequence[str] = ()
) -> None:
    """What is cited but not held, with a button that downloads the page that is shown."""
    if analysis.whole:
        note = linked.aside("What is missing can be told only from all your judgments. ")
        linked.show(note + zooming.back_link(), key)
        return
    adding.outcome()
    ranked = absent.ranked_missing(analysis, rows, provisions)
    where = "near this provision" if provisions else "here"
    if ranked.empty:
        text.note(f"No case that is cited {where} by its number is missing from your collection.")
        return
    text.note(f"{text.count(len(ranked), 'decision')} cited {where}, but not in your collection.")
    shown: list[str] = []

    def entry(at: int) -> Markup:
        line: Any = next(absent.described(analysis, ranked.iloc[[at]]).itertuples())
        if line.celex:
            shown.append(line.celex)
        facts = [f"cited by {text.count(line.count, 'judgment')}", line.citation]
        link = linked.external(f"{line.name} ↗", line.link)
        flags = set_aside_flags(analysis, line.Index)
        return link + linked.aside(" · ".join(filter(None, facts))) + flags

    actions = st.container(horizontal=True, vertical_alignment="center")
    lists.paged(range(len(ranked)), entry, key, MISSING)
    with actions:
        if shown:
            _download(analysis, shown)
        download.table(partial(absent.described, analysis, ranked), "Missing authorities", key)
