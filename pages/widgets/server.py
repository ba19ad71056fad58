"""`streamlit run`, as the `mosta` command starts it."""

from importlib import import_module
from threading import Timer

from streamlit.runtime.pages_manager import PagesManager
from streamlit.web.cli import main

if __name__ == "__main__":
    # Until the app's first run Streamlit takes `pages/` for its older layout, and would answer a
    # link to any page with "Page not found".
    PagesManager.uses_pages_directory = False
    # The first page's libraries load while the browser is still fetching Streamlit.
    Timer(0.3, import_module, ["mosta_core.library"]).start()
    main()
