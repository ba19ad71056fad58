"""A provision's own words, as first published."""

import re

import streamlit as st
from markupsafe import Markup

from mosta_core.acts.act import Act, Clause
from mosta_core.acts.lookup import loaded_act
from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.citations.paths import act_of
from mosta_core.corpus.act_text import ACT_NUMBER
from mosta_core.errors import MostaError
from mosta_core.runtime import jobs
from mosta_core.workspace.legislation import download_act
from pages.widgets import linked, stoppable, text

FIRST_PUBLISHED = "As first published. Later amendments and corrections are not shown."
# In characters. A longer provision scrolls, so that the rulings stay in sight.
LONG = 900


def _offer(analysis: Analysis, celex: str) -> None:
    if (folder := analysis.folder) is None:
        return
    key, language = ("act", folder, celex), analysis.language
    clicked = st.button(
        "Download the text of this act",
        help="From Cellar, as first published. It is kept with this analysis.",
        type="tertiary",
        icon=":material/download:",
    )
    if clicked or jobs.find(key) is not None:
        try:
            stoppable.wait(key, lambda stop: download_act(folder, celex, language, stop))
        except MostaError as error:
            st.error(text.md(str(error)))
        else:
            st.rerun()


def _quote(heading: str, clauses: list[Clause]) -> None:
    top = min(len(each.levels) for each in clauses)
    line = Markup('<p style="margin: 0 0 .3rem {}rem">{}</p>')
    lines = (line.format(1.2 * (len(each.levels) - top), each.text) for each in clauses)
    is_long = sum(len(each.text) for each in clauses) > LONG
    with st.container(border=True, height=240 if is_long else "content"):
        title = Markup("<b>{}</b>").format(heading) + linked.aside(FIRST_PUBLISHED)
        linked.show(line.format(0, title) + Markup().join(lines), "act-text")


def _article(act: Act, path: str) -> None:
    if (found := act.nearest(path)) != path:
        text.note(
            f"{path_name(path)} was not found in the act as first published. An amendment may"
            " have added it."
        )
    if clauses := act.clauses(found):
        _quote(act.headings.get(clauses[0].levels[0], ""), [*act.lead_in(found), *clauses])


def show(analysis: Analysis, path: str, detail: str = "") -> None:
    """The words of an article, of a part of one, or of the recital that `detail` names."""
    if not ACT_NUMBER.fullmatch(celex := act_of(path)):
        return
    recital = re.fullmatch(r"recital (\d+)", detail)
    if (act := loaded_act(analysis, path)) is None:
        _offer(analysis, celex)
    elif recital and recital[1] in act.recitals:
        lines = act.recitals[recital[1]].split("\n")
        _quote(f"Recital {recital[1]}", [Clause((), line) for line in lines])
    elif path != celex:
        _article(act, path)
    elif not detail:
        articles = text.count(len(act.articles), "article")
        text.note(f"Its text is kept, with {articles}. Choose one to read its words.")
