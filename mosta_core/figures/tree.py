"""A citation tree, from left to right: act, article, paragraph, point."""

import textwrap
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from mosta_core.citations.names import path_name, short_name
from mosta_core.citations.paths import act_of, prefixes
from mosta_core.figures.style import INK, figure, plain

LINE = 23
# A node's box, in columns; the lines to its children run in the rest.
BOX = 0.9
ACT_BOX = 1.25
FEWEST_COLUMNS = 3
# Light enough throughout for dark text to be read on it.
SHADES = ((0, "#d3dce6"), (0.5, "#f3dc9b"), (1, "#ee9a4d"))
LONGEST_LABEL = 22


def _places(nodes: list[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each box's left edge, width and line. A first child stands on its parent's line."""
    depth = np.array([len(prefixes(node)) - 1 for node in nodes])
    new_line = np.diff(depth, prepend=0) <= 0
    lines = np.cumsum(new_line + 0.4 * (depth == 0))
    return np.where(depth, depth + ACT_BOX - BOX, 0), np.where(depth, BOX, ACT_BOX), lines


def _branches(tree: pd.DataFrame, left: np.ndarray, lines: np.ndarray) -> dict[str, Any]:
    line_of = dict(zip(tree["path"], lines.tolist(), strict=True))
    x: list[float | None] = []
    y: list[float | None] = []
    for above, edge, line in zip(tree["parent"], left.tolist(), lines.tolist(), strict=True):
        if above:
            fork = edge - (1 - BOX) / 2
            x += [edge - (1 - BOX), fork, fork, edge, None]
            y += [line_of[above], line_of[above], line, line, None]
    style = {"color": "#9aa5b1", "width": 1}
    return {"type": "scatter", "mode": "lines", "x": x, "y": y, "line": style, "hoverinfo": "skip"}


def _label(node: str, chosen: bool) -> str:
    room = LONGEST_LABEL + 8 * (len(prefixes(node)) == 1)
    text = plain(textwrap.shorten(short_name(node), room, placeholder="…"))
    return f"<b>{text}</b>" if chosen or len(prefixes(node)) == 1 else text


def tree_figure(
    tree: pd.DataFrame, titles: Mapping[str, str] | None = None, chosen: str = ""
) -> go.Figure:
    """Draw the `main_branches` of a tree. `titles` are those of acts; `customdata` is the node."""
    nodes, counts = tree["path"].tolist(), tree["judgments"].to_numpy()
    left, width, lines = _places(nodes)
    hover = [
        f"<b>{plain(path_name(node))}</b><br>"
        + (f"{plain(title, 60)}<br>" if (title := (titles or {}).get(act_of(node))) else "")
        + f"Cited by {count} here: {share:.0%} of the judgments that cite it"
        for node, count, share in zip(nodes, counts, tree["share"], strict=True)
    ]
    # Plotly would fade all other bars once one is clicked.
    steady = {"unselected": {"marker": {"opacity": 1}}}
    bar = steady | {"type": "bar", "orientation": "h", "y": lines, "base": left, "width": 0.84}
    outlines = [INK if node == chosen else "#dde2e8" for node in nodes]
    key = {
        "orientation": "h", "thickness": 8, "len": 0.4, "outlinewidth": 0, "ypad": 0,
        "x": 0.97, "xanchor": "right", "y": 0, "yanchor": "top",
        "tickvals": [0.15, 0.85], "ticktext": ["cited elsewhere too", "only cited here"],
        "tickfont": {"size": 11}, "tickangle": 0,
    }  # fmt: skip
    shade = {"color": tree["share"].tolist(), "colorscale": SHADES, "cmin": 0, "cmax": 1}
    fills = bar | {
        "x": BOX * counts / counts.max(),
        "marker": shade | {"colorbar": key},
        "hoverinfo": "skip",
    }
    boxes = bar | {
        "x": width,
        "marker": {"color": "rgba(0,0,0,0)", "line": {"color": outlines, "width": 1}},
        "customdata": nodes,
        "hovertext": hover,
        "hoverinfo": "text",
        "hoverlabel": {"bgcolor": "white", "font": {"color": INK}},
    }
    text = {"type": "scatter", "mode": "text", "y": lines, "hoverinfo": "skip"}
    text |= {"unselected": {"textfont": {"color": INK}}, "textfont": {"color": INK}}
    labels = [_label(node, node == chosen) for node in nodes]
    names = text | {"x": left + 0.03, "text": labels, "textposition": "middle right"}
    numbers = {"x": left + width - 0.03, "text": [f"{count:,}" for count in counts]}
    fixed = {"visible": False, "fixedrange": True}
    return figure(
        [
            _branches(tree, left, lines),
            fills,
            boxes,
            names,
            text | numbers | {"textposition": "middle left"},
        ],
        round(LINE * (lines[-1] - lines[0] + 1.2)) + 40,
        xaxis=fixed | {"range": [-0.01, max((left + width).max(), FEWEST_COLUMNS) + 0.01]},
        yaxis=fixed | {"range": [lines[-1] + 0.7, lines[0] - 0.5]},
        margin={"l": 2, "r": 2, "t": 2, "b": 38},
        barmode="overlay",
        showlegend=False,
    )
