"""Dot products of chosen pairs of sparse vectors."""

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.runtime.threads import in_threads

PAIRS = 10_000


def dots(left: csr_matrix, right: csr_matrix, lefts: np.ndarray, rights: np.ndarray) -> np.ndarray:
    """The dot product of each pair of rows. It is quickest if the indices are sorted."""

    def of_part(part: slice) -> np.ndarray:
        return left[lefts[part]].multiply(right[rights[part]]).sum(1).A1

    return np.concatenate(in_threads(of_part, len(lefts), PAIRS), dtype=np.float32)
