"""Names for clusters, from the Court's own keywords and the main act."""

import re
from collections.abc import Iterator
from itertools import count

import numpy as np

from mosta_core.citations.names import path_name
from mosta_core.citations.paths import act_of, parent
from mosta_core.citations.substance import TREATIES, is_substantive
from mosta_core.counts import Counts
from mosta_core.features import Features
from mosta_core.stages import Memberships

CANDIDATES = 15
STEM = re.compile(r"\b(\w{3,6})\w*")
FILLERS = frozenset({"and", "the", "for", "with", "del", "della", "dei", "des", "per", "common"})
# A name goes on until its phrases cover this share of the cluster, if each adds enough.
COVERED, ENOUGH = 0.5, 0.15
MOST_PHRASES = 3
LONG_NAME = 60


def _stems(phrase: str) -> set[str]:
    return set(STEM.findall(phrase.lower())) - FILLERS


def _repeats(phrase: str, others: list[str]) -> bool:
    stems = _stems(phrase)
    return any(
        2 * len(stems & (known := _stems(other))) > min(len(stems), len(known)) for other in others
    )


def _ranked(counts: Counts, rows: np.ndarray, most: int) -> tuple[np.ndarray, np.ndarray]:
    """Columns that many of the rows hold and few others do, and how many of the rows do."""
    columns, inside = np.unique(counts.matrix[rows].indices, return_counts=True)
    score = inside * np.sqrt(inside / (counts.frequencies[columns] + 2))
    best = np.argsort(-score, kind="stable")[: 4 * most]
    # One word seldom says enough, and a sentence is no name.
    lengths = np.array([len(counts.terms[column].split()) for column in columns[best]])
    fitting = np.where(lengths == 1, 0.75, np.minimum(1, 8 / np.maximum(lengths, 1)) ** 2)
    best = best[np.argsort(-score[best] * fitting, kind="stable")[:most]]
    return columns[best], inside[best]


def telling(counts: Counts, rows: np.ndarray, most: int) -> list[tuple[str, int]]:
    """The terms most particular to some judgments, each with the number of them that hold it."""
    found: dict[str, int] = {}
    for column, inside in zip(*_ranked(counts, rows, 3 * most), strict=True):
        if inside >= min(2, len(rows)) and not _repeats(counts.terms[column], list(found)):
            found[counts.terms[column]] = int(inside)
    return list(found.items())[:most]


def _main_act(nodes: Counts, rows: np.ndarray) -> str:
    """The act, or treaty article, that most of the rows cite and that is particular to them."""
    columns, inside = np.unique(nodes.matrix[rows].indices, return_counts=True)
    score = inside * np.sqrt(inside / nodes.frequencies[columns]) * (2 * inside >= len(rows))
    for at in np.argsort(-score, kind="stable")[: np.count_nonzero(score)]:
        path = nodes.terms[columns[at]]
        if parent(path) == (act_of(path) if act_of(path) in TREATIES else "") and is_substantive(
            path
        ):
            return path_name(path)
    return ""


def _phrases(phrases: Counts, rows: np.ndarray, above: list[str]) -> tuple[list[str], list[str]]:
    """The phrases of a name, which those `above` it have not used, and spare ones."""
    columns, _ = _ranked(phrases, rows, CANDIDATES)
    options = [phrases.terms[column] for column in columns]
    holds = phrases.matrix[rows][:, columns].toarray() > 0
    fresh = [at for at, option in enumerate(options) if not _repeats(option, above)]
    chosen: list[str] = []
    covered = np.zeros(len(rows), bool)
    for at in fresh:
        adds = np.mean(holds[:, at] & ~covered) >= ENOUGH and not _repeats(options[at], chosen)
        if not chosen or (adds and len("; ".join([*chosen, options[at]])) < LONG_NAME + 20):
            chosen.append(options[at])
            covered |= holds[:, at]
        if covered.mean() >= COVERED or len(chosen) == MOST_PHRASES:
            break
    return chosen or options[:1], [option for option in options if not _repeats(option, chosen)]


def _variants(name: str, spare: list[str]) -> Iterator[str]:
    yield name
    yield from (f"{name}; {phrase}" for phrase in spare)
    yield from (f"{name}, group {number}" for number in count(2))


def cluster_names(found: Memberships, features: Features) -> list[str]:
    """No two are alike. A line inside an area is named by what sets it apart."""
    members = found.weights.T.tocsr()
    names, taken = [""] * members.shape[0], set()
    used: dict[int, list[str]] = {-1: []}
    for at in np.argsort(-members.getnnz(1), kind="stable"):
        rows = members.indices[members.indptr[at] : members.indptr[at + 1]]
        native = rows[features.native[rows]] if features.native[rows].any() else rows
        above = used.get(found.parents[at], [])
        chosen, spare = _phrases(features.phrases, native, above)
        used[at] = above + chosen[:1]
        name = next(
            n for n in _variants("; ".join(chosen) or "Untitled", spare) if n.lower() not in taken
        )
        taken.add(name.lower())
        act = _main_act(features.nodes, rows)
        names[at] = f"{name} ({act})" if act else name
    return names
