"""Navigation and theme. Start with `mosta`, or `streamlit run app.py`."""

from importlib import import_module

import streamlit as st

from mosta_core.runtime.resources import ASSETS

SECTIONS = {
    "": "map cluster judgment provisions issues draft overlaps subjects notes data",
    "Research": "topics contexts tune",
}


def _page(name: str, hidden: bool) -> st.Page:
    return st.Page(
        f"pages/{name}/page.py",
        title="My draft" if name == "draft" else name.title(),
        url_path=name,
        visibility="hidden" if hidden else "visible",
    )


def show() -> None:
    from pages.widgets import canvas

    # A Material icon here would be fetched from Google.
    st.set_page_config(page_icon="⚖️", layout="wide", initial_sidebar_state=250)
    st.logo(str(ASSETS / "logo.svg"))
    st.html(ASSETS / "style.css")
    canvas.mount("ready")
    # Imported last, so that the browser loads Plotly while Python loads the rest.
    frame = import_module("pages.shell.frame")
    frame.enter()
    empty = frame.empty_pages()
    pages = {
        section: [_page(name, name in empty) for name in names.split()]
        for section, names in SECTIONS.items()
    }
    frame.around(st.navigation(pages, position="top"))


if st.runtime.exists():
    show()
elif __name__ == "__main__":
    from pages.shell.server import serve

    serve()
else:
    # `streamlit run` finds and serves this. Without it, the first visit would take `pages/` for
    # Streamlit's older layout, and answer a link to any page with "Page not found".
    app = st.App(show)
