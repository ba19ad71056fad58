"""The draft lives in this browser tab's session alone: not in the address, and not on disk."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st

from mosta_core.analysis.model import Analysis
from mosta_core.checking.check import check_draft
from mosta_core.checking.results import Check
from mosta_core.corpus.corpus import Note
from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError
from mosta_core.readers.documents import draft_of
from mosta_core.storage.acts import act_files
from pages.session import state
from pages.widgets import searching, text, working

Result = TypeVar("Result")
PASTED = "Your draft"


@dataclass(eq=False)
class Draft:
    name: str
    content: bytes
    judgment: Judgment
    warnings: list[str]
    _results: dict[str, tuple[object, Any]] = field(default_factory=dict)

    def result(self, name: str, analysis: Analysis, work: Callable[[], Result]) -> Result:
        """Worked out again only when the collection or its acts have changed."""
        version = analysis.generation, *(act_files(analysis.folder) if analysis.folder else ())
        if name not in self._results or self._results[name][0] != version:
            self._results[name] = version, working.wait((name, id(self), version), work)
        return self._results[name][1]

    def checks(self, analysis: Analysis) -> list[Check]:
        return self.result("checks", analysis, lambda: check_draft(analysis, self.judgment))


def current() -> Draft | None:
    return st.session_state.get("my-draft")


def forget() -> None:
    st.session_state.pop("my-draft", None)
    if searching.draft():
        searching.ask()
    state.put(part=None, pages=None)


def edit() -> None:
    """Back to the form, which keeps what was pasted."""
    if (draft := current()) and draft.name == PASTED:
        st.session_state["pasted"] = draft.content.decode()
    forget()


def form() -> None:
    with st.form("draft-form", border=False):
        text.note(
            "Each citation, pinpoint and quotation is compared with the judgment itself. The draft"
            " is read on the computer that runs MOSTA, and is not saved."
        )
        typed = st.text_area(
            "Paste a draft, a brief or the facts of a case", key="pasted", height=260
        )
        file = st.file_uploader("Or choose a Word, PDF or text file, with its footnotes")
        if not st.form_submit_button("Check the draft", type="primary"):
            return
    name, content = (file.name, file.getvalue()) if file else (PASTED, typed.encode())
    notes: list[Note] = []
    try:
        judgment = draft_of(content, name if file else f"{name}.txt", warn=notes.append)
    except MostaError as error:
        st.error(text.md(str(error)) if file or typed.strip() else "Paste a text or choose a file.")
        return
    warnings = [f"Warning on {name}: {note.reason}." for note in notes]
    st.session_state["my-draft"] = Draft(name, content, judgment, warnings)
    state.put(part=None, pages=None)
    st.rerun()
