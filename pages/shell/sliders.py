"""The sliders for k and λ."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.settings import LAMBDAS
from pages.session import state
from pages.shell import following

ENDS = Markup('<div class="m-note m-ends"><span>{}</span><span>{}</span></div>')


def k_steps(analysis: Analysis) -> set[int]:
    """Every k up to 4 √n, and a few beyond it up to 16 √n, where the Tune page ends."""
    root = analysis.fitted**0.5
    far = (round(factor * root) for factor in range(5, 17))
    steps = (*range(1, round(4 * root) + 1), *far, analysis.settings.k)
    return {min(step, analysis.fitted) for step in steps}


def _slider(label: str, name: str, value: float, steps: set, about: str, *ends: str) -> None:
    bound = state.bound(name, value)
    bound["on_change"] = partial(following.regroup, name)
    st.select_slider(label, sorted({*steps, value}), help=about, **bound)
    st.html(ENDS.format(*ends))


def show(analysis: Analysis) -> None:
    about = "More clusters bring out narrower lines of case law."
    steps = k_steps(analysis)
    _slider("Number of clusters (k)", "k", state.k(), steps, about, "broader", "narrower")
    about = "At 0 judgments are alike if they cite the same provisions; at 1, if they use the"
    _slider(
        "Group judgments by (λ)",
        "lam",
        state.lam(),
        {*LAMBDAS, analysis.settings.lam},
        f"{about} same words.",
        "provisions cited",
        "wording",
    )
