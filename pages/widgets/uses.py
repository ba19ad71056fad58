"""The passages in which judgments cite a provision."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.linking.contexts import References
from mosta_core.linking.examples import example
from pages.session import state
from pages.widgets import download, linked, lists, text

PAGE = 8
# For each key of a choice, its name and, for each of its judgments, some lines of the references.
Choices = dict[str, tuple[str, Sequence[Any]]]


def passage(analysis: Analysis, references: References, lines: Sequence[int]) -> Markup:
    row, snippet = example(analysis, references, lines)
    return lists.judgment_link(analysis, row, snippet.passage.anchor) + lists.quoted(snippet)


def passages(
    analysis: Analysis, references: References, uses: Sequence[Any], title: str, key: str
) -> None:
    """One passage of each judgment."""
    rows = np.array([references.rows[lines[0]] for lines in uses], int)
    download.above(title, rows, title, key)
    lists.paged(uses, lambda lines: passage(analysis, references, lines), key, PAGE)


def choose(heading: str, choices: Choices, key: str) -> tuple[str, Sequence[Any]]:
    """List the choices, and give the one in the view, or else the first."""
    chosen = state.view().context if state.view().context in choices else next(iter(choices))
    st.subheader(heading, anchor=False)
    entries = (
        Markup("<b>{}</b>" if each == chosen else "{}").format(linked.link(name, context=each))
        + linked.aside(f"· {text.count(len(uses), 'judgment')}")
        for each, (name, uses) in choices.items()
    )
    linked.show_list(entries, key)
    return choices[chosen]
