"""The analyst's view: it follows them from page to page, and lives in the URL."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import streamlit as st

from mosta_core.analysis.model import Analysis
from mosta_core.analysis.zoom import zoom
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.errors import MostaError
from mosta_core.workspace import library
from mosta_core.workspace.launch import OPEN_VARIABLE
from pages.session import gate, selection
from pages.session.view import View

Value = TypeVar("Value")
MOST_ZOOMS = 6


def view() -> View:
    return st.session_state.setdefault("view", View())


def _is_first_run() -> bool:
    return st.session_state.get("runs", 0) <= 1


def show(new: View) -> None:
    """Make this the view, as it stands. The first run leaves the address to the browser."""
    st.session_state["view"] = new
    if not _is_first_run() and st.query_params.to_dict() != new.address():
        st.query_params.from_dict(new.address())
    st.session_state["url"] = st.query_params.to_dict()


def restore() -> None:
    """Adopt the address, if a link, Back or a reload has changed it."""
    st.session_state["runs"] = st.session_state.get("runs", 0) + 1
    url = st.query_params.to_dict()
    show(View.of_address(url) if url != st.session_state.get("url") else view())


def put(**values: object) -> None:
    """Change the view, and reset what depends on the change. None or "" removes a value."""
    show(view().changed(**values))


def parsed(text: str, parse: Callable[[str], Value], default: Value) -> Value:
    """A value of the view; a URL can hold anything."""
    with suppress(ValueError, MostaError):
        return parse(text) if text else default
    return default


def bound(name: str, value: object) -> dict[str, Any]:
    """Arguments for a widget that shows `value`, and whose changes go to the view."""
    key = f"widget:{name}"
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: put(**{name: st.session_state[key]})}


def go(page: str, **values: object) -> NoReturn:
    """Change the view, and open a page by its folder's name; "" stays on this one."""
    put(**values)
    if not page:
        st.rerun()
    st.switch_page(f"pages/{page}/page.py", query_params=view().address())


def open_folder(folder: Path) -> NoReturn:
    """Start afresh on the map of a saved analysis."""
    show(View(analysis=library.remember(folder), intake=view().intake))
    go("map")


def folder() -> Path | None:
    """The open analysis: the URL's, else the one that `mosta --open` named, else the last."""
    if not gate.is_owner():
        return None
    if not view().analysis:
        asked = os.environ.get(OPEN_VARIABLE)
        put(analysis=library.remember(Path(asked)) if asked else next(iter(library.known()), None))
    return library.known().get(view().analysis)


def whole() -> Analysis:
    if not gate.is_owner():
        return gate.visitors_sample()
    if (found := folder()) is None:
        name = view().analysis
        raise MostaError(f"There is no analysis “{name}” here. Open one on the Data page.")
    return library.shared(found)


@st.cache_resource(show_spinner="Zooming in…", max_entries=MOST_ZOOMS)
def _zoomed(_whole: Analysis, identity: int, rows: str) -> Analysis:
    return zoom(_whole, selection.decode(_whole.corpus.ids, rows))


def analysis() -> Analysis:
    """What is on screen: the whole, or the judgments that she has zoomed in on."""
    opened = whole()
    return _zoomed(opened, id(opened), view().zoom) if view().zoom else opened


def k() -> int:
    opened = analysis()
    return parsed(view().k, lambda text: opened.resolve(k=int(text))[0], opened.settings.k)


def lam() -> float:
    opened = analysis()
    return parsed(view().lam, lambda text: opened.resolve(lam=float(text))[1], opened.settings.lam)


def clusters() -> Clusters:
    return analysis().clusters(k(), lam())


def cluster() -> Cluster | None:
    return clusters().get(view().cluster)
