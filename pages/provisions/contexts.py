"""The contexts in which a provision is cited."""

from collections.abc import Sequence
from typing import Any

import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.errors import MostaError
from mosta_core.linking import senses
from mosta_core.linking.contexts import Contexts, all_contexts
from mosta_core.linking.drafts import Draft
from mosta_core.linking.examples import example
from mosta_core.linking.proposals import all_proposals, proposed_for
from pages.session import state
from pages.widgets import linked, lists, text, working

PAGE = 4


def _passage(analysis: Analysis, contexts: Contexts, lines: Sequence[int]) -> Markup:
    row, snippet = example(analysis, contexts, lines)
    return lists.judgment_link(analysis, row, snippet.passage.anchor) + lists.quoted(snippet)


def _passages(analysis: Analysis, contexts: Contexts, uses: Sequence[Any], key: str) -> None:
    lists.paged(uses, lambda lines: _passage(analysis, contexts, lines), key, PAGE)


def _same_sense(analysis: Analysis, path: str, sentence: str) -> None:
    try:
        draft = Draft.of(analysis, sentence)
    except MostaError as error:
        st.warning(text.md(str(error)))
        return
    uses = draft.uses_of(path)
    count = text.count(len(uses.lines), "judgment")
    if uses.path:
        text.note(f"{path_name(uses.path)} is cited by {count}, the nearest in sense first.")
    else:
        text.note(
            f"The sentence names no act that MOSTA knows. A reference spelt like it is in {count},"
            " the nearest in sense first. They may well mean other acts."
        )
    _passages(analysis, draft.contexts, uses.lines[:, None].tolist(), "same-sense")


def _proposed(analysis: Analysis, contexts: Contexts, path: str) -> None:
    def entry(one: dict[Any, Any]) -> Markup:
        why = f"Proposed: {path_name(one['path'])}, confidence {one['confidence']:.0%}."
        reasons = linked.aside(f"{why} Reasons: {one['reasons']}.")
        return _passage(analysis, contexts, [one["line"]]) + reasons

    found = proposed_for(working.derived(all_proposals, analysis), path)
    text.note(
        "These references name no act. A classifier proposes this provision, and can be wrong."
        " They are counted nowhere else."
        if len(found)
        else "No unresolved reference is likely to mean this provision."
    )
    lists.paged(found.to_dict("records"), entry, "proposed", PAGE)


def _listing(heading: str, entries: list[Markup], key: str) -> None:
    if entries:
        st.markdown(f"**{heading}**")
        linked.show_list(entries, key)


def _choose(analysis: Analysis, contexts: Contexts, path: str) -> dict[str, Any]:
    """List the contexts, the company and the clusters. Returns the lines behind each choice."""
    found = senses.senses(analysis, path)
    uses: dict[str, Any] = {}

    def choice(key: str, name: str, own: Sequence[Any]) -> Markup:
        uses[key] = (name, own)
        return linked.link(name, context=key) + linked.aside(
            f"· {text.count(len(own), 'judgment')}"
        )

    other = "Other contexts" if len(found) > 1 else "Too few judgments to tell contexts apart"
    own_contexts = [
        choice(str(at), ", ".join(s.words) or other, s.uses) for at, s in enumerate(found)
    ]
    company = [
        choice(article, path_name(article), lines[:, None].tolist())
        for article, lines in senses.cited_with(contexts, path)
    ]
    clusters = [
        lists.cluster_link(cluster) + linked.aside(f"· {count} of {cluster.size}")
        for cluster, count in senses.relying(contexts, path, state.clusters())
    ]
    _listing("Contexts in which it is cited", own_contexts, "contexts")
    _listing("Cited together with", company, "company")
    _listing("Clusters that rely on it", clusters, "relying")
    proposed = linked.link("Unresolved references that may mean it", context="proposed")
    linked.show(proposed, "to-proposed")
    return uses


def show(analysis: Analysis, path: str) -> None:
    contexts = working.derived(all_contexts, analysis)
    left, right = st.columns([2, 3], gap="medium")
    with left:
        uses = _choose(analysis, contexts, path)
    with right:
        sentence = st.text_input(
            "Find passages that use a provision as your sentence does",
            placeholder="Paste a sentence with a reference, and press Enter",
            key=f"sentence:{path}:{state.view().context}",
        )
        if sentence.strip():
            _same_sense(analysis, path, sentence)
        elif state.view().context == "proposed":
            _proposed(analysis, contexts, path)
        elif uses:
            key = state.view().context if state.view().context in uses else "0"
            name, own = uses[key]
            text.note(f"{'Context' if key.isdecimal() else 'Cited together with'}: {name}")
            _passages(analysis, contexts, own, f"uses-{path}-{key}")
        else:
            text.note("No judgment in this collection cites this provision.")
