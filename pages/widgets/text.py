"""Text from judgments stays text: Streamlit reads most strings as Markdown."""

import re

import streamlit as st
from markupsafe import Markup

PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Streamlit replaces these even when they are escaped: emoji and icon codes, and bare addresses.
SHORTCUTS = re.compile(r":(?=[a-z0-9_+/-]+:|//)|(?<=www)\.|@")


def md(text: str) -> str:
    """Escape text for a widget's label or a message."""
    return PUNCTUATION.sub(r"\\\g<0>", SHORTCUTS.sub("\\g<0>\u2060", text))


def title(text: str) -> None:
    st.html(Markup('<h1 class="m-title">{}</h1>').format(text))


def note(text: str) -> None:
    st.html(Markup('<div class="m-note">{}</div>').format(text))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
