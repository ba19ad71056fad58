"""The parts of the Topics page."""

from typing import Any

import plotly.graph_objects as go
import streamlit as st

from mosta_core.analysis.model import Analysis
from mosta_core.explore import register
from mosta_core.figures import topics as figures
from mosta_core.topics.lens import Lens, against_clusters
from mosta_core.topics.search import elbow
from pages.session import state
from pages.widgets import download, linked, lists, text, working
from pages.widgets import topics as topic_view


def _chart(figure: go.Figure, key: str, picks_topic: bool = False) -> None:
    def pick() -> None:
        if points := st.session_state[key].selection.points:
            state.put(topic=points[0]["customdata"] + 1)

    action: Any = pick if picks_topic else "ignore"
    st.plotly_chart(figure, key=key, on_select=action, theme=None, config={"displayModeBar": False})


def one_topic(analysis: Analysis, lens: Lens, overview: str) -> None:
    topics, rows = topic_view.fitted(analysis, lens), lens.rows(analysis)
    topic = topic_view.chosen(topics)
    left, middle, right = st.columns([8, 6, 6])
    with left:
        if overview == "plane":
            _chart(figures.plane_figure(topics, topic), "topic-plane", picks_topic=True)
            text.note("Topics with similar words lie close together.")
        else:
            _chart(figures.shares_figure(topics, topic), "topic-shares", picks_topic=True)
        text.note("Click a topic. The darker it is, the more of its terms are its own.")
    with middle:
        _chart(figures.frex_figure(topics, topic), "topic-terms")
        text.note("The terms most frequent in this topic and exclusive to it (FREX), best first.")
    with right:
        st.selectbox(
            "Topic",
            range(1, len(topics) + 1),
            format_func=lambda number: topics.names[number - 1],
            label_visibility="collapsed",
            **state.bound("topic", topic + 1),
        )
        to_map = linked.link("Colour the map by this topic", "map", colour="topic", topic=topic + 1)
        linked.show(to_map, "topic-map")
        holders, key = lens.typical(analysis, topic), f"topic-judgments-{topic}"
        note = "The most typical first, each with the topic’s share of it."
        if not len(holders):
            note = "This topic makes up less than a fifth of every judgment."
        download.above(note, rows[holders], f"Topic {topic + 1}", key)
        lists.paged(
            holders.tolist(),
            lambda at: (
                lists.judgment_link(analysis, rows[at])
                + linked.aside(f"· {topics.mix[at, topic]:.0%}")
            ),
            key,
            size=6,
        )


def mix(analysis: Analysis, lens: Lens) -> None:
    topics, rows = topic_view.fitted(analysis, lens), lens.rows(analysis)
    ids = analysis.corpus.ids[rows]
    names = dict(zip(ids, map(register.quick_names(analysis).__getitem__, rows), strict=True))
    id_ = state.view().judgment if state.view().judgment in names else ids[0]
    bound = state.bound("judgment", id_)
    st.selectbox("Judgment", names, format_func=names.__getitem__, **bound)
    if topics.sizes[at := ids.get_loc(id_)]:
        _chart(figures.mix_figure(topics, at), "topic-mix")
    else:
        text.note("This judgment holds none of the terms that the topics are made of.")
    linked.show(lists.judgment_link(analysis, rows[at]), "topic-judgment")


def beside_clusters(analysis: Analysis, lens: Lens) -> None:
    means = against_clusters(
        topic_view.fitted(analysis, lens), lens.rows(analysis), state.clusters()
    )
    text.note(f"Each topic's share of the judgments of the {len(means)} largest clusters.")
    _chart(figures.clusters_figure(means), "topic-clusters")


def number_of_topics(analysis: Analysis, lens: Lens) -> None:
    key = ("topic search", analysis.generation, lens.model, lens.cluster)
    scores = working.wait(key, lambda: lens.search(analysis))
    _chart(figures.coherence_figure(scores, best := elbow(scores)), "topic-coherence")
    text.note(
        "Coherence is high when a topic's terms occur together in judgments that the model has"
        f" not seen. Bands hold the middle half of the trials. The curves bend at {best} topics."
    )
    use = {"topics": best, "lens": None}
    st.button(f"Use {best} topics", on_click=state.put, kwargs=use)
