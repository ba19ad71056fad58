"""The map of judgments."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Any

import numpy as np
import plotly.graph_objects as go

from mosta_core.figures.labels import Label, annotations, central
from mosta_core.figures.style import FAINT, INK, PALETTE, figure, plain

HEIGHT = 540
# About the pixels that the points span in a 1280-pixel window; labels are spaced for them.
ROOM = (570, 450)
# SVG draws a small map sooner than WebGL starts.
LARGEST_SVG = 1500
LONGEST_IN_LEGEND = 34
GREY = "#8b95a1"


@dataclass(frozen=True, eq=False)
class Colouring:
    """`groups` gives each judgment an index into `names`, or -1 to leave it faint.

    Names are drawn on the map, the first ones first, or listed in a `legend`. Further `labels`
    are drawn where there is room left. If the `rest` has a name, it is grey instead of faint.
    """

    groups: np.ndarray
    names: Sequence[str]
    colours: Sequence[str] = PALETTE
    legend: bool = False
    labels: Sequence[Label] = ()
    rest: str = ""

    def lit(self, asked: np.ndarray | None) -> np.ndarray:
        """The rows that are not faint: those `asked` for, or else all that have a name."""
        if asked is not None:
            return np.unique(asked)
        return np.arange(len(self.groups)) if self.rest else np.flatnonzero(self.groups >= 0)


def told_apart(colouring: Colouring, points: np.ndarray) -> Colouring:
    """A colour for each name. Once all are in use, the one whose groups lie farthest away."""
    palette = colouring.colours
    spots = np.full((len(colouring.names), 2), np.inf)
    shades = np.arange(len(spots)) % len(palette)
    for group in np.unique(colouring.groups[colouring.groups >= 0]):
        members = points[colouring.groups == group]
        spots[group] = members[central(members)]
        if group >= len(palette):
            gaps = np.full(len(palette), np.inf)
            distances = np.linalg.norm(spots[:group] - spots[group], axis=1)
            np.minimum.at(gaps, shades[:group], distances)
            shades[group] = gaps.argmax()
    return replace(colouring, colours=[palette[shade] for shade in shades.tolist()] or palette)


def _legend(colouring: Colouring) -> list[dict[str, Any]]:
    """Traces without points, so that the legend and its room stay the same under any filter."""
    entries = list(zip(colouring.names, colouring.colours, strict=False))
    if colouring.rest and (colouring.groups < 0).any():
        entries.append((colouring.rest, GREY))
    empty = {"type": "scatter", "mode": "markers", "x": [None], "y": [None], "customdata": []}
    return [
        empty
        | {
            "name": plain(shorten(name, LONGEST_IN_LEGEND, placeholder="…")),
            "marker": {"color": colour, "size": 10},
        }
        for name, colour in (entries if colouring.legend else [])
    ]


def map_figure(
    points: np.ndarray,
    hover: Sequence[str],
    colouring: Colouring,
    crossing: np.ndarray,
    lit: np.ndarray | None = None,
    ringed: int | None = None,
) -> go.Figure:
    """Each point's `customdata` is its row. Where `crossing` is true, a point is a diamond.

    `hover` is already `plain`. If `lit` rows are given, all others are faint.
    """
    shining = np.isin(np.arange(len(points)), colouring.lit(lit))
    groups = np.where(shining, colouring.groups, -1)
    # The fewer points are lit, the larger they are.
    crowds = len(points), np.sqrt(len(points) * max(shining.sum(), 1))
    small, large = np.clip(260 / np.sqrt(crowds), 2, 8).tolist()
    texts = np.asarray(hover, dtype=object)

    def trace(where: np.ndarray, marker: dict[str, Any]) -> dict[str, Any]:
        rows = np.flatnonzero(where).astype(np.int32)
        return {
            "type": "scatter" if len(points) <= LARGEST_SVG else "scattergl",
            "mode": "markers",
            "x": points[rows, 0],
            "y": points[rows, 1],
            "customdata": rows,
            "text": texts[rows].tolist(),
            "hoverinfo": "text",
            "showlegend": False,
            "marker": {"size": large, "opacity": 0.85} | marker,
            "unselected": {"marker": {"opacity": 0.5}},
        }

    traces = [
        trace(~shining, {"color": FAINT, "size": small}),
        trace(shining & (groups < 0), {"color": GREY}),
    ]
    # A trace for each colour, since Plotly is slow to colour points one by one.
    colours = np.asarray(colouring.colours)
    first = np.array([list(colours).index(colour) for colour in colours])
    shades = np.where(groups < 0, -1, first[groups % len(colours)])
    diamond = {"symbol": "diamond", "line": {"width": min(large / 10, 0.6), "color": INK}}
    for shade in np.unique(shades[shades >= 0]):
        colour = {"color": str(colours[shade])}
        traces.append(trace((shades == shade) & ~crossing, colour))
        traces.append(trace((shades == shade) & crossing, colour | diamond))
    ring = {"color": "rgba(0,0,0,0)", "size": 16, "line": {"width": 2, "color": INK}}
    traces.append(trace(np.arange(len(points)) == ringed, ring))
    labels = [Label(name, np.flatnonzero(groups == at)) for at, name in enumerate(colouring.names)]
    labels = [] if colouring.legend else labels
    labels += [each._replace(rows=each.rows[shining[each.rows]]) for each in colouring.labels]
    labels.sort(key=lambda label: (label.minor, -len(label.rows)))
    margin = 0.04 * np.maximum(np.ptp(points, axis=0), 1e-3)
    x, y = np.column_stack([points.min(0) - margin, points.max(0) + margin]).tolist()
    legend = {"orientation": "h", "y": 0, "yanchor": "top", "font": {"size": 12}}
    return figure(
        [each for each in traces if len(each["customdata"])] + _legend(colouring),
        HEIGHT,
        xaxis={"visible": False, "range": x},
        yaxis={"visible": False, "range": y},
        annotations=annotations(points, labels, ROOM, np.flatnonzero(shining)),
        showlegend=colouring.legend,
        legend=legend | {"itemclick": False, "itemdoubleclick": False, "maxheight": 0.5},
        margin={"l": 4, "r": 4, "t": 24, "b": 4},
        dragmode="pan",
    )
