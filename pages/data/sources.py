"""Where judgments come from: EUR-Lex, or files."""

import datetime
from functools import partial
from typing import Any

import streamlit as st
from markupsafe import Markup

from mosta_core.corpus.identifiers import COURTS
from mosta_core.corpus.language import LANGUAGES, language_name
from mosta_core.readers.cellar.catalogue import Listing
from mosta_core.readers.cellar.download import Downloaded
from mosta_core.readers.cellar.selection import COURT_LETTERS, FIRST_DAY, Selection, celex_numbers
from mosta_core.workspace import downloading, loading
from mosta_core.workspace.loading import Load
from pages.data import intake
from pages.widgets import lists, ready, text


def _kept(name: str) -> dict[str, Any]:
    return {"key": f"source-{name}", "persist_state": "session"}


def language(key: str) -> str:
    codes = sorted(LANGUAGES, key=lambda code: (code != "en", language_name(code)))
    return st.selectbox("Language of the texts", codes, format_func=language_name, **_kept(key))


def _day(label: str) -> datetime.date | None:
    return st.date_input(label, None, FIRST_DAY, "today", format="DD/MM/YYYY", **_kept(label))


def _download_form() -> Selection | None:
    with st.form("download", border=False):
        left, right = st.columns(2)
        subjects = left.text_input(
            "Subject matter",
            placeholder="Value added tax; Consumer protection",
            help="EUR-Lex's name for a subject, or part of it. Put semicolons between several.",
            **_kept("subjects"),
        )
        cites = right.text_input(
            "Citing",
            placeholder="Directive 93/13, Article 101 TFEU or C-131/12",
            help="One act, treaty article or judgment that EUR-Lex records as cited.",
            **_kept("cites"),
        )
        with st.container(horizontal=True):
            days = _day("Delivered from"), _day("Delivered up to")
            court = st.selectbox(
                "Court",
                ["", *COURT_LETTERS],
                format_func=lambda code: COURTS[COURT_LETTERS[code]] if code else "Any court",
                **_kept("court"),
            )
            code = language("language")
        numbers = st.text_input(
            "Only these CELEX numbers", placeholder="62012CJ0131, 62018CJ0311", **_kept("numbers")
        )
        if not st.form_submit_button("Count the judgments"):
            return None
    intake.held().listing = None
    named = tuple(filter(None, map(str.strip, subjects.split(";"))))
    return Selection(*days, court, named, cites.strip(), celex_numbers(numbers), code)


def _start(listed: Listing) -> None:
    intake.start_download(partial(downloading.download_listed, listed))


def _unfinished() -> None:
    for listed in downloading.unfinished():
        key = listed.selection.query
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            st.markdown(text.md(f"Unfinished: {listed.describe()}."))
            if st.button("Resume", key=f"resume-{key}", type="primary"):
                _start(listed)
            st.button("Forget", key=f"forget-{key}", on_click=partial(downloading.forget, listed))


def _accept() -> None:
    intake.held().is_accepted = True


def _incomplete(got: Downloaded) -> None:
    parts = [f"{got.arrived:,} of {text.count(len(got.listed.numbers), 'judgment')} arrived"]
    parts.append(got.halted or f"Cellar gave no full answer for {len(got.pending):,}")
    st.warning(text.md(". ".join([*parts, "What has arrived is kept, also if you close MOSTA."])))
    with st.container(horizontal=True):
        if st.button("Resume", type="primary"):
            _start(got.listed)
        if got.arrived:
            st.button(f"Go on with {text.count(got.arrived, 'judgment')}", on_click=_accept)
        st.button("Start again", on_click=intake.discard)
    pending, entry = set(got.pending), Markup("<b>{0.source}</b>: {0.reason}").format
    lists.paged([note for note in got.report if note.source in pending], entry, "pending", 6)


def is_ready(load: Load) -> bool:
    """Offer what a download still lacks. False until the analyst has it all, or does without."""
    if not isinstance(got := load.reading, Downloaded):
        return True
    if got.pending and not intake.held().is_accepted:
        _incomplete(got)
        return False
    if got.in_french:
        wanted = language_name(got.listed.selection.language)
        with st.container(horizontal=True, vertical_alignment="center"):
            some = text.count(len(got.in_french), "judgment")
            st.info(f"{some} can be had in French, but not in {wanted}.")
            if st.button("Take the French texts too"):
                _start(downloading.with_french(got.listed))
    return True


def download() -> None:
    _unfinished()
    text.note(
        "Judgments come from Cellar, the EU Publications Office's store behind EUR-Lex. Fill in"
        " what you need; you will see the count before you download them."
    )
    if selection := _download_form():
        intake.start_download(partial(downloading.count, selection))
    if listed := intake.held().listing:
        st.info(text.md(f"Found {listed.describe()}. {listed.caution}".strip()))
        label = f"Download {text.count(len(listed.numbers), 'judgment')}"
        if listed.numbers and st.button(label, type="primary"):
            _start(listed)
    else:
        ready.choices()


def files() -> None:
    text.note(
        "Pages saved from EUR-Lex, Formex, PDF, Word and text files, tables (CSV, Excel, JSON"
        " Lines, Parquet), search exports, and zips of any of these. They stay on this computer."
    )
    uploads = st.file_uploader("Upload files", accept_multiple_files=True)
    if st.button("Read the uploaded files", type="primary", disabled=not uploads):
        named = [(each.name, each.getvalue()) for each in uploads]
        intake.start(partial(loading.read_or_open, named))
    if typed := path_form("Or the path of a folder or file on this computer", "Read"):
        intake.start(partial(loading.read_or_open, loading.typed_path(typed)))


def path_form(label: str, verb: str) -> str:
    with st.form(verb, border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        typed = st.text_input(label, **_kept(verb))
        return typed.strip() if st.form_submit_button(verb) else ""
