"""Who is at the other end. A visitor without the token sees the sample, and nothing of hers."""

import streamlit as st

from mosta_core.analysis.model import Analysis
from mosta_core.errors import MostaError
from mosta_core.sample import sample_analysis
from mosta_core.workspace import access

WAY_IN = (
    "Only the sample is open here. For your own judgments and notes, start MOSTA with"
    " “python3 run.py”, or open the link that is printed in the terminal."
)
# Browsers keep a cookie for at most 400 days.
KEEP_COOKIE = """export default function ({ data }) {
  document.cookie = `${data}; path=/; max-age=34560000; SameSite=Strict`;
}"""


def _port() -> int:
    return int(st.get_option("server.port"))


@st.cache_resource(show_spinner=False)
def announce() -> None:
    """Once for each server."""
    print(f"\n  MOSTA is at {access.link(_port())}\n", flush=True)


def check() -> None:
    """The token is no part of the view, so no address, history entry or report keeps it."""
    cookie = f"mosta-{_port()}"
    if (offered := st.query_params.get(access.PARAMETER)) and access.is_token(offered):
        st.session_state["owner"] = True
    has_cookie = access.is_token(str(st.context.cookies.get(cookie, "")))
    if has_cookie:
        st.session_state["owner"] = True
    elif is_owner():
        keep = st.components.v2.component("cookie", js=KEEP_COOKIE)
        with st.sidebar:
            keep(data=f"{cookie}={access.token()}", key="cookie")
    else:
        announce()


def is_owner() -> bool:
    return st.session_state.get("owner", False)


def require_owner() -> None:
    if not is_owner():
        raise MostaError(WAY_IN)


@st.cache_resource(show_spinner="Opening the sample…")
def visitors_sample() -> Analysis:
    """It has no folder, so nothing that a visitor does is read from the disk or written to it."""
    return sample_analysis()
