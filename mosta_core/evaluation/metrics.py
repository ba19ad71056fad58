"""Scores of clusters. Matrices have a row a judgment, and a column a cluster or a subject."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix, hstack

BLOCK_CELLS = 250_000


def agreement(subjects: csr_matrix, weights: csr_matrix) -> dict[str, float]:
    """Matched F1 and BCubed F, over the judgments that have a subject."""
    rows = np.flatnonzero(subjects.getnnz(1))
    known, found = ((each[rows] > 0).astype(np.float32) for each in (subjects, weights))
    known = known[:, known.getnnz(0) > 0]
    return {"f1": _matched_f1(known, found), "bcubed": _bcubed(known, found)}


def cohesion(weights: csr_matrix, rows: np.ndarray, neighbours: np.ndarray) -> float:
    """How much likelier `rows` are to share a cluster with their `neighbours` than with any other.

    `neighbours` is (rows, count). One cluster of everything scores 0, and so do singletons.
    """
    members = (weights > 0).astype(np.float32)
    together = members[rows].toarray() @ members.T > 0
    # A judgment shares a cluster with itself, unless it is in none.
    others = np.maximum(together.sum(1) - 1, 0) / (members.shape[0] - 1)
    return float(np.take_along_axis(together, neighbours, 1).mean() - others.mean())


def _matched_f1(subjects: csr_matrix, clusters: csr_matrix) -> float:
    """The paper's score: match clusters to subjects one to one, and average over the subjects."""
    from scipy.optimize import linear_sum_assignment

    shared = (subjects.T @ clusters).toarray()
    f1 = 2 * shared / (subjects.getnnz(0)[:, None] + clusters.getnnz(0))
    return float(f1[linear_sum_assignment(f1, maximize=True)].sum() / subjects.shape[1])


def _distinct_rows(matrix: csr_matrix) -> tuple[np.ndarray, np.ndarray]:
    """One row of each kind, and how many there are of that kind."""
    matrix.sort_indices()
    kinds = [columns.tobytes() for columns in np.split(matrix.indices, matrix.indptr[1:-1])]
    codes, _ = pd.factorize(np.array(kinds, object))
    _, rows, counts = np.unique(codes, return_index=True, return_counts=True)
    return rows, counts.astype(np.float32)


def _bcubed(subjects: csr_matrix, clusters: csr_matrix) -> float:
    """Extended BCubed F (Amigó et al. 2009), which unlike matched F1 punishes surplus clusters."""
    # Judgments with the same subjects and clusters score alike, so each kind is scored once.
    rows, counts = _distinct_rows(hstack([clusters, subjects], format="csr"))
    sides = clusters[rows], subjects[rows]
    shares = np.zeros(2)
    step = max(64, BLOCK_CELLS // len(rows))
    for start in range(0, len(rows), step):
        part = slice(start, start + step)
        # For each pair of judgments, how many clusters and how many subjects they share.
        shared = [side @ side[part].T.toarray() for side in sides]
        agreed = np.minimum(*shared)
        for at, pairs in enumerate(shared):
            right = counts @ (agreed / np.maximum(pairs, 1))
            shares[at] += counts[part] @ (right / np.maximum(counts @ np.minimum(pairs, 1), 1))
    precision, recall = shares / counts.sum()
    return float(2 * precision * recall / (precision + recall)) if precision else 0.0
