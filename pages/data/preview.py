"""The files in hand: untick some, or say how a table or a text is to be read."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from mosta_core.readers.contents import Contents
from mosta_core.readers.formats.choice import Choice
from mosta_core.readers.formats.decoding import CODE_PAGES
from mosta_core.readers.formats.tables import Preview
from mosta_core.workspace import loading
from mosta_core.workspace.loading import Load
from pages.data import intake
from pages.session import state
from pages.widgets import lists, text

FIELDS = {"text": "Text", "id": "Number", "title": "Title", "date": "Date", "subjects": "Subjects"}
SHOWN = 8
PENDING = "preview-choices"


def _key(*parts: object) -> str:
    return "-".join(map(str, ("preview", state.view().intake, *parts)))


def _tick(name: str, key: str) -> None:
    if load := intake.held().load:
        intake.held().load = loading.tick(load, {name: st.session_state[key]})


def _holds(file: Contents) -> str:
    if file.act:
        return "an act"
    if file.is_read_me:
        return "a read-me"
    return text.count(file.judgments, "judgment") if file.judgments else "no judgment"


def _ticks(load: Load) -> None:
    files = load.listed
    if len(files) > SHOWN and (sought := st.text_input("Find a file", key=_key("find")).lower()):
        files = [each for each in files if sought in each.name.lower()]
    with st.container(gap="xsmall"):
        room, shown = st.container(gap="xsmall"), lists.page_of(files, "files", SHOWN)
    for file in shown:
        st.session_state[key := _key("tick", file.name)] = load.is_ticked(file)
        label = text.md(f"{file.name} ({_holds(file)})")
        room.checkbox(label, key=key, on_change=_tick, args=(file.name, key))


def _setting(load: Load, name: str, field: str, now: object, **reset: Any) -> dict[str, Any]:
    """For a widget that shows `now`, and has the file read again when it is changed."""
    st.session_state[key := _key(field, name)] = now

    def ask() -> None:
        choice = load.choices.get(name, Choice())
        st.session_state[PENDING] = {
            name: replace(choice, **reset, **{field: st.session_state[key]})
        }

    return {"key": key, "on_change": ask}


def _encoding(load: Load, file: Contents) -> None:
    st.selectbox(
        "Encoding",
        list(dict.fromkeys([*CODE_PAGES, file.encoding])),
        format_func=lambda name: f"{CODE_PAGES.get(name, 'Other')} ({name})",
        width=260,
        **_setting(load, file.name, "encoding", file.encoding),
    )
    others = [each.name for each in load.listed if each.encoding not in ("", file.encoding)]
    if others and st.button(f"Use it for {text.count(len(others), 'other file')} too"):
        chosen = (load.choices.get(name, Choice()) for name in others)
        st.session_state[PENDING] = {
            name: replace(choice, encoding=file.encoding)
            for name, choice in zip(others, chosen, strict=True)
        }


def _sheet(load: Load, file: Contents) -> Preview:
    """The sheet that is chosen, or else the first whose texts were found."""
    chosen = load.choices.get(file.name, Choice()).sheet
    # A header row that is set too low leaves the chosen sheet empty.
    titles = list(dict.fromkeys(filter(None, [*(each.title for each in file.sheets), chosen])))
    if len(titles) > 1:
        st.selectbox(
            "Sheet",
            ["", *titles],
            format_func=lambda title: title or "All sheets",
            width=260,
            **_setting(load, file.name, "sheet", chosen, header=None, columns=None),
        )
    sheet = max(file.sheets, key=lambda each: (each.title == chosen, "text" in each.columns))
    if sheet.header_row is not None:
        st.number_input(
            "Header row",
            min_value=0,
            help="The row that names the columns, or 0 if there is none.",
            width=160,
            **_setting(load, file.name, "header", sheet.header_row, columns=None),
        )
    return sheet


def _columns(load: Load, file: Contents, sheet: Preview) -> None:
    options = ["", *sheet.header]
    with st.form(_key("columns", file.name, sheet), border=False):
        with st.container(horizontal=True):
            chosen = {
                field: st.selectbox(
                    label,
                    options,
                    options.index(sheet.columns.get(field, "")),
                    format_func=lambda header: header or "(none)",
                )
                for field, label in FIELDS.items()
            }
        if st.form_submit_button("Read with these columns"):
            choice = replace(load.choices.get(file.name, Choice()), columns=chosen)
            st.session_state[PENDING] = {file.name: choice}
    st.dataframe(
        pd.DataFrame(sheet.rows, dtype=str).rename(columns=str),
        hide_index=True,
        column_config={str(at): header for at, header in enumerate(sheet.header)},
    )


def _how_to_read(load: Load, files: Sequence[Contents]) -> None:
    by_name = {each.name: each for each in files}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.selectbox("File", list(by_name), key=_key("file"), width=420)
        file = by_name[name]
        sheet = _sheet(load, file) if file.sheets else None
        if file.encoding:
            _encoding(load, file)
        if name in load.choices and st.button("Guess again", type="tertiary"):
            st.session_state[PENDING] = {name: Choice()}
    if file.accented_words:
        text.note(f"In this encoding it has words such as: {file.accented_words}")
    if sheet:
        _columns(load, file, sheet)


def show(load: Load) -> None:
    open_to_choice = [
        each
        for each in load.listed
        if load.is_ticked(each) and (each.sheets or each.encoding or each.name in load.choices)
    ]
    can_tick = len(load.listed) > 1 or not all(map(load.is_ticked, load.listed))
    if not can_tick and not open_to_choice:
        return
    is_doubtful = any(each.is_doubtful for each in open_to_choice) or bool(load.choices)
    with st.container(horizontal=True):
        is_ticking = can_tick and st.toggle(
            f"Choose among the {text.count(len(load.listed), 'file')}", key=_key("ticking")
        )
        is_choosing = bool(open_to_choice) and st.toggle(
            "Choose sheets, columns and encodings", is_doubtful, key=_key("choosing")
        )
    if is_ticking:
        _ticks(load)
    if is_choosing:
        _how_to_read(load, open_to_choice)
    if choices := st.session_state.pop(PENDING, None):
        intake.start(partial(loading.read_again, load, choices))
