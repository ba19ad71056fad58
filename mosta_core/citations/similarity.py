"""Tree similarity: 1 − δ / (|Ti| + |Tj| − 2), where δ is the tree edit distance.

With sorted children, whole paths as labels and a relabelling cost of two, this is exactly the
Dice coefficient of the two node sets, which sparse products give for many pairs at once.
"""

import numpy as np
from scipy.sparse import csr_matrix


def tree_similarity(left: csr_matrix, right: csr_matrix) -> np.ndarray:
    """(a, nodes) and (b, nodes) counts to (a, b) similarities. Empty trees resemble nothing."""
    left, right = (left > 0).astype(np.float32), (right > 0).astype(np.float32)
    sizes = np.add.outer(left.getnnz(1).astype(np.float32), right.getnnz(1).astype(np.float32))
    return 2 * (left @ right.T).toarray() / np.maximum(sizes, 1)
