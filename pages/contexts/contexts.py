"""The contexts in which a provision is cited."""

from typing import Any

import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.errors import MostaError
from mosta_core.linking import senses
from mosta_core.linking.contexts import Contexts, all_contexts, references_beside
from mosta_core.linking.drafts import Draft
from mosta_core.linking.proposals import all_proposals, proposed_for
from pages.session import state
from pages.widgets import linked, lists, text, uses, working


def _same_sense(analysis: Analysis, path: str, sentence: str) -> None:
    working.derived(all_contexts, analysis)
    try:
        draft = Draft.of(analysis, sentence)
    except MostaError as error:
        st.warning(text.md(str(error)))
        return
    found = draft.uses_of(path)
    count = text.count(len(found.lines), "judgment")
    if found.path:
        text.note(f"{path_name(found.path)} is cited by {count}, the nearest in sense first.")
    else:
        text.note(
            f"The sentence names no act that MOSTA knows. A reference spelt like it is in {count},"
            " the nearest in sense first. They may well mean other acts."
        )
    lines = found.lines[:, None].tolist()
    uses.passages(analysis, draft.contexts, lines, "Nearest in sense", "same-sense")


def _proposed(analysis: Analysis, contexts: Contexts, path: str) -> None:
    def entry(one: dict[Any, Any]) -> Markup:
        why = f"Proposed: {path_name(one['path'])}, confidence {one['confidence']:.0%}."
        reasons = linked.aside(f"{why} Reasons: {one['reasons']}.")
        return uses.passage(analysis, contexts, [one["line"]]) + reasons

    found = proposed_for(working.derived(all_proposals, analysis), path)
    text.note(
        "These references name no act. A classifier proposes this provision, and can be wrong."
        " They are counted nowhere else."
        if len(found)
        else "No unresolved reference is likely to mean this provision."
    )
    lists.paged(found.to_dict("records"), entry, "proposed", uses.PAGE)


def show(analysis: Analysis, path: str) -> None:
    found = working.wait(
        ("senses", analysis.generation, path), lambda: senses.senses(analysis, path)
    )
    if not found:
        text.note("No judgment in this collection cites this provision.")
    other = "Other contexts" if len(found) > 1 else "Too few judgments to tell contexts apart"
    choices: uses.Choices = {
        str(at): (", ".join(sense.words) or other, sense.uses) for at, sense in enumerate(found)
    }
    left, right = st.columns([2, 3], gap="medium")
    with left:
        chosen = uses.choose("The words around it", choices, "contexts") if choices else None
        proposed = linked.link("Unresolved references that may mean it", context="proposed")
        linked.show(proposed, "to-proposed")
    with right:
        sentence = st.text_input(
            "Find passages that use a provision as your sentence does",
            placeholder="Paste a sentence with a reference, and press Enter",
            key=f"sentence:{path}:{state.view().context}",
        )
        if sentence.strip():
            _same_sense(analysis, path, sentence)
        elif state.view().context == "proposed":
            _proposed(analysis, working.derived(all_contexts, analysis), path)
        elif chosen:
            references = references_beside(analysis, path)
            uses.passages(analysis, references, chosen[1], f"Context: {chosen[0]}", "uses")
