"""Recursive soft clustering of passages, after Lu, Keenan and others."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_matrix, hstack, identity

from mosta_core import progress
from mosta_core.issues.canopy import canopy, dots, heaviest
from mosta_core.issues.passages import Passages
from mosta_core.issues.ranker import learn
from mosta_core.issues.signals import unit_rows

# Retrieval score; cosines of words, word pairs, noun phrases, provisions; Jaccard of cited cases.
USUAL = np.array([0.1, 0.35, 0.2, 0.1, 0.15, 0.1])
# What the Jaccard of co-clicks adds. Analysts' lists are too few to learn a weight from.
CO_CLICKS = 0.1
# The score at which passages merge, then clusters in each later round: a centre is nearer to
# everything than one passage is.
THRESHOLDS = (0.3, 0.42, 0.5, 0.55)
CANOPY, PROFILE_TERMS, TRAINING_QUERIES = 20, 100, 1000


def keys_of(signals: list[csr_matrix]) -> csr_matrix:
    """All signals side by side. Provisions and cases have few terms, and so heavy ones."""
    shares = (1, 0.8, 0.5, 0.3, 0.4)
    return unit_rows(hstack([s * m for s, m in zip(shares, signals, strict=True)], "csr"))


@dataclass(frozen=True, eq=False)
class Profiles:
    """Passages or clusters, each by its heaviest terms of every signal, and who opened it."""

    signals: list[csr_matrix]
    clicks: csr_matrix

    @classmethod
    def of(cls, matrices: list[csr_matrix], groups: csr_matrix, clicks: csr_matrix) -> "Profiles":
        sums = (heaviest(groups @ matrix, PROFILE_TERMS) for matrix in matrices)
        return cls([unit_rows(each).sorted_indices() for each in sums], clicks)

    def merged(self, groups: csr_matrix) -> "Profiles":
        return Profiles.of(self.signals, groups, groups @ self.clicks)

    @cached_property
    def keys(self) -> csr_matrix:
        return keys_of(self.signals)


def _jaccard(left: csr_matrix, right: csr_matrix, pairs: tuple[np.ndarray, ...]) -> np.ndarray:
    both = dots(left.sign(), right.sign(), *pairs)
    return both / np.maximum(left.getnnz(1)[pairs[0]] + right.getnnz(1)[pairs[1]] - both, 1)


@dataclass(frozen=True, eq=False)
class Candidates:
    """The pairs of a canopy, with their (pairs, features) similarities."""

    pairs: csr_matrix
    features: np.ndarray
    co_clicks: np.ndarray

    @classmethod
    def find(cls, queries: Profiles, points: Profiles) -> "Candidates":
        found = canopy(points.keys, queries.keys, CANOPY)
        pairs = found.nonzero()
        *wording, cases = zip(queries.signals, points.signals, strict=True)
        features = [found.data, *(dots(*both, *pairs) for both in wording), _jaccard(*cases, pairs)]
        return cls(found, np.column_stack(features), _jaccard(queries.clicks, points.clicks, pairs))

    def above(self, weights: np.ndarray, threshold: float) -> csr_matrix:
        """(queries, points) scores of the pairs that reach the threshold."""
        scores = self.pairs.copy()
        scores.data[:] = self.features @ weights + CO_CLICKS * self.co_clicks
        scores.data[scores.data < threshold] = 0
        scores.eliminate_zeros()
        return scores


def train(passages: Passages, profiles: Profiles, found: Candidates, seed: int) -> np.ndarray:
    """Passages that cite the same paragraph of the same case should rank first."""
    signals, cited, bounds = passages.signals, profiles.signals[-1], found.pairs.indptr
    seeds, terms = cited.nonzero()
    shared = np.flatnonzero((signals.pinpoints & (cited.getnnz(0) > 1))[terms])
    drawn = np.random.default_rng(seed).permutation(shared)[:TRAINING_QUERIES]
    seeds, terms = seeds[drawn], terms[drawn]
    asked = found.pairs[seeds]
    query, other = asked.nonzero()
    features = found.features[bounds[seeds][query] + np.arange(len(query)) - asked.indptr[query]]
    features[:, -1] = _jaccard(signals.hide_cases(cited[seeds], terms), cited, (query, other))
    right = dots(identity(cited.shape[1], format="csr"), cited, terms[query], other) > 0
    apart = passages.rows[seeds[query]] != passages.rows[other]
    splits = np.flatnonzero(np.diff(query[apart])) + 1
    examples = zip(np.split(features[apart], splits), np.split(right[apart], splits), strict=True)
    weights = learn(examples, USUAL)
    # Learning changes the order of candidates and not the scale, on which the thresholds rest.
    means = found.features.sum(0)
    return weights * (means @ USUAL + 1e-9) / (means @ weights + 1e-9)


def _gather(near: csr_matrix, order: np.ndarray) -> tuple[csr_matrix, np.ndarray]:
    """(groups, items), and their seeds. An item may join several groups, and then seeds none."""
    taken = np.zeros(near.shape[0], bool)
    near = (near + identity(near.shape[0], format="csr")).sign()
    seeds = []
    for item in order.tolist():
        if not taken[item]:
            taken[near.indices[near.indptr[item] : near.indptr[item + 1]]] = True
            seeds.append(item)
    return near[seeds], np.array(seeds, int)


def cluster(
    profiles: Profiles,
    found: Candidates,
    weights: np.ndarray,
    order: np.ndarray,
    judgments: csr_matrix,
) -> tuple[csr_matrix, np.ndarray]:
    """(clusters, passages) members and each cluster's first seed, the most cited seed first.

    Only passages in `order` take part. `judgments` is (passages, judgments): a point of law
    recurs if two judgments hold it.
    """
    allowed = np.isin(np.arange(judgments.shape[0]), order)
    near = found.above(weights, THRESHOLDS[0]).multiply(allowed).tocsr()
    near.eliminate_zeros()
    members, seeds = _gather(near, order)
    recurs = (members @ judgments).getnnz(1) > 1
    members, seeds = members[recurs], seeds[recurs]
    for number, threshold in enumerate(THRESHOLDS[1:], 1):
        progress.report("Grouping passages into issues", number / len(THRESHOLDS))
        centres = profiles.merged(members)
        near = Candidates.find(centres, centres).above(weights, threshold)
        groups, first = _gather(near, np.arange(len(seeds)))
        if len(first) == len(seeds):
            break
        members, seeds = (groups @ members).sign(), seeds[first]
    return members, seeds
