"""Names for clusters."""

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.counts import Counts
from mosta_core.features import Features


def telling(counts: Counts, rows: np.ndarray, most: int) -> list[tuple[str, int]]:
    """The terms most particular to some judgments, each with the number of them that hold it."""
    inside = counts.matrix[rows].getnnz(0)
    score = inside * inside / (counts.frequencies + len(rows))
    held = np.flatnonzero(inside >= min(2, len(rows)))
    best = held[np.argsort(-score[held], kind="stable")[:most]]
    return [(counts.terms[column], int(inside[column])) for column in best]


def cluster_names(weights: csr_matrix, features: Features) -> list[str]:
    names: list[str] = []
    for column in weights.T.tocsr():
        options = [phrase for phrase, _ in telling(features.phrases, column.indices, 10)]
        names.append(next((n for n in options if n not in names), f"Other {len(names)}"))
    return names
