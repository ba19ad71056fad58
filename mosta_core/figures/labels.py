"""Names on the map, each on the points that it describes."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from mosta_core.clustering.clusters import other_rows
from mosta_core.figures.style import INK, plain

MOST_LABELS = 60
LONGEST = 44
SAMPLE = 80
SPOTS = 24
CROWD = 1000
SIDES = np.array([(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)])
# The pixels around a label within which a reader takes a point to be meant by it.
REACH = 8
# Of those points, at least this share are the label's own.
LEAST_OWN = 0.6
# The pixels by which a label may reach into the map's margin.
OVERHANG = 12


class Label(NamedTuple):
    """A name for some rows. A `minor` one is written smaller."""

    name: str
    rows: np.ndarray
    minor: bool = False


def central(points: np.ndarray) -> int:
    """The index of a point among many others: the mean can lie in empty space."""
    step = -(-len(points) // SAMPLE)
    some = points[::step]
    distances = np.linalg.norm(some[:, None] - some[None], axis=2)
    return step * int(np.sort(distances)[:, : len(some) // 2 + 1].sum(1).argmin())


def _shortened(labels: list[Label]) -> list[Label]:
    """Only the first part of a name, unless that would make two names alike."""
    heads = [re.split(r" \(|; ", label.name)[0] or label.name for label in labels]
    return [
        label._replace(name=head if heads.index(head) == at else label.name)
        for at, (label, head) in enumerate(zip(labels, heads, strict=True))
    ]


def _lines(name: str) -> list[str]:
    short = name if len(name) <= LONGEST else name[:LONGEST].rsplit(" ", 1)[0] + "…"
    return plain(short, 23).split("<br>")


def _annotation(label: Label, spot: np.ndarray, shift: np.ndarray) -> dict[str, Any]:
    font = {"size": 11, "color": "#4a5563"} if label.minor else {"size": 12, "weight": 600}
    place = dict(zip(("x", "y", "xshift", "yshift"), np.r_[spot, shift].tolist(), strict=True))
    text = {"text": "<br>".join(_lines(label.name)), "font": {"color": INK} | font}
    return place | text | {"showarrow": False, "borderpad": 0}


def _spread(rows: np.ndarray, most: int) -> np.ndarray:
    return rows[:: max(-(-len(rows) // most), 1)]


def _under(spots: np.ndarray, half: np.ndarray, pixels: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """About how many of the rows lie in a box around each spot."""
    some = pixels[_spread(rows, CROWD)]
    inside = np.abs(spots[:, None, 0] - some[:, 0]) <= half[0]
    inside &= np.abs(spots[:, None, 1] - some[:, 1]) <= half[1]
    return inside.sum(1) * len(rows) / max(len(some), 1)


def annotations(
    points: np.ndarray, labels: Iterable[Label], room: tuple[int, int], lit: np.ndarray
) -> list[dict[str, Any]]:
    """The labels that can stand where most `lit` rows are their own, in `room` pixels.

    Each keeps clear of those before it if it can. The browser hides those that still collide.
    """
    pixels = (points - points.min(0)) / np.maximum(np.ptp(points, axis=0), 1e-6) * room
    placed: list[dict[str, Any]] = []
    boxes = np.empty((0, 4))
    for label in _shortened([label for label in labels if len(label.rows)][:MOST_LABELS]):
        lines = _lines(label.name)
        half = np.array([(5.2 if label.minor else 6) * max(map(len, lines)), 15 * len(lines)]) / 2
        # On one of its points, or touching it from a side.
        anchors = np.repeat(_spread(label.rows, SPOTS), len(SIDES))
        spots = pixels[anchors] + np.resize(SIDES, (len(anchors), 2)) * (half + REACH / 2)
        spots = np.clip(spots, half - OVERHANG, room - half + OVERHANG)
        own = _under(spots, half + REACH, pixels, label.rows)
        others = _under(spots, half + REACH, pixels, other_rows(lit, label.rows))
        true = (own > 0) & (own >= LEAST_OWN * (own + others))
        if not true.any():
            continue
        free = (np.abs(spots[:, None] - boxes[:, :2]) >= boxes[:, 2:] + half + 2).any(2).all(1)
        merit = own - 2 * others - _under(spots, half, pixels, label.rows) / 2
        # A free spot by a few stray points would mislead.
        free &= own >= own[true].max() / 4
        best = np.lexsort((merit, free, true))[-1]
        if free[best]:
            boxes = np.vstack([boxes, [*spots[best], *half]])
        anchor = anchors[best]
        placed.append(_annotation(label, points[anchor], spots[best] - pixels[anchor]))
    return placed
