"""The lines of case law inside one area, found on its own vocabulary and provisions."""

import warnings
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix, hstack

from mosta_core.clustering.dendrogram import nested_nodes
from mosta_core.embedding.neighbours import borrow, unit
from mosta_core.embedding.smoothing import Smoothing
from mosta_core.fitting.features import Features
from mosta_core.fitting.stages import Fusion, Views
from mosta_core.runtime.threads import map_threads, serial_openmp
from mosta_core.text.weighting import idf, tf_idf

DIMENSIONS = 20
# A word that few of an area's judgments hold is a name or a fact, and not a point of law.
RAREST_WORD = 0.1
KEYWORDS = 0.33
# How much the vectors of the whole collection count beside the area's own.
WHOLE = 0.7
# An area of m judgments has about this many times √m main lines.
MAIN_LINES = 0.3
# One with this share of the collection is what the analyst came for, and gets a few small
# ones, which come out sooner.
PROMINENT, FEW_LINES, SMALL_LINE = 0.06, 5, 11
# k-means starts this often, but less in an area so large that it would see more points in all.
STARTS, MOST_POINTS = 8, 4000
# The merit of a finer line inside a main one, and outside any.
FINER, LOOSE = 0.1, 0.3
FEWEST_FOR_ERAS = 60
# A main line needs a word in its keywords that this much more of it has than the rest of the area.
NAMEABLE = 0.25


class Line(NamedTuple):
    """`parent` is the position of the line that holds this one, or -1."""

    rows: np.ndarray
    merit: float
    parent: int


def _weighted(counts: csr_matrix, rarest: float, share: float) -> csr_matrix:
    size, holders = counts.shape[0], counts.getnnz(0)
    common = np.flatnonzero(holders >= max(2, rarest * size))
    weights = tf_idf(counts[:, common], idf(holders[common], size))
    weights.data *= share**0.5
    return weights


def _timeless(points: np.ndarray, eras: np.ndarray) -> np.ndarray:
    """Take out what goes with the age of the acts, or each line would split at every recast."""
    known = eras > 0
    if np.count_nonzero(known) < FEWEST_FOR_ERAS:
        return points
    ages = np.where(known, eras - eras[known].mean(), 0).astype(np.float32)
    return points - np.outer(ages, ages @ points / max(ages @ ages, 1))


def own_vectors(
    rows: np.ndarray, features: Features, fusion: Fusion, lam: float, seed: int
) -> np.ndarray:
    """(rows, dimensions). What all of these judgments share counts for nothing."""
    from sklearn.utils.extmath import randomized_svd

    whole, native = fusion.vectors[rows], features.native[rows]
    known = rows[native]
    parts = [
        _weighted(features.words.matrix[known], RAREST_WORD, lam * (1 - KEYWORDS)),
        _weighted(features.keyword_stems.matrix[known].sign(), RAREST_WORD / 2, lam * KEYWORDS),
        _weighted(features.provisions.matrix[known], 0, 1 - lam),
    ]
    weights = hstack(parts, format="csr")
    if (dimensions := min(DIMENSIONS, len(known) // 3, weights.shape[1])) < 2:
        return unit(whole)
    left, values, _ = randomized_svd(weights, dimensions, n_iter=3, random_state=seed)
    own = np.zeros((len(rows), dimensions), np.float32)
    own[native] = unit(left * values)
    own[~native] = unit(borrow(own[native], whole[native], whole[~native]))
    smoothed = Smoothing().fit(Views(own, own[:, :0]), 1, seed).vectors
    return unit(_timeless(np.hstack([smoothed, WHOLE * whole]), features.eras[rows]))


def _prominence(size: int, collection: int) -> float:
    """How many times the usual number of main lines an area gets."""
    few = min(size / SMALL_LINE, FEW_LINES) if size >= PROMINENT * collection else 0
    return max(1, few / (MAIN_LINES * size**0.5))


def _main_lines(points: np.ndarray, count: int, seed: int) -> Iterator[tuple[np.ndarray, float]]:
    """By k-means, each with its distance from the centre of all."""
    from sklearn.cluster import KMeans

    starts = int(np.clip(MOST_POINTS // len(points), 1, STARTS))
    model = KMeans(count, n_init=starts, random_state=seed)
    with serial_openmp():
        labels = model.fit_predict(points)
    for label in np.unique(labels):
        distance = np.linalg.norm(model.cluster_centers_[label] - points.mean(0))
        yield np.flatnonzero(labels == label), float(distance)


def finer_lines(
    rows: np.ndarray, points: np.ndarray, seed: int, unrelated: float = 0
) -> list[Line]:
    """The nodes of a dendrogram, each after the one that holds it."""
    nodes, merits, parents = nested_nodes(points, seed, unrelated)
    spans = zip(nodes.starts.tolist(), nodes.ends.tolist(), merits, parents, strict=True)
    ordered = rows[nodes.order]
    return [Line(ordered[start:end], merit, parent) for start, end, merit, parent in spans]


def _nameability(groups: list[np.ndarray], keywords: csr_matrix) -> np.ndarray:
    """For each group of an area's judgments, how far its most telling word sets it apart."""
    size, totals = keywords.shape[0], keywords.getnnz(0)
    # A word of half of the area is its own name, unless the area has just two lines.
    telling = (totals > 0) & (totals <= size * (0.7 if len(groups) == 2 else 0.5))
    keywords, totals = keywords[:, telling], totals[telling]
    if not len(totals):
        return np.ones(len(groups))
    inside = np.array([keywords[group].getnnz(0) for group in groups])
    sizes = np.array([len(group) for group in groups])[:, None]
    return (inside / sizes - (totals - inside) / np.maximum(size - sizes, 1)).max(1)


def lines_of(
    rows: np.ndarray, features: Features, fusion: Fusion, lam: float, seed: int
) -> list[Line]:
    """A large area is first divided into main lines. Each line comes after its parent."""
    if len(rows) < 2:
        return []
    points = own_vectors(rows, features, fusion, lam, seed)
    prominence = _prominence(len(rows), len(fusion.vectors))
    if (count := round(prominence * MAIN_LINES * len(rows) ** 0.5)) < 2:
        return finer_lines(rows, points, seed)
    groups, distances = zip(*_main_lines(points, count, seed), strict=True)
    nameability = _nameability(list(groups), features.keyword_stems.matrix[rows])
    lines: list[Line] = []
    for inside, distance, named in zip(groups, distances, nameability, strict=True):
        # What has no subject of its own stays in the area, and only the lines in it are shown.
        # In a small group a word stands out by chance more easily.
        is_line = named >= NAMEABLE * prominence and len(inside) < len(rows)
        main, weight = (len(lines), FINER) if is_line else (-1, LOOSE)
        if is_line:
            lines.append(Line(rows[inside], prominence**2 * distance * len(inside) ** 0.75, -1))
        first = len(lines)
        for line in finer_lines(rows[inside], points[inside], seed):
            parent = first + line.parent if line.parent >= 0 else main
            lines.append(Line(line.rows, weight * line.merit, parent))
    return lines


def lines_of_areas(
    areas: np.ndarray, features: Features, fusion: Fusion, lam: float, seed: int
) -> dict[int, list[Line]]:
    """`areas` has each judgment's area, or -1."""
    numbers, sizes = np.unique(areas[areas >= 0], return_counts=True)
    largest_first = numbers[np.argsort(-sizes)].tolist()

    def of_area(area: int) -> list[Line]:
        return lines_of(np.flatnonzero(areas == area), features, fusion, lam, seed)

    # k-means warns of copies.
    with warnings.catch_warnings(action="ignore"):
        return dict(zip(largest_first, map_threads(of_area, largest_first), strict=True))
