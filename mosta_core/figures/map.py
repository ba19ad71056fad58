"""The map of judgments."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import plotly.graph_objects as go

from mosta_core.figures.style import FAINT, INK, PALETTE, figure, plain

HEIGHT = 560
# About the width at which a 1280-pixel window draws the map; labels are spaced for it.
WIDTH = 640
MOST_LABELS = 30
# SVG draws a small map sooner than WebGL starts.
LARGEST_SVG = 1500


@dataclass(frozen=True, eq=False)
class Colouring:
    """`groups` gives each judgment an index into `names`, or -1 to leave it faint.

    Names are drawn on the map, the first ones first, or listed in a `legend`.
    """

    groups: np.ndarray
    names: Sequence[str]
    colours: Sequence[str] = PALETTE
    legend: bool = False


def _centre(points: np.ndarray) -> np.ndarray:
    """A spot where the points are dense: their mean can lie in empty space."""
    some = points[:: max(1, len(points) // 200)]
    distances = np.linalg.norm(some[:, None] - some[None], axis=2)
    return some[np.quantile(distances, 0.4, axis=1).argmin()]


def _labels(points: np.ndarray, colouring: Colouring) -> list[dict[str, Any]]:
    low, span = points.min(0), np.maximum(np.ptp(points, axis=0), 1e-6)
    labels: list[dict[str, Any]] = []
    boxes = np.empty((0, 4))
    for group, name in enumerate(colouring.names[: 3 * MOST_LABELS]):
        members = points[colouring.groups == group]
        if not len(members) or len(labels) == MOST_LABELS:
            continue
        text = plain(name.partition(" (")[0] or name, 22)
        lines = text.split("<br>")
        size = np.array([6 * max(map(len, lines)) + 8, 14 * len(lines) + 6])
        centre = _centre(members)
        room = np.array([WIDTH, HEIGHT])
        pixel = (centre - low) / span * room
        for shift in (1, -1):
            at = np.clip(
                pixel + np.array([0, shift * (size[1] / 2 + 7)]), size / 2, room - size / 2
            )
            if (np.abs(boxes[:, :2] - at) >= (boxes[:, 2:] + size) / 2).any(axis=1).all():
                boxes = np.vstack([boxes, [*at, *size]])
                (x, y), (right, up) = centre.tolist(), (at - pixel).tolist()
                labels.append({"x": x, "y": y, "xshift": right, "yshift": up, "text": text})
                break
    style = {"showarrow": False, "bgcolor": "rgba(255,255,255,.75)", "font": {"size": 12}}
    return [label | style for label in labels]


def map_figure(
    points: np.ndarray,
    hover: Sequence[str],
    colouring: Colouring,
    crossing: np.ndarray,
    lit: np.ndarray | None = None,
) -> go.Figure:
    """Each point's `customdata` is its row. Where `crossing` is true, a point is a diamond.

    `hover` is already `plain`. If `lit` rows are given, all others are faint.
    """
    groups = colouring.groups
    if lit is not None:
        groups = np.where(np.isin(np.arange(len(points)), lit), groups, -1)
    size = float(np.clip(330 / len(points) ** 0.5, 2.5, 9))
    texts = np.asarray(hover, dtype=object)

    def trace(where: np.ndarray, colour: str, symbol: str, name: str | None) -> dict[str, Any]:
        rows = np.flatnonzero(where)
        edge = {"width": 0.7 if symbol == "diamond" else 0, "color": INK}
        return {
            "type": "scatter" if len(points) <= LARGEST_SVG else "scattergl",
            "mode": "markers",
            "x": points[rows, 0],
            "y": points[rows, 1],
            "customdata": rows.tolist(),
            "text": texts[rows].tolist(),
            "hoverinfo": "text",
            "name": name,
            "showlegend": name is not None,
            "marker": {"color": colour, "size": size, "symbol": symbol, "line": edge},
        }

    traces = [trace(groups < 0, FAINT, "circle", None)]
    shades = np.where(groups < 0, -1, groups % len(colouring.colours))
    for shade in np.unique(shades[shades >= 0]):
        name = plain(colouring.names[shade], 30) if colouring.legend else None
        colour, alone = colouring.colours[shade], (shades == shade) & ~crossing
        traces.append(trace(alone, colour, "circle", name))
        traces.append(
            trace((shades == shade) & crossing, colour, "diamond", None if alone.any() else name)
        )
    margin = 0.04 * np.maximum(np.ptp(points, axis=0), 1e-3)
    x, y = np.column_stack([points.min(0) - margin, points.max(0) + margin]).tolist()
    named = Colouring(groups, colouring.names)
    return figure(
        [each for each in traces if each["customdata"]],
        HEIGHT,
        xaxis={"visible": False, "range": x},
        yaxis={"visible": False, "range": y},
        annotations=[] if colouring.legend else _labels(points, named),
        legend={"orientation": "h", "itemclick": False, "itemdoubleclick": False},
        dragmode="pan",
    )
