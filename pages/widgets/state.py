"""The analyst's view: it follows them from page to page, and lives in the URL."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import streamlit as st

from mosta_core import library
from mosta_core.analysis import Analysis
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.errors import MostaError
from mosta_core.launch import OPEN_VARIABLE
from pages.widgets import gate

Value = TypeVar("Value")


def _view() -> dict[str, str]:
    return st.session_state.setdefault("view", {})


def restore() -> None:
    """Adopt a URL that the analyst opened. Streamlit empties it when the page changes."""
    if (url := st.query_params.to_dict()) and url != st.session_state.get("url"):
        st.session_state["view"] = url
    put()


def put(**values: object) -> None:
    """Change the view. None or "" removes a value."""
    view = _view() | {name: "" if value is None else str(value) for name, value in values.items()}
    view = st.session_state["view"] = {name: value for name, value in view.items() if value}
    if st.query_params.to_dict() != view:
        st.query_params.from_dict(view)
    st.session_state["url"] = dict(view)


def clear() -> None:
    st.session_state["view"] = {}
    put()


def get(name: str) -> str:
    return _view().get(name, "")


def parsed(name: str, parse: Callable[[str], Value], default: Value) -> Value:
    """A value of the view; a URL can hold anything."""
    with suppress(ValueError, MostaError):
        return parse(get(name)) if get(name) else default
    return default


def bound(name: str, value: object, **also: object) -> dict[str, Any]:
    """Arguments for a widget that shows `value`, and whose changes go to the view with `also`."""
    key = f"widget:{name}"
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: put(**{name: st.session_state[key]}, **also)}


def go(page: str, **values: object) -> NoReturn:
    """Change the view, and open a page of `pages/screens/`; "" stays on this one."""
    put(**values)
    if not page:
        st.rerun()
    st.switch_page(f"pages/screens/{page}.py", query_params=_view())


def open_folder(folder: Path) -> NoReturn:
    """Start afresh on the map of a saved analysis."""
    name, intake = library.remember(folder), get("intake")
    st.session_state["view"] = {}
    go("map", analysis=name, intake=intake)


def folder() -> Path | None:
    """The open analysis: the URL's, else the one that `mosta --open` named, else the last."""
    if not gate.is_owner():
        return None
    if not get("analysis"):
        asked = os.environ.get(OPEN_VARIABLE)
        put(analysis=library.remember(Path(asked)) if asked else next(iter(library.known()), None))
    return library.known().get(get("analysis"))


def analysis() -> Analysis:
    if not gate.is_owner():
        return gate.visitors_sample()
    if (found := folder()) is None:
        name = get("analysis")
        raise MostaError(f"There is no analysis “{name}” here. Open one on the Data page.")
    return library.shared(found)


def k() -> int:
    opened = analysis()
    return parsed("k", lambda text: opened.resolve(k=int(text))[0], opened.settings.k)


def lam() -> float:
    opened = analysis()
    return parsed("lam", lambda text: opened.resolve(lam=float(text))[1], opened.settings.lam)


def clusters() -> Clusters:
    return analysis().clusters(k(), lam())


def cluster() -> Cluster | None:
    return clusters().get(get("cluster"))
