"""Group sentences that say the same thing: near-duplicates, helped by what they cite."""

import numpy as np
import pyarrow as pa
from joblib import cpu_count
from scipy.sparse import csr_matrix

from mosta_core.text.products import dots
from mosta_core.text.weighting import idf

# Candidates share pairs of words. Each pair leads to at most MOST_HOLDERS sentences, which keeps
# the work linear however often a formula is repeated.
MOST_HOLDERS = 60
CANDIDATES = 12
LEAST_SHARED = 0.12
# The cosine at which two sentences say the same, and that if they rest on the same paragraph.
ALIKE = 0.6
ALIKE_IF_CREDITED = 0.4


def _word_pairs(words: np.ndarray, bounds: np.ndarray) -> csr_matrix:
    """(sentences, pairs of neighbouring words), weighted by rarity, with rows of length one."""
    size = len(bounds) - 1
    owner = np.repeat(np.arange(size, dtype=np.int32), np.diff(bounds))
    within = owner[1:] == owner[:-1]
    pairs = pa.array(words[:-1][within].astype(np.int64) << 32 | words[1:][within])
    columns = pairs.dictionary_encode().indices.to_numpy()
    holders = np.bincount(columns)
    rows, weights = owner[1:][within], idf(holders, size)[columns]
    weights /= np.sqrt(np.bincount(rows, weights**2, size))[rows] + 1e-9
    shared = holders[columns] > 1
    return csr_matrix((weights[shared], (rows[shared], columns[shared])), (size, len(holders)))


def _candidates(words: np.ndarray, bounds: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    from sparse_dot_topn import sp_matmul_topn

    pairs = _word_pairs(words, bounds)
    holders = pairs.T.tocsr()
    rank = np.arange(holders.nnz) - np.repeat(holders.indptr[:-1], np.diff(holders.indptr))
    holders.data[rank >= MOST_HOLDERS] = 0
    holders.eliminate_zeros()
    return sp_matmul_topn(pairs, holders, CANDIDATES, LEAST_SHARED, n_threads=cpu_count()).nonzero()


def _stars(graph: csr_matrix) -> np.ndarray:
    """Star clustering: the best connected sentence takes its neighbours, so no chain forms."""
    group = np.full(graph.shape[0], -1, np.int32)
    strength = graph.sum(1).A1
    order = np.argsort(-strength, kind="stable")[: np.count_nonzero(strength)]
    for centre in order.tolist():
        if group[centre] >= 0:
            continue
        cells = slice(graph.indptr[centre], graph.indptr[centre + 1])
        neighbours = graph.indices[cells]
        free = group[neighbours] < 0
        if 2 * free.sum() > len(neighbours):
            group[neighbours[free]] = group[centre] = centre
        else:
            # Most of its neighbours have their formula, so it is a variant of the nearest one's.
            group[centre] = group[neighbours[np.where(free, 0, graph.data[cells]).argmax()]]
    return group


def group(
    words: np.ndarray,
    bounds: np.ndarray,
    vectors: csr_matrix,
    credits: csr_matrix,
    rows: np.ndarray,
    eligible: np.ndarray,
) -> np.ndarray:
    """Each sentence's formula, named by its central sentence, or -1 if no other judgment has it.

    `credits` is (sentences, paragraphs): those that a sentence cites, and its own. `rows` tell the
    judgments apart. Only `eligible` sentences form formulas.
    """
    size = len(rows)
    left, right = _candidates(words, bounds) if size else (rows, rows)
    wanted = (rows[left] != rows[right]) & eligible[left] & eligible[right]
    left, right = left[wanted], right[wanted]
    if not len(left):
        return np.full(size, -1, np.int32)
    alike = dots(vectors, vectors, left, right)
    linked = alike >= np.where(dots(credits, credits, left, right) > 0, ALIKE_IF_CREDITED, ALIKE)
    graph = csr_matrix((alike[linked], (left[linked], right[linked])), (size, size))
    return _stars(graph.maximum(graph.T))
