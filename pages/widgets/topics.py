"""The topic model in the analyst's view, and its controls. The map can take its colours."""

from collections.abc import Collection
from typing import Any

import streamlit as st

from mosta_core.analysis import Analysis
from mosta_core.figures.map import Colouring
from mosta_core.figures.topics import topic_colouring
from mosta_core.topics.lens import Lens
from mosta_core.topics.models import CLUSTERINGS, REDUCTIONS, USUAL_TOPICS, Flsa, Lda
from mosta_core.topics.search import MOST_TRIED
from mosta_core.topics.topics import Topics
from pages.widgets import state, working

MODELS = {"flsa": "fLSA (fuzzy)", "lda": "LDA"}
DIMENSIONS = (2, 5, 10, 20, 40)
MERGES = tuple(step / 20 for step in range(13))


def _among(name: str, options: Collection[object], default: object) -> Any:
    return next((option for option in options if str(option) == state.get(name)), default)


def _numbers(size: int) -> range:
    return range(2, max(3, min(MOST_TRIED, size)) + 1)


def lens(analysis: Analysis) -> Lens:
    cluster = state.clusters().get(state.get("scope"))
    size = cluster.size if cluster else len(analysis.corpus)
    flsa = Flsa(
        _among("reduction", REDUCTIONS, Flsa.reduction),
        _among("dimensions", DIMENSIONS, Flsa.dimensions),
        _among("clustering", CLUSTERINGS, Flsa.clustering),
    )
    number = _among("topics", _numbers(size), min(USUAL_TOPICS, max(2, round(size**0.5))))
    model = Lda() if state.get("model") == "lda" else flsa
    return Lens(model, number, _among("merge", MERGES, 0.0), cluster)


def fitted(analysis: Analysis, view: Lens) -> Topics:
    return working.wait(("topics", analysis.generation, view), lambda: view.topics(analysis))


def chosen(topics: Topics) -> int:
    """The index of the chosen topic. The view holds its number, which starts at 1."""
    return _among("topic", range(1, len(topics) + 1), 1) - 1


def colouring(analysis: Analysis) -> Colouring | None:
    if not state.get("topic"):
        return None
    topics = fitted(analysis, view := lens(analysis))
    return topic_colouring(topics, chosen(topics), view.rows(analysis), len(analysis.corpus))


def caption(analysis: Analysis) -> str:
    topics = fitted(analysis, lens(analysis))
    return f"Coloured by topic {topics.names[chosen(topics)]}"


def _flsa_controls(model: Flsa) -> None:
    st.radio(
        "Reduction",
        REDUCTIONS,
        format_func={"svd": "SVD", "nmf": "NMF", "isomap": "Isomap"}.__getitem__,
        horizontal=True,
        help="How the judgments' wording is reduced to a few dimensions.",
        **state.bound("reduction", model.reduction, topic=None),
    )
    st.select_slider(
        "Dimensions",
        DIMENSIONS,
        help="The published method has two. With more, topics differ more from one another.",
        **state.bound("dimensions", model.dimensions, topic=None),
    )
    st.radio(
        "Fuzzy clustering",
        CLUSTERINGS,
        horizontal=True,
        help="A topic's centre is an average (c-means) or one of the judgments (k-medoids).",
        **state.bound("clustering", model.clustering, topic=None),
    )


def controls(analysis: Analysis, view: Lens) -> None:
    within, model, number, more = st.columns([4, 2, 3, 2], vertical_alignment="bottom")
    names = {cluster.id: cluster.name for cluster in state.clusters()}
    within.selectbox(
        "Topics of",
        ["all", *sorted(names, key=names.__getitem__)],
        format_func=lambda id_: names.get(id_, "All judgments"),
        help="The whole collection, or only the judgments of one cluster.",
        **state.bound("scope", view.cluster.id if view.cluster else "all", topic=None),
    )
    model.selectbox(
        "Model",
        MODELS,
        format_func=MODELS.__getitem__,
        help="fLSA groups judgments by degrees, and answers at once. LDA, the classic topic"
        " model, takes some seconds.",
        **state.bound("model", "lda" if view.model == Lda() else "flsa", topic=None),
    )
    number.select_slider(
        "Number of topics",
        _numbers(len(view.rows(analysis))),
        help="“How many topics?” below suggests a number.",
        **state.bound("topics", view.number, topic=None),
    )
    with more.popover("More settings", width="stretch"):
        st.select_slider(
            "Merge topics nearer than",
            MERGES,
            help="A Hellinger distance: 0 for topics with the same words, 1 for none in common.",
            **state.bound("merge", view.merge, topic=None),
        )
        if isinstance(view.model, Flsa):
            _flsa_controls(view.model)
