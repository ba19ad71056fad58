"""The map, the tree and the years as PNG files, drawn without a browser."""

import textwrap
from collections.abc import Mapping
from io import BytesIO
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator

from mosta_core.citations.names import short_name
from mosta_core.citations.paths import prefixes
from mosta_core.export.report.document import printable
from mosta_core.figures.labels import central
from mosta_core.figures.style import BLUES, FAINT, INK, PALETTE

WIDTH = 6.6
GREY = "#5a6675"
SHADES = LinearSegmentedColormap.from_list("particular", ["#c5d3e1", BLUES[-1][1]])
# Matplotlib would read what stands between dollar signs as a formula.
LABEL: dict[str, Any] = {"parse_math": False, "color": INK, "fontsize": 7.5, "va": "center"}


def _png(figure: Figure) -> bytes:
    buffer = BytesIO()
    figure.savefig(buffer, format="png", dpi=200)
    return buffer.getvalue()


def _scatter(axes: Axes, points: np.ndarray, layers: list[tuple[Any, str]], shown: int) -> None:
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set_color(FAINT)
    for rows, colour in layers:
        x, y = points[rows].T
        axes.scatter(x, y, s=np.clip(6000 / shown, 1.5, 22), c=colour, linewidths=0)


def _number(axes: Axes, groups: list[np.ndarray], span: np.ndarray) -> None:
    """Each group's number goes to the first free place on a spiral round its heart."""
    turns, taken = np.arange(60)[:, None], np.empty((0, 2))
    spiral = np.hstack([np.cos(2.4 * turns + 1), np.sin(2.4 * turns + 1)]) * (turns + 3) ** 0.5
    for at, points in enumerate(groups):
        colour, heart = PALETTE[at % len(PALETTE)], points[central(points)]
        places = heart + spiral * span * 0.027
        clash = (np.abs(places[:, None] - taken) < span * 0.06).all(2).any(1)
        taken = np.vstack([taken, places[clash.argmin()]])
        disc = {"boxstyle": "circle,pad=0.2", "fc": "white", "ec": colour}
        line = {"arrowstyle": "-", "color": colour, "shrinkA": 0, "shrinkB": 0}
        axes.annotate(
            str(at + 1), heart, taken[-1], bbox=disc, arrowprops=line, ha="center", **LABEL
        )


def map_picture(
    points: np.ndarray, rows: np.ndarray, groups: list[np.ndarray], height: float | None = None
) -> bytes:
    """`rows` stand out from the rest. Each of the `groups` of rows gets a colour and its number.

    If the groups fill only a corner of the map, that corner is enlarged beside it.
    """
    layers: list[tuple[Any, str]] = [(slice(None), FAINT), (rows, GREY if groups else PALETTE[0])]
    layers += [(group, PALETTE[at % len(PALETTE)]) for at, group in enumerate(groups)]
    hearts = [points[group][central(points[group])] for group in groups]
    core = np.vstack([np.quantile(points[rows], (0.1, 0.9), axis=0), *hearts])
    span = np.maximum(np.ptp(points, axis=0), 1e-6)
    corner = np.maximum(1.8 * np.ptp(core, axis=0), 0.05 * span)
    enlarged = bool(groups) and (corner < span / 2).all()
    height = height or (3 if enlarged or not groups else 4.2)
    figure = Figure((WIDTH, height), layout="constrained")
    axes = figure.add_subplot(1, 1 + enlarged, 1, xmargin=0.08, ymargin=0.08)
    _scatter(axes, points, layers, len(points) * (1 + enlarged))
    if enlarged:
        low, span = (core.min(0) + core.max(0) - corner) / 2, corner
        axes.add_patch(Rectangle(low, *span, fill=False, color=GREY, linewidth=0.6))
        x, y = np.column_stack([low, low + span])
        axes = figure.add_subplot(1, 2, 2, xlim=x, ylim=y)
        _scatter(axes, points, layers, len(rows))
    _number(
        axes, [points[group] for group in groups], span * (1 if enlarged else np.array([0.65, 1]))
    )
    return _png(figure)


def tree_picture(tree: pd.DataFrame, titles: Mapping[str, str]) -> bytes:
    """Draw the `main_branches` of a tree, one node a line. `titles` are those of acts."""
    paths, counts = tree["path"].tolist(), tree["judgments"].to_numpy()
    depths = np.array([len(prefixes(path)) - 1 for path in paths])
    lines = np.cumsum(1 + 0.5 * (depths == 0))
    figure = Figure((WIDTH, 0.155 * (lines[-1] + 0.5)))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, 1), ylim=(lines[-1] + 1, 0.5))
    axes.set_axis_off()
    line_of = dict(zip(paths, lines, strict=True))
    widths = 0.3 * counts / counts.max()
    axes.barh(lines[::2], 1, 1, color="#f3f5f8")
    axes.barh(lines, widths, 0.7, left=0.63, color=SHADES(tree["share"].to_numpy()))
    for path, above, depth, count, width in zip(
        paths, tree["parent"], depths, counts, widths, strict=True
    ):
        left, line = 0.03 * depth, line_of[path]
        name = textwrap.shorten(f"{short_name(path)} {titles.get(path, '')}", 60, placeholder="…")
        axes.text(left, line, printable(name), weight="normal" if depth else "bold", **LABEL)
        axes.text(0.638 + width, line, f"{count:,}", **LABEL)
        if above:
            x, y = [left - 0.02, left - 0.02, left - 0.005], [line_of[above] + 0.5, line, line]
            axes.plot(x, y, color="#9aa5b1", linewidth=0.6)
    return _png(figure)


def years_picture(years: pd.DataFrame) -> bytes:
    """Draw a `by_year` table."""
    figure = Figure((WIDTH, 1.6), layout="constrained")
    axes = figure.add_subplot()
    axes.bar(years["year"], years["judgments"], color=BLUES[-1][1])
    axes.spines[["top", "right"]].set_visible(False)
    axes.xaxis.set_major_locator(MaxNLocator(12, integer=True))
    axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    axes.ticklabel_format(useOffset=False)
    axes.tick_params(labelsize=8)
    return _png(figure)
