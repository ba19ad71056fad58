"""`streamlit run`, as the `mosta` command starts it."""

import logging
import os
import time
from importlib import import_module
from multiprocessing import active_children
from threading import Thread, Timer

from streamlit.runtime.pages_manager import PagesManager
from streamlit.web.cli import main


def _end_with(parent: int) -> None:
    """If `mosta` is killed, or its terminal closed, the dashboard must not stay on its port."""
    while os.getppid() == parent:
        time.sleep(0.5)
    # Streamlit's own stop begins by printing, which fails on a terminal that is gone.
    for worker in active_children():
        worker.terminate()
    os._exit(1)


if __name__ == "__main__":
    # Until the app's first run Streamlit takes `pages/` for its older layout, and would answer a
    # link to any page with "Page not found".
    PagesManager.uses_pages_directory = False
    # The first page's libraries load while the browser is still fetching Streamlit.
    Timer(0.3, import_module, ["mosta_core.library"]).start()
    Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    try:
        main()
    finally:
        # Work in the background now fails as its workers end, which is no fault to report.
        logging.disable()
