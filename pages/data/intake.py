"""The Data page's work in hand. The address names it: it outlives a reload, and is this tab's."""

import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from mosta_core.analysis.model import Analysis
from mosta_core.errors import MostaError
from mosta_core.readers.cellar.catalogue import Listing
from mosta_core.runtime import jobs
from mosta_core.workspace.loading import Load
from pages.session import state
from pages.widgets import text, working

# Judgments that were read and abandoned must not fill the memory.
MOST_HELD = 8


@dataclass
class Intake:
    """`stop` is there while the running job asks Cellar, and stops it.

    `is_accepted` once the analyst has chosen to go on with a download that is not whole.
    """

    listing: Listing | None = None
    load: Load | None = None
    stop: threading.Event | None = None
    is_accepted: bool = False


@st.cache_resource(show_spinner=False, max_entries=MOST_HELD)
def _intake(name: str) -> Intake:
    return Intake()


def held() -> Intake:
    return _intake(name) if (name := state.view().intake) else Intake()


def _job() -> tuple[str, str]:
    return "intake", state.view().intake


def open_analysis() -> Analysis | None:
    """The Data page must work without one, since it is where a missing one is replaced."""
    try:
        return state.analysis()
    except MostaError:
        return None


@contextmanager
def explaining() -> Iterator[None]:
    """Show a fault in its place, and go on with the rest of the page."""
    try:
        yield
    except (MostaError, OSError) as error:
        st.error(text.md(str(error)))


def start(work: Callable[[], Listing | Load | Path], stop: threading.Event | None = None) -> None:
    """Run a step in the background. `follow` takes up its result."""
    state.put(intake=state.view().intake or uuid.uuid4().hex[:12])
    held().stop = stop
    jobs.start(_job(), work)
    st.rerun()


def start_download(work: Callable[[threading.Event], Listing | Load]) -> None:
    stop = threading.Event()
    start(lambda: work(stop), stop)


def discard() -> None:
    _intake.clear(state.view().intake)
    state.put(intake=None)


def follow() -> None:
    """Show the running step's progress until it ends."""
    if (job := jobs.find(_job())) is None:
        return
    intake, bar, below = held(), st.container(), st.empty()
    with below.container():
        text.note("You can look at other pages meanwhile. The result will be waiting here.")
        if intake.stop:
            st.button("Stop", on_click=intake.stop.set, help="What has arrived is kept.")
    try:
        with bar:
            result = working.follow(_job(), job)
    except MostaError as error:
        below.error(text.md(str(error)))
        return
    if isinstance(result, Listing):
        intake.listing = result
    elif isinstance(result, Load):
        intake.load, intake.is_accepted = result, False
    else:
        discard()
        state.open_folder(result)
    below.empty()
