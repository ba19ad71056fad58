"""HTML with links between pages. Build it with `Markup(...).format`, which escapes values."""

from collections.abc import Iterable
from functools import cache
from typing import Any
from urllib.parse import urlencode

import streamlit as st
from markupsafe import Markup, escape

from mosta_core.runtime.resources import ASSETS
from pages.session.view import with_resets


@cache
def _script() -> str:
    return (ASSETS / "linked.js").read_text(encoding="utf-8")


def register() -> None:
    """Once for each run of the app: components belong to the server, not to this module."""
    st.session_state["linked"] = st.components.v2.component(
        "linked", html='<div class="m-linked"></div>', js=_script(), isolate_styles=False
    )


def target(page: str, **values: Any) -> str:
    """What a link changes. The browser adds the rest of the view."""
    return f"{page}?{urlencode(with_resets(values))}"


def link(text: str, page: str = "", **values: Any) -> Markup:
    """A link that changes the view and opens a page; without a page it stays on this one."""
    return Markup('<a href="{0}" data-go="{0}">{1}</a>').format(target(page, **values), text)


def external(text: str, url: str) -> Markup:
    return Markup('<a href="{}" target="_blank" rel="noreferrer">{}</a>').format(url, text)


def aside(text: object) -> Markup:
    return Markup(' <span class="m-note">{}</span>').format(text)


def show(html: Markup, key: str) -> None:
    """An element with the attribute `data-focus` is scrolled into view."""
    st.session_state["linked"](data=str(escape(html)), key=key)


def show_list(items: Iterable[Markup], key: str, count: int | None = None) -> None:
    """`count` is the length of the whole list, if these are one page of it."""
    rows = [Markup("<li>{}</li>").format(item) for item in items]
    html = Markup('<ul class="m-list" data-count="{}">{}</ul>')
    show(html.format(count or len(rows), Markup().join(rows)), key)
