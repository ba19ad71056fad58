"""The product's one LDA: trained by gensim from a seed, kept as an array, applied in bulk."""

from math import ceil

import numpy as np
from scipy.sparse import csr_matrix
from scipy.special import digamma

from mosta_core.runtime import optional
from mosta_core.runtime.threads import in_threads

PASSES = 10
CHUNK = 500
ROUNDS = 20
# Documents are inferred in blocks of about this many words, which fit the processor's cache.
BLOCK = 8000


def train(matrix: csr_matrix, topics: int, seed: int, passes: int = PASSES) -> np.ndarray:
    """(documents, terms) counts to (topics, terms) probabilities."""
    optional.require("gensim")
    from gensim.matutils import Sparse2Corpus
    from gensim.models import LdaModel

    size = matrix.shape[0]
    model = LdaModel(
        list(Sparse2Corpus(matrix, documents_columns=False)),
        topics,
        id2word=dict.fromkeys(range(matrix.shape[1]), ""),
        # Equal chunks: gensim gives a short last one the weight of a full one.
        chunksize=ceil(size / ceil(size / CHUNK)),
        passes=passes,
        eval_every=None,
        random_state=seed,
    )
    return model.get_topics()


def _infer_block(matrix: csr_matrix, by_term: np.ndarray, rounds: int) -> np.ndarray:
    prior = np.float32(1 / by_term.shape[1])
    cells, lengths = by_term[matrix.indices], np.diff(matrix.indptr)
    ratios = matrix.astype(np.float32)

    def update(weights: np.ndarray) -> np.ndarray:
        expected = np.einsum("ij,ij->i", np.repeat(weights, lengths, axis=0), cells)
        np.divide(matrix.data, expected + 1e-30, out=ratios.data)
        return prior + weights * (ratios @ by_term)

    gamma = update(np.ones((matrix.shape[0], by_term.shape[1]), np.float32))
    for _ in range(rounds - 1):
        gamma = update(np.exp(digamma(gamma)))
    return gamma / gamma.sum(1, keepdims=True)


def infer(matrix: csr_matrix, words: np.ndarray, rounds: int = ROUNDS) -> np.ndarray:
    """(documents, topics) mixes under the topics `words`. A document without terms is uniform.

    It is gensim's variational update for many documents at once, from an even start rather than
    a random one, so that a text's mix depends on nothing else. gensim's own loop over the
    documents takes ten times as long (`benchmarks/libraries.py`).
    """
    by_term = np.ascontiguousarray(words.T, np.float32)
    step = max(1, BLOCK * matrix.shape[0] // max(matrix.nnz, BLOCK))
    mixes = np.empty((matrix.shape[0], len(words)), np.float32)

    def fill(rows: slice) -> None:
        mixes[rows] = _infer_block(matrix[rows], by_term, rounds)

    in_threads(fill, len(mixes), step)
    return mixes
