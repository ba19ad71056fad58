"""`streamlit run`, as the `mosta` command starts it."""

import gc
import logging
import os
import sys
import time
from contextlib import suppress
from importlib import import_module
from multiprocessing import active_children
from threading import Thread, Timer

import psutil
from streamlit import config, runtime
from streamlit.web import cli

from mosta_core.workspace import access
from mosta_core.workspace.launch import PARENT_VARIABLE


def _end_with(parent: int) -> None:
    """If `mosta` is killed, or its terminal closed, the dashboard must not stay on its port."""
    # On Windows a process keeps its parent's number for good, so the parent itself is watched.
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    # Streamlit's own stop begins by printing, which fails on a terminal that is gone.
    for worker in active_children():
        worker.terminate()
    os._exit(1)


def _open_browser(wanted: bool) -> None:
    """Streamlit's own would open the bare address. It settles on a port before it starts."""
    while not runtime.exists() or runtime.get_instance().state is runtime.RuntimeState.INITIAL:
        time.sleep(0.02)
    port = config.get_option("server.port")
    print(f"\n  MOSTA is at {access.link(port)}\n", flush=True)
    if wanted:
        access.open_browser(port)


def serve() -> None:
    # At Python's usual rate, full collections of a large analysis hold up clicks.
    gc.set_threshold(50_000)
    # The first page's libraries load while the browser is still fetching Streamlit.
    Timer(0.3, import_module, ["mosta_core.workspace.library"]).start()
    parent = int(os.environ.get(PARENT_VARIABLE) or os.getppid())
    Thread(target=_end_with, args=[parent], daemon=True).start()
    headless = os.environ.get("STREAMLIT_SERVER_HEADLESS", "").lower() in ("true", "1")
    os.environ["STREAMLIT_SERVER_HEADLESS"] = "true"
    Thread(target=_open_browser, args=[not headless], daemon=True).start()
    try:
        cli.main(["run", *sys.argv, "--logger.hideWelcomeMessage=true"])
    finally:
        # Work in the background now fails as its workers end, which is no fault to report.
        logging.disable()
