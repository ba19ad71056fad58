"""What the last addition or update brought."""

from functools import partial

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.explore.quoting import place
from mosta_core.explore.register import names
from mosta_core.export.report.bulletin import TITLE, bulletin_report
from mosta_core.profiles import bulletin
from pages.session import state
from pages.widgets import download, linked, lists, text

A_PAGE = 5


def _link(analysis: Analysis, row: int, number: str) -> Markup:
    label = ", ".join(filter(None, (names(analysis)[row], place("paragraph", number))))
    return lists.judgment_link(analysis, row, number, label)


def _watched(analysis: Analysis, each: bulletin.Watched) -> Markup:
    return Markup("{} cites {}{}").format(
        _link(analysis, each.row, each.number),
        _link(analysis, each.cited, each.paragraph),
        linked.aside(f"in “{each.listed_in}”"),
    )


def _judgment(analysis: Analysis, row: int) -> Markup:
    lines = bulletin.lines_of(analysis.clusters(state.k(), state.lam()), row)
    named = Markup(" · ").join(map(lists.cluster_link, lines)) or "in no cluster"
    quoted = Markup('<div class="m-quote">{}</div>')
    points = Markup().join(quoted.format(each.text) for each in bulletin.ruling(analysis, row))
    return lists.judgment_link(analysis, row) + linked.aside(named) + points


def show(analysis: Analysis, rows: np.ndarray) -> None:
    if not len(rows):
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(f"{TITLE}: {text.count(len(rows), 'judgment')}", anchor=False)
        make = partial(bulletin_report, analysis, rows)
        download.buttons({"Word": ".docx", "Web page": ".html"}, make, TITLE, "bulletin")
    if found := bulletin.watched(analysis, rows):
        text.note("Citing what is on your lists or in your basket:")
        lists.paged(found, partial(_watched, analysis), "watched", A_PAGE)
    latest = bulletin.latest_first(analysis, rows)
    lists.paged(latest, partial(_judgment, analysis), "bulletin", A_PAGE)
