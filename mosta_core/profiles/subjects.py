"""Known subjects against the clusters, and suggestions for judgments that have none."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Clusters
from mosta_core.embedding.neighbours import nearest
from mosta_core.runtime.cache import cached
from mosta_core.text.counts import Counts

VOTERS = 10
MAJORITY = 0.5
# With fewer judgments that have a subject, an accuracy would mean nothing.
FEWEST_KNOWN = 20
MOST_TESTED = 2000
FARTHEST = 0.02


@cached
def known_subjects(analysis: Analysis) -> Counts:
    """(judgments, subjects), 1 where the source gives a judgment that subject."""
    corpus = analysis.corpus
    rows = corpus.ids.get_indexer(pd.Index(corpus.subjects["id"]))
    return Counts.of_pairs(rows, corpus.subjects["subject"], len(corpus))


def against_clusters(subjects: Counts, clusters: Clusters) -> pd.DataFrame:
    """Each subject with each cluster that shares a judgment, the commonest subject first.

    Columns: subject, judgments, cluster, name, shared, of_subject and of_cluster. A subject's best
    match, by the harmonic mean of the two shares, comes first. `of_cluster` counts only judgments
    that have some subject.
    """
    member = (clusters.weights > 0).astype(np.float32)
    shared = (subjects.matrix.T @ member).tocoo()
    sizes = member[subjects.matrix.getnnz(1) > 0].getnnz(0)[shared.col]
    judgments = subjects.frequencies[shared.row]
    table = pd.DataFrame(
        {
            "subject": subjects.index[shared.row],
            "judgments": judgments,
            "cluster": np.array([each.id for each in clusters])[shared.col],
            "name": np.array([each.name for each in clusters], object)[shared.col],
            "shared": shared.data.astype(int),
            "of_subject": (shared.data / judgments).round(3),
            "of_cluster": (shared.data / sizes).round(3),
        }
    )
    order = np.lexsort((-shared.data / (judgments + sizes), shared.row, -judgments))
    return table.iloc[order].reset_index(drop=True)


@dataclass(frozen=True)
class Accuracy:
    """Measured on `tested` judgments, each with its own subjects hidden.

    `right` is the share of suggestions that the source confirms, and `found` the share of the
    source's subjects that were suggested. `guess` is `right` for always naming the commonest.
    """

    tested: int
    right: float
    found: float
    guess: float


@dataclass(frozen=True, eq=False)
class Suggestions:
    """`table` has id, suggested_subject and support: the share of like judgments that have it."""

    table: pd.DataFrame
    accuracy: Accuracy


def _votes(
    analysis: Analysis, lam: float, rows: np.ndarray, voters: np.ndarray
) -> tuple[csr_matrix, np.ndarray]:
    """The subjects that most of each row's nearest `voters` have, and how near those are."""
    vectors, originals = analysis.vectors(lam), analysis.originals
    near = nearest(vectors[voters], VOTERS + 1, vectors[rows])
    weights = near.averaging(len(voters)).data.reshape(near.rows.shape)
    subjects = known_subjects(analysis).matrix
    # A judgment under test must learn its subjects neither from itself nor from a copy.
    hidden = originals[voters[near.rows]] == originals[rows, None]
    weights[hidden & (subjects[rows].getnnz(1) > 0)[:, None]] = 0
    weights /= weights.sum(1, keepdims=True)
    shares = near.graph(len(voters), weights) @ subjects[voters]
    return shares.multiply(shares >= MAJORITY).tocsr(), (weights * near.scores).sum(1)


@cached
def suggest(analysis: Analysis, lam: float) -> Suggestions | None:
    """Subjects for the judgments that have none; None if too few have one to learn from."""
    subjects = known_subjects(analysis)
    has = subjects.matrix.getnnz(1) > 0
    known, unknown = np.flatnonzero(has), np.flatnonzero(~has)
    voters = known[np.unique(analysis.features.digests[known], return_index=True)[1]]
    if len(voters) < FEWEST_KNOWN:
        return None
    # The voters are in the order of their digests, which is as good as random.
    tested = voters[:MOST_TESTED]
    shares, closeness = _votes(analysis, lam, tested, voters)
    truth = subjects.matrix[tested]
    hits, guess = int(truth.multiply(shares).count_nonzero()), truth.getnnz(0).max() / len(tested)
    right = hits / max(int(shares.count_nonzero()), 1)
    accuracy = Accuracy(len(tested), right, hits / truth.nnz, float(guess))
    # The accuracy says nothing about a judgment that lies farther out than those tested.
    shares, own = _votes(analysis, lam, unknown, voters)
    covered = own >= np.quantile(closeness, FARTHEST)
    unknown, votes = unknown[covered], shares[covered].tocoo()
    table = pd.DataFrame(
        {
            "id": analysis.corpus.ids[unknown[votes.row]],
            "suggested_subject": subjects.index[votes.col],
            "support": votes.data.astype(float).round(2),
        }
    )
    return Suggestions(table.iloc[np.lexsort((-votes.data, votes.row))], accuracy)
