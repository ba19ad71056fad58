"""`streamlit run`, as the `mosta` command starts it."""

from streamlit.runtime.pages_manager import PagesManager
from streamlit.web.cli import main

if __name__ == "__main__":
    # Until the app's first run Streamlit takes `pages/` for its older layout, and would answer a
    # link to any page with "Page not found".
    PagesManager.uses_pages_directory = False
    main()
