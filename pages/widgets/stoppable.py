"""A download's progress, with a button that stops it."""

import threading
from collections.abc import Callable, Hashable
from typing import TypeVar

import streamlit as st

from mosta_core.runtime import jobs
from pages.widgets import working

Result = TypeVar("Result")
# Every tab that follows a job must be able to stop it.
_stops: dict[Hashable, threading.Event] = {}


def wait(key: Hashable, work: Callable[[threading.Event], Result]) -> Result:
    """As `working.wait`. The event that `work` is given is set by the button."""
    if jobs.find(key) is None:
        _stops[key] = threading.Event()
    stop, bar, button = _stops[key], st.container(), st.empty()
    button.button("Stop", key=f"stop-{hash(key)}", on_click=stop.set)
    try:
        with bar:
            return working.wait(key, lambda: work(stop))
    finally:
        if jobs.find(key) is None:
            button.empty()
