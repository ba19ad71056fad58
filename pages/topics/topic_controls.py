"""The settings of the topic model."""

import streamlit as st

from mosta_core.analysis.model import Analysis
from mosta_core.topics import choices
from mosta_core.topics.lens import Lens
from mosta_core.topics.models import CLUSTERINGS, REDUCTIONS, Flsa, Lda
from pages.session import state

MODELS = {"flsa": "fLSA (fuzzy)", "lda": "LDA"}


def _flsa_controls(model: Flsa) -> None:
    st.radio(
        "Reduction",
        REDUCTIONS,
        format_func={"svd": "SVD", "nmf": "NMF", "isomap": "Isomap"}.__getitem__,
        horizontal=True,
        help="How the judgments' wording is reduced to a few dimensions.",
        **state.bound("reduction", model.reduction),
    )
    st.select_slider(
        "Dimensions",
        choices.DIMENSIONS,
        help="The published method has two. With more, topics differ more from one another.",
        **state.bound("dimensions", model.dimensions),
    )
    st.radio(
        "Fuzzy clustering",
        CLUSTERINGS,
        horizontal=True,
        help="A topic's centre is an average (c-means) or one of the judgments (k-medoids).",
        **state.bound("clustering", model.clustering),
    )


def controls(analysis: Analysis, view: Lens) -> None:
    within, model, number, more = st.columns([4, 2, 3, 2], vertical_alignment="bottom")
    names = {cluster.id: cluster.name for cluster in state.clusters()}
    within.selectbox(
        "Topics of",
        ["all", *sorted(names, key=names.__getitem__)],
        format_func=lambda id_: names.get(id_, "All judgments"),
        help="The whole collection, or only the judgments of one cluster.",
        **state.bound("scope", view.cluster.id if view.cluster else "all"),
    )
    model.selectbox(
        "Model",
        MODELS,
        format_func=MODELS.__getitem__,
        help="fLSA groups judgments by degrees, and answers at once. LDA, the classic topic"
        " model, takes some seconds.",
        **state.bound("model", "lda" if view.model == Lda() else "flsa"),
    )
    number.select_slider(
        "Number of topics",
        choices.numbers(len(view.rows(analysis))),
        help="“How many topics?” below suggests a number.",
        **state.bound("topics", view.number),
    )
    with more.popover("More settings", width="stretch"):
        st.select_slider(
            "Merge topics nearer than",
            choices.MERGES,
            help="A Hellinger distance: 0 for topics with the same words, 1 for none in common.",
            **state.bound("merge", view.merge),
        )
        if isinstance(view.model, Flsa):
            _flsa_controls(view.model)
