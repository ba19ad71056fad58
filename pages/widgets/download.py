"""Buttons that hand over a table. Nothing is built until one is clicked."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
import streamlit as st

from mosta_core.export.citing import for_export, judgment_table
from mosta_core.export.writers import file_name, table_bytes
from pages.session import state
from pages.widgets import text


def buttons(formats: dict[str, str], make: Callable[[str], bytes], name: str, key: str) -> None:
    """A button for each label and suffix. `make` runs in another thread: it cannot use `state`."""
    with st.container(horizontal=True, width="content"):
        for label, suffix in formats.items():
            st.download_button(
                label,
                partial(make, suffix),
                file_name(name, suffix, state.analysis().corpus),
                key=f"download-{key}-{suffix[1:]}",
                on_click="ignore",
                type="tertiary",
                icon=":material/download:",
            )


def table(make: Callable[[], pd.DataFrame], name: str, key: str) -> None:
    """A table with an `id` column gets each judgment's full citation and link."""
    analysis = state.analysis()

    def content(suffix: str) -> bytes:
        return table_bytes(for_export(analysis, make()), suffix)

    buttons({"Excel": ".xlsx", "CSV": ".csv"}, content, name, key)


def judgments(rows: np.ndarray, name: str, key: str, notes: bool = False) -> None:
    table(partial(judgment_table, state.analysis(), state.clusters(), rows, notes), name, key)


def above(note: str, rows: np.ndarray, name: str, key: str) -> None:
    """The line above a list of judgments: what it holds, and its download."""
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        text.note(note)
        if len(rows):
            judgments(rows, name, key)
