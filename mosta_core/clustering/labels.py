"""Names for clusters, from the Court's own keywords and the main act."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

import numpy as np

from mosta_core.citations.names import path_name
from mosta_core.citations.paths import act_of, parent
from mosta_core.citations.substance import TREATIES, is_substantive
from mosta_core.counts import Counts
from mosta_core.features import Features
from mosta_core.stages import Memberships

CANDIDATES = 12
STEM = re.compile(r"\b(\w{3,6})\w*")
FILLERS = frozenset({"and", "the", "for", "with", "del", "della", "dei", "des", "per", "common"})
NAMES_AN_ACT = re.compile(r"\b(Directive|Regulation|direttiva|regolamento)\b")
# A name goes on until its phrases cover COVERED of the cluster, if each adds ENOUGH. If they
# cover less than MIXED, it says so.
COVERED, ENOUGH, MIXED = 0.5, 0.1, 0.3
MOST_PHRASES = 3
LONGEST_NAME = 95
# A name is judged on about this many of a cluster's judgments.
SAMPLE = 500

# The phrases that name the areas above a line. The line may use one again only if so many of its
# judgments hold it that the phrase is really its own.
Claims = dict[str, float]


@lru_cache(50_000)
def _stems(phrase: str) -> frozenset[str]:
    return frozenset(STEM.findall(phrase.lower())) - FILLERS


def _repeats(phrase: str, others: list[str]) -> bool:
    own = _stems(phrase)
    return any(2 * len(own & other) > min(len(own), len(other)) for other in map(_stems, others))


def _readability(phrase: str) -> float:
    """One word seldom says enough, a sentence is no name, and the act is given apart."""
    words = phrase.count(" ") + 1
    return (0.8 if words == 1 else min(1, 9 / words) ** 2) / (1 + bool(NAMES_AN_ACT.search(phrase)))


def _scores(counts: Counts, rows: np.ndarray, power: float) -> tuple[np.ndarray, ...]:
    """The columns that the rows hold, how many rows hold each, and how particular it is to them."""
    cells = counts.matrix[rows]
    columns, at, inside = np.unique(cells.indices, return_inverse=True, return_counts=True)
    weights = np.bincount(at, cells.data**power, len(columns))
    return columns, inside, weights * np.sqrt(inside / (counts.frequencies[columns] + 2))


def _ranked(counts: Counts, rows: np.ndarray, most: int) -> list[tuple[str, int, float]]:
    columns, inside, scores = _scores(counts, rows, 0.25)
    best = np.argsort(-scores, kind="stable")[: 3 * most]
    terms = [counts.terms[column] for column in columns[best]]
    fitting = scores[best] * [_readability(term) for term in terms]
    ranked = zip(terms, inside[best].tolist(), fitting.tolist(), strict=True)
    return sorted(ranked, key=lambda each: -each[2])[:most]


def telling(counts: Counts, rows: np.ndarray, most: int) -> list[tuple[str, int]]:
    """The terms most particular to some judgments, each with the number of them that hold it."""
    found: dict[str, int] = {}
    for term, inside, _ in _ranked(counts, rows, 3 * most):
        if inside >= min(2, len(rows)) and not _repeats(term, list(found)):
            found[term] = inside
    return list(found.items())[:most]


def _main_act(nodes: Counts, rows: np.ndarray) -> str:
    """The act, or treaty article, that most of the rows cite and dwell on."""
    columns, inside, scores = _scores(nodes, rows, 0.5)
    common = np.flatnonzero(2 * inside >= len(rows))
    for column in columns[common[np.argsort(-scores[common], kind="stable")]]:
        path = nodes.terms[column]
        is_top = parent(path) == (act_of(path) if act_of(path) in TREATIES else "")
        if is_top and is_substantive(path):
            return path_name(path)
    return ""


def _keyword_lines(phrases: Counts, rows: np.ndarray) -> list[str]:
    cells = phrases.matrix[rows[:: 1 + len(rows) // SAMPLE]]
    parts = np.split(cells.indices, cells.indptr[1:-1])
    return [
        f" {' | '.join([phrases.terms[at] for at in part.tolist()])} ".lower() for part in parts
    ]


def _choose(worth: dict[str, float], holds: dict[str, np.ndarray]) -> list[str]:
    """A few phrases that together cover the cluster, the most telling first."""
    chosen: list[str] = []
    covered = np.zeros(1, bool)
    while covered.mean() < COVERED and len(chosen) < MOST_PHRASES:
        adds = {
            term: np.mean(holds[term] & ~covered)
            for term in worth
            if not _repeats(term, chosen)
            and (not chosen or len("; ".join([*chosen, term])) <= LONGEST_NAME)
        }
        best = max(adds, key=lambda term: adds[term] * worth[term], default="")
        if not best or (chosen and adds[best] < ENOUGH):
            break
        chosen.append(best)
        covered = covered | holds[best]
    return chosen


def _describe(phrases: Counts, rows: np.ndarray, above: Claims) -> tuple[str, list[str], Claims]:
    """A name, spare phrases, and the claims of that name."""
    ranked, lines = _ranked(phrases, rows, CANDIDATES), _keyword_lines(phrases, rows)
    inside = {term: holders for term, holders, _ in ranked}
    # "Waste" also covers the judgments that say "Shipment of waste".
    holds = {
        term: np.array([needle in line for line in lines])
        for term in (*above, *inside)
        for needle in [f" {term.lower()} "]
    }
    worth = {
        term: score / holders
        for term, holders, score in ranked
        if not any(_stems(term) <= _stems(area) and holders < above[area] for area in above)
    }
    chosen = _choose(worth, holds) or list(inside)[:1]
    name = "; ".join(chosen) or "Untitled"
    area = next((each for each in above if holds[each].mean() >= COVERED), "")
    if area and name.count(" ") < 2 and not _repeats(name, [area]):
        name = f"{area}: {name}"
    elif chosen and not area and np.any([holds[term] for term in chosen], 0).mean() < MIXED:
        name += "; other matters"
    claims = {term: COVERED * inside[term] if len(chosen) > 1 else np.inf for term in chosen}
    return name, [term for term in worth if not _repeats(term, chosen)], claims


def _variants(name: str, spare: list[str]) -> Iterator[str]:
    yield name
    yield from (f"{name}; {phrase}" for phrase in spare)
    yield from (f"{name}, group {number}" for number in count(2))


def cluster_names(found: Memberships, features: Features) -> list[str]:
    """No two are alike. A line inside an area is named by what sets it apart."""
    members = found.weights.T.tocsr()
    names, taken = [""] * members.shape[0], set()
    areas: dict[int, Claims] = {}
    for at in np.argsort(-members.getnnz(1), kind="stable"):
        rows = members.indices[members.indptr[at] : members.indptr[at + 1]]
        native = rows[features.native[rows]] if features.native[rows].any() else rows
        above = areas.get(found.parents[at], {})
        name, spare, claims = _describe(features.phrases, native, above)
        areas[at] = above | claims
        name = next(each for each in _variants(name, spare) if each.lower() not in taken)
        taken.add(name.lower())
        act = _main_act(features.nodes, rows)
        names[at] = f"{name} ({act})" if not _stems(act) <= _stems(name) else name
    return names
