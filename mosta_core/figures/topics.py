"""Figures of a topic model. Where a mark stands for a topic, its `customdata` is the index."""

from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from mosta_core.figures.map import Colouring
from mosta_core.figures.style import BLUES, INK, PALETTE, figure, plain
from mosta_core.topics.search import MEASURES
from mosta_core.topics.topics import NOTABLE, Topics

HEIGHT = 400
FREX_BARS = 18
SCALE = ((0, "#dbe6f1"), BLUES[-1])
SHADES = {0.8: "#1f4e79", 0.5: "#4f93c9", NOTABLE: "#EE7733"}
STILL = {"automargin": True, "fixedrange": True}


def _short(name: str, most: int) -> str:
    return plain(name if len(name) <= most else name[: most - 1].rstrip(", ") + "…")


def _labelled(names: list[str], most: int) -> dict[str, Any]:
    """An axis of numbered places, since Plotly would join categories that are cut alike."""
    ticks = [_short(name, most) for name in names]
    return STILL | {"tickvals": list(range(len(names))), "ticktext": ticks, "zeroline": False}


def _bars(names: list[str], values: np.ndarray, title: str, most: int, **trace: Any) -> go.Figure:
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": values.tolist(),
        "y": list(range(len(names))),
        "hovertext": [plain(name, 50) for name in names],
        "hovertemplate": "%{hovertext}<br>%{x:.1%}<extra></extra>",
        "marker": {"color": BLUES[-1][1]},
    }
    return figure(
        [bars | trace],
        max(min(HEIGHT, 80 + 36 * len(names)), 60 + 18 * len(names)),
        xaxis=STILL | {"title": {"text": title, "standoff": 4}, "tickformat": ".2~%", "nticks": 3},
        yaxis=_labelled(names, most) | {"autorange": "reversed", "ticklabelstandoff": 4},
    )


def _topic_marks(topics: Topics, chosen: int) -> dict[str, Any]:
    edges = [2.5 * (topic == chosen) for topic in range(len(topics))]
    return {
        "color": topics.exclusivity.tolist(),
        "colorscale": SCALE,
        "cmin": 0,
        "cmax": 1,
        "line": {"width": edges, "color": PALETTE[7]},
    }


def shares_figure(topics: Topics, chosen: int) -> go.Figure:
    marks = {"marker": _topic_marks(topics, chosen), "customdata": list(range(len(topics)))}
    return _bars(topics.names, topics.shares, "Share", 32, **marks)


def frex_figure(topics: Topics, topic: int) -> go.Figure:
    """The terms in the order of their FREX; a bar is the term's probability in the topic."""
    columns = topics.top[topic, :FREX_BARS]
    names = [topics.terms[column] for column in columns]
    return _bars(names, topics.words[topic, columns], "Share", 27)


def mix_figure(topics: Topics, document: int) -> go.Figure:
    mix = topics.mix[document]
    order = np.argsort(-mix, kind="stable")[: np.count_nonzero(mix >= 0.005)]
    return _bars([topics.names[topic] for topic in order], mix[order], "Share of the judgment", 80)


def plane_figure(topics: Topics, chosen: int) -> go.Figure:
    x, y = topics.plane().T.tolist()
    sizes = 12 + 34 * np.sqrt(topics.shares / topics.shares.max())
    discs = {
        "type": "scatter",
        "mode": "markers+text",
        "x": x,
        "y": y,
        "text": list(range(1, len(topics) + 1)),
        "textfont": {"color": ["white" if own > 0.5 else INK for own in topics.exclusivity]},
        "hovertext": [plain(name, 50) for name in topics.names],
        "hoverinfo": "text",
        "customdata": list(range(len(topics))),
        "marker": _topic_marks(topics, chosen) | {"size": sizes.tolist(), "opacity": 0.85},
    }
    hidden = {"visible": False}
    return figure(
        [discs], HEIGHT, xaxis=hidden, yaxis=hidden | {"scaleanchor": "x"}, dragmode="pan"
    )


def clusters_figure(means: pd.DataFrame) -> go.Figure:
    """See `lens.against_clusters`."""
    hover = [[f"{plain(row, 50)}<br>{plain(name, 50)}" for name in means] for row in means.index]
    cells = {
        "type": "heatmap",
        "z": means.to_numpy().tolist(),
        "text": hover,
        "hovertemplate": "%{text}<br>%{z:.0%}<extra></extra>",
        "colorscale": BLUES,
        "zmin": 0,
        "zmax": 1,
        "xgap": 1,
        "ygap": 1,
        "colorbar": {"tickformat": ".0%", "thickness": 10},
    }
    return figure(
        [cells],
        130 + 18 * len(means),
        xaxis=_labelled(list(means), 20) | {"side": "top", "tickangle": -55, "showgrid": False},
        yaxis=_labelled(list(means.index), 45) | {"autorange": "reversed", "showgrid": False},
    )


def coherence_figure(scores: pd.DataFrame, elbow: int) -> go.Figure:
    """Each measure's median over the folds, in the band between its quartiles."""
    traces = []
    for (measure, name), colour in zip(MEASURES.items(), PALETTE, strict=False):
        quartiles = scores.groupby("topics")[measure].quantile(np.array([0.25, 0.5, 0.75]))
        low, median, high = quartiles.unstack().to_numpy().T.tolist()
        x = quartiles.index.unique("topics").tolist()
        band = {"x": x + x[::-1], "y": low + high[::-1], "fill": "toself", "fillcolor": colour}
        traces += [
            band | {"mode": "none", "opacity": 0.2, "hoverinfo": "skip", "showlegend": False},
            {"x": x, "y": median, "name": name, "mode": "lines+markers", "line": {"color": colour}},
        ]
    line = {"type": "line", "x0": elbow, "x1": elbow, "yref": "paper", "y0": 0, "y1": 1}
    return figure(
        [{"type": "scatter"} | trace for trace in traces],
        HEIGHT - 60,
        xaxis=STILL | {"title": {"text": "Number of topics"}},
        yaxis=STILL | {"title": {"text": "Coherence"}, "hoverformat": ".2f", "zeroline": False},
        shapes=[line | {"line": {"dash": "dot", "color": INK}}],
    )


def topic_colouring(topics: Topics, topic: int, rows: np.ndarray, judgments: int) -> Colouring:
    """The main map by each judgment's share of one topic. `rows` are the topics' documents."""
    groups = np.full(judgments, -1)
    for group, least in reversed(list(enumerate(SHADES))):
        groups[rows[topics.mix[:, topic] >= least]] = group
    names = [f"At least {least:.0%} this topic" for least in SHADES]
    return Colouring(groups, names, list(SHADES.values()), legend=True)
