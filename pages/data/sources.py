"""Where judgments come from: EUR-Lex, or files."""

import datetime
from functools import partial
from typing import Any

import streamlit as st

from mosta_core.corpus.identifiers import COURTS
from mosta_core.corpus.language import LANGUAGES, language_name
from mosta_core.readers.cellar.selection import COURT_LETTERS, FIRST_DAY, Selection, celex_numbers
from mosta_core.workspace import downloading, loading
from pages.data import intake
from pages.widgets import text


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


def download() -> None:
    text.note(
        "Judgments come from Cellar, the EU Publications Office's store behind EUR-Lex. Fill in"
        " what you need; nothing is downloaded until you have seen the count."
    )
    if selection := _download_form():
        intake.start(partial(downloading.count, selection))
    if listed := intake.held().listing:
        st.info(text.md(f"Found {listed.describe()}."))
        label = f"Download {text.count(len(listed.numbers), 'judgment')}"
        if listed.numbers and st.button(label, type="primary"):
            intake.start_download(partial(downloading.download_listed, listed))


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
