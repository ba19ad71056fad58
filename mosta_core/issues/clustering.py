"""Recursive soft clustering of segments, after Lu, Keenan and others."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Generic, NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix, diags, hstack, identity

from mosta_core.issues.canopy import canopy, heaviest, in_blocks
from mosta_core.issues.ranker import learn
from mosta_core.issues.segments import Segments
from mosta_core.issues.signals import BySignal, Value, Vectors
from mosta_core.runtime import progress
from mosta_core.runtime.threads import map_threads
from mosta_core.text.counts import grouping, unit_rows
from mosta_core.text.forms import ranges
from mosta_core.text.products import dots


class Features(NamedTuple, Generic[Value]):
    """How two profiles are alike: the canopy's score, four cosines, and a Jaccard of cases."""

    retrieval: Value
    words: Value
    pairs: Value
    phrases: Value
    provisions: Value
    cases: Value


USUAL = np.array(
    Features(retrieval=0.1, words=0.25, pairs=0.35, phrases=0.1, provisions=0.1, cases=0.1)
)
# Provisions and cases have few terms, and so heavy ones.
KEY_WEIGHTS = BySignal(words=1, pairs=0.8, phrases=0.5, provisions=0.3, cases=0.4)
# What the Jaccard of co-clicks adds. Analysts' lists are too few to learn a weight from.
CO_CLICKS = 0.1
# The score at which a segment joins a seed, and the mean score at which clusters merge.
JOIN, MERGE = 0.34, 0.29
MOST_ROUNDS = 6
MOSTLY = 0.6
# The cosine of word pairs at which two paragraphs say the same.
STATEMENT = 0.28
CANOPY = 20
PROFILE_TERMS = 100
TRAINING_QUERIES = 1000


def keys_of(signals: Vectors) -> csr_matrix:
    """All signals side by side, as one vector of length one."""

    def keys(rows: slice) -> csr_matrix:
        weighted = zip(KEY_WEIGHTS, signals, strict=True)
        return unit_rows(
            hstack([weight * unit_rows(each[rows]) for weight, each in weighted], "csr")
        )

    return in_blocks(keys, signals.words.shape[0])


@dataclass(frozen=True, eq=False)
class Profiles:
    """Segments or clusters, each by its heaviest terms of every signal, and who opened it."""

    signals: Vectors
    clicks: csr_matrix

    @classmethod
    def of(cls, matrices: Vectors, groups: csr_matrix, clicks: csr_matrix) -> "Profiles":
        def profile(matrix: csr_matrix, rows: slice) -> csr_matrix:
            return unit_rows(heaviest(groups[rows] @ matrix, PROFILE_TERMS)).sorted_indices()

        size = groups.shape[0]
        return cls(matrices.map(lambda matrix: in_blocks(partial(profile, matrix), size)), clicks)

    def means(self, groups: csr_matrix) -> "Profiles":
        """Not scaled to length one: the product of two is then the mean cosine of their members.

        Scaled centres grow alike as they grow, until all of VAT is one issue.
        """
        mean = diags(1 / groups.getnnz(1).astype(np.float32)) @ groups

        def profile(matrix: csr_matrix) -> csr_matrix:
            return heaviest(mean @ matrix, PROFILE_TERMS).sorted_indices()

        return Profiles(BySignal(*map_threads(profile, self.signals)), groups @ self.clicks)

    @cached_property
    def keys(self) -> csr_matrix:
        return keys_of(self.signals)


def _jaccard(
    left: csr_matrix, right: csr_matrix, lefts: np.ndarray, rights: np.ndarray
) -> np.ndarray:
    """Smoothed: one shared case is weak evidence, even if it is all that both cite."""
    both = dots(left.sign(), right.sign(), lefts, rights)
    return both / (left.getnnz(1)[lefts] + right.getnnz(1)[rights] - both + 3)


@dataclass(frozen=True, eq=False)
class Candidates:
    """The pairs of a canopy, with their (pairs, `Features`) similarities."""

    pairs: csr_matrix
    features: np.ndarray
    co_clicks: np.ndarray

    @classmethod
    def find(cls, profiles: Profiles) -> "Candidates":
        found = canopy(profiles.keys, profiles.keys, CANOPY)
        lefts, rights = found.nonzero()
        signals = profiles.signals
        features = Features(
            retrieval=found.data,
            words=dots(signals.words, signals.words, lefts, rights),
            pairs=dots(signals.pairs, signals.pairs, lefts, rights),
            phrases=dots(signals.phrases, signals.phrases, lefts, rights),
            provisions=dots(signals.provisions, signals.provisions, lefts, rights),
            cases=_jaccard(signals.cases, signals.cases, lefts, rights),
        )
        co_clicks = _jaccard(profiles.clicks, profiles.clicks, lefts, rights)
        return cls(found, np.column_stack(features), co_clicks)

    def above(self, weights: np.ndarray, threshold: float) -> csr_matrix:
        """The scores of the pairs that reach the threshold, whichever found the other."""
        scores = self.pairs.copy()
        scores.data[:] = self.features @ weights + CO_CLICKS * self.co_clicks
        scores.data[scores.data < threshold] = 0
        scores.eliminate_zeros()
        return scores.maximum(scores.T)


def train(segments: Segments, profiles: Profiles, found: Candidates, seed: int) -> np.ndarray:
    """Segments that cite the same paragraph of the same case should rank first."""
    signals, cited = segments.signals, profiles.signals.cases
    seeds, terms = cited.nonzero()
    shared = np.flatnonzero((signals.pinpoints & (cited.getnnz(0) > 1))[terms])
    drawn = np.random.default_rng(seed).permutation(shared)[:TRAINING_QUERIES]
    seeds, terms = seeds[drawn], terms[drawn]
    asked = found.pairs[seeds]
    query, other = asked.nonzero()
    lines = ranges(found.pairs.indptr[seeds], asked.getnnz(1))
    unseen = _jaccard(signals.hide_cases(cited[seeds], terms), cited, query, other)
    features = np.column_stack(Features(*found.features[lines].T)._replace(cases=unseen))
    right = dots(identity(cited.shape[1], format="csr"), cited, terms[query], other) > 0
    apart = segments.rows[seeds[query]] != segments.rows[other]
    splits = np.flatnonzero(np.diff(query[apart])) + 1
    examples = zip(np.split(features[apart], splits), np.split(right[apart], splits), strict=True)
    # Examples come from segments that cite cases, and the weights must serve the others too.
    weights = (learn(examples, USUAL) + USUAL) / 2
    # Learning changes the order of candidates and not the scale, on which the thresholds rest.
    means = found.features.sum(0)
    return weights * (means @ USUAL + 1e-9) / (means @ weights + 1e-9)


def _gather(near: csr_matrix, order: np.ndarray, soft: bool) -> tuple[csr_matrix, np.ndarray]:
    """(groups, items) and their seeds. An item in a group seeds none; it joins more if `soft`."""
    taken = np.zeros(near.shape[0], bool)
    near = near + identity(near.shape[0], format="csr")
    seeds, groups = [], []
    for item in order.tolist():
        if not taken[item]:
            group = near.indices[near.indptr[item] : near.indptr[item + 1]]
            groups.append(group if soft else group[~taken[group]])
            seeds.append(item)
            taken[group] = True
    items = np.concatenate([np.empty(0, int), *groups])
    starts = np.cumsum([0, *map(len, groups)])
    cells = (np.ones(len(items), np.float32), items, starts)
    return csr_matrix(cells, (len(seeds), near.shape[0])), np.array(seeds, int)


def _one_a_judgment(near: csr_matrix, judgments: np.ndarray) -> csr_matrix:
    """A judgment's segments are alike by its facts, yet decide different points: keep the best."""
    cells = near.tocoo()
    pairs = pd.DataFrame({"seed": cells.row, "judgment": judgments[cells.col], "score": cells.data})
    pairs = pairs[pairs["judgment"] != judgments[cells.row]]
    best = pairs.groupby(["seed", "judgment"])["score"].idxmax().to_numpy(int)
    return csr_matrix((cells.data[best], (cells.row[best], cells.col[best])), near.shape)


def _nearest_paragraphs(
    segments: Segments, among: np.ndarray, targets: csr_matrix, rows: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The paragraph of each segment that is worded most like a row of `targets`, and how much."""
    pair, paragraph = segments.summing[among].nonzero()
    cosines = dots(segments.signals.pairs, targets, paragraph, rows[pair])
    best = pd.Series(cosines).groupby(pair).idxmax().to_numpy(int)
    return paragraph[best], cosines[best]


def _sharing_a_statement(near: csr_matrix, segments: Segments, profiles: Profiles) -> csr_matrix:
    """Segments on one subject share a vocabulary; those on one point also state the same rule."""
    cells = near.tocoo()
    ours, _ = _nearest_paragraphs(segments, cells.row, profiles.signals.pairs, cells.col)
    _, cosines = _nearest_paragraphs(segments, cells.col, segments.signals.pairs, ours)
    kept = cosines >= STATEMENT
    return csr_matrix((cells.data[kept], (cells.row[kept], cells.col[kept])), near.shape)


def _mostly_shared(holding: csr_matrix) -> csr_matrix:
    """Pairs of clusters of which one has most of what it holds in common with the other."""
    inside = diags(1 / holding.getnnz(1)) @ holding @ holding.T > MOSTLY
    return (inside + inside.T).astype(np.float32)


def cluster(
    segments: Segments,
    profiles: Profiles,
    found: Candidates,
    weights: np.ndarray,
    order: np.ndarray,
    judgments: np.ndarray,
) -> tuple[csr_matrix, np.ndarray]:
    """(clusters, segments) members and each cluster's first seed, the most cited seed first.

    Only segments in `order` take part. `judgments` has the judgment of each segment.
    """
    allowed = diags(np.isin(np.arange(len(judgments)), order).astype(np.float32))
    near = _sharing_a_statement(allowed @ found.above(weights, JOIN) @ allowed, segments, profiles)
    near = _one_a_judgment(near, judgments)
    members, seeds = _gather(near, order, soft=True)
    recurs = members.getnnz(1) > 1
    members, seeds = members[recurs], seeds[recurs]
    of_judgment = grouping(judgments, judgments.max(initial=0) + 1).T
    for done in range(1, MOST_ROUNDS):
        progress.report("Grouping passages into issues", done / MOST_ROUNDS)
        means = profiles.means(members)
        alike = Candidates.find(means).above(weights, MERGE).sign()
        # Other segments of the same judgments are the next step of their reasoning.
        steps = _mostly_shared((members @ of_judgment).sign())
        alike_in_other_judgments = alike > steps
        near = alike_in_other_judgments + _mostly_shared(members)
        groups, first = _gather(near, np.arange(len(seeds)), soft=False)
        if len(first) == len(seeds):
            break
        members, seeds = (groups @ members).sign(), seeds[first]
    return members, seeds
