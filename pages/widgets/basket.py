"""Collect paragraphs under headings, and hand them over as quotations."""

from collections.abc import Sequence
from functools import partial
from textwrap import shorten

import streamlit as st
from markupsafe import Markup

from mosta_core import curation
from mosta_core.analysis.model import Analysis
from mosta_core.curation import basket
from mosta_core.curation.applying import LONGEST_NAME
from mosta_core.curation.editing import LONGEST_NOTE
from mosta_core.discourse.passages import Passage, anchored, passages
from mosta_core.explore.quoting import place
from mosta_core.explore.register import names
from mosta_core.export.report.basket import basket_report, quotation
from pages.widgets import curating, download, linked, lists, text

# A judgment's row, and a paragraph's number or anchor.
Place = tuple[int, str]
A_PAGE = 8


def _form(analysis: Analysis, places: Sequence[Place], key: str) -> None:
    known = list(basket.headings(analysis.folder))
    heading, note = f"basket-heading-{key}", f"basket-note-{key}"
    st.session_state.setdefault(heading, known[-1] if known else "To quote")

    def put() -> None:
        chosen = [(analysis.corpus.ids[row], anchor) for row, anchor in places]
        basket.collect(analysis, st.session_state[heading], chosen, st.session_state[note])
        st.session_state[note] = ""
        st.toast("Collected. The basket is on the Notes page.")

    def choose() -> None:
        st.session_state[heading] = st.session_state[f"headings-{key}"] or st.session_state[heading]

    st.text_input("Under the heading", key=heading, max_chars=LONGEST_NAME)
    if len(known) > 1:
        st.pills(
            "Your headings", known, format_func=text.md, key=f"headings-{key}", on_change=choose
        )
    st.text_area("Your note", key=note, max_chars=LONGEST_NOTE, height=68, persist_state="session")
    curating.button("Put in the basket", put, f"collect-{key}", type="primary")


def collect(analysis: Analysis, row: int, passage: Passage) -> None:
    """For the paragraph that is selected in the reader."""
    id_ = analysis.corpus.ids[row]
    held = [
        f"“{heading}”"
        for heading, edits in basket.headings(analysis.folder).items()
        if any(each.judgments == [id_] and each.passage == passage.anchor for each in edits)
    ]
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.popover("Collect", icon=":material/format_quote:"), st.container(width=420):
            _form(analysis, [(row, passage.anchor)], f"{id_}-{passage.anchor}")
        if held:
            text.note(f"In your basket under {', '.join(held)}.")


def collect_from(analysis: Analysis, places: Sequence[Place], key: str) -> None:
    """For the paragraphs that a list shows on its present page."""
    if not places:
        return
    panel = st.popover(
        "Collect", icon=":material/format_quote:", key=f"collecting-{key}", on_change="rerun"
    )
    if not panel.open:
        return
    chosen = []
    with panel, st.container(width=560):
        choices = st.container(height=200 if len(places) > 5 else "content", gap="xsmall")
        for row, anchor in dict.fromkeys(places):
            judgment = analysis.corpus.judgments[row]
            if passage := anchored(passages(judgment), anchor):
                block = passage.block
                where = place(block.kind, block.number) or shorten(judgment.quote(block), 50)
                label = text.md(f"{names(analysis)[row]}, {where}")
                if choices.checkbox(label, key=f"chosen-{key}-{judgment.id}-{anchor}"):
                    chosen.append((row, anchor))
        _form(analysis, chosen, key)


def _entry(analysis: Analysis, edit: curation.Edit) -> None:
    found = quotation(analysis, edit)
    if found.row < 0:
        name = Markup("{}").format(edit.judgments[0])
    else:
        label = ", ".join(filter(None, (names(analysis)[found.row], found.place)))
        anchor = found.passage.anchor if found.passage else None
        name = lists.judgment_link(analysis, found.row, anchor, label)
    shown = Markup('{}{}<div class="m-quote">{}</div>')
    linked.show(shown.format(name, linked.aside(found.warning), found.words), f"quoted-{edit.id}")
    if edit.text:
        curating.written(edit.text)
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.popover("Note", type="tertiary", key=f"noting-{edit.id}"), st.container(width=420):
            field = f"basket-note-{edit.id}"
            st.text_area("Your note", edit.text, max_chars=LONGEST_NOTE, key=field)

            def save() -> None:
                basket.write_note(analysis, edit, st.session_state[field])

            curating.button("Save the note", save, f"save-{edit.id}")
        take_out = partial(basket.take_out, analysis, edit)
        curating.button("Take out", take_out, f"take-out-{edit.id}", type="tertiary")


def show(analysis: Analysis) -> None:
    """The whole basket, for the Notes page."""
    if not (headings := basket.headings(analysis.folder)):
        text.note(
            "No paragraph yet. Choose “Collect” in a judgment, a search or a list of rulings."
        )
        return
    edits = [edit for under in headings.values() for edit in under]
    with st.container(horizontal=True, vertical_alignment="center"):
        text.note(f"{text.count(len(edits), 'quotation')}, with a table of authorities.")
        notes = st.checkbox("Include my notes", key="basket-notes")
        make = partial(basket_report, analysis, notes=notes)
        download.buttons({"Word": ".docx", "Web page": ".html"}, make, "Quotations", "basket")
    last = None
    for edit in lists.page_of(edits, "basket", A_PAGE):
        if edit.name != last:
            st.subheader(text.md(last := edit.name), anchor=False)
        _entry(analysis, edit)
