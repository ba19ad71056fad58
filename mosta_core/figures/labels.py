"""Names on the map, placed so that none covers another."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from mosta_core.figures.style import INK, plain

MOST_LABELS = 26
LONGEST = 44
SAMPLE = 80
CROWD = 1000
SIDES = np.array([(0, 1), (0, -1), (1, 0), (-1, 0)])
# The pixels by which a label may reach into the map's margin.
OVERHANG = 18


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
    return place | text | {"showarrow": False, "bgcolor": "rgba(255,255,255,.72)", "borderpad": 0}


def annotations(
    points: np.ndarray, labels: Iterable[Label], room: tuple[int, int]
) -> list[dict[str, Any]]:
    """As many labels as fit into `room` pixels, the first ones first.

    Each stands beside the heart of its points, on the side where it hides the fewest others.
    """
    pixels = (points - points.min(0)) / np.maximum(np.ptp(points, axis=0), 1e-6) * room
    crowd = pixels[:: -(-len(pixels) // CROWD)]
    placed: list[dict[str, Any]] = []
    boxes = np.empty((0, 4))
    for label in _shortened([label for label in labels if len(label.rows)][: 3 * MOST_LABELS]):
        lines, heart = _lines(label.name), label.rows[central(pixels[label.rows])]
        size = np.array([(5.2 if label.minor else 6) * max(map(len, lines)), 15 * len(lines)]) + 4
        reach = np.quantile(np.abs(pixels[label.rows] - pixels[heart]), 0.6, axis=0).clip(0, 18)
        at = pixels[heart] + SIDES * (size / 2 + reach + 4)
        at = np.clip(at, size / 2 - OVERHANG, room - size / 2 + OVERHANG)
        free = at[(np.abs(at[:, None] - boxes[:, :2]) >= (boxes[:, 2:] + size) / 2).any(2).all(1)]
        if len(free) and len(placed) < MOST_LABELS:
            best = free[(np.abs(free[:, None] - crowd) < size / 2).all(2).sum(1).argmin()]
            boxes = np.vstack([boxes, [*best, *size]])
            placed.append(_annotation(label, points[heart], best - pixels[heart]))
    return placed
