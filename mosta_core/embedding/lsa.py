"""Views by latent semantic analysis: square-root TF-IDF, reduced by SVD."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix, diags

from mosta_core.citations.substance import substantive
from mosta_core.counts import Counts
from mosta_core.embedding.neighbours import unit
from mosta_core.features import Documents, Features
from mosta_core.text.tokens import count_words


@dataclass(frozen=True, eq=False)
class Reduction:
    """`axes` is (terms, dimensions)."""

    terms: list[str]
    idf: np.ndarray
    axes: np.ndarray

    def apply(self, counts: Counts) -> np.ndarray:
        return unit(counts.over(self.terms).sqrt() @ diags(self.idf) @ self.axes)


def reduce(counts: Counts, dimensions: int, seed: int) -> Reduction:
    from sklearn.preprocessing import normalize
    from sklearn.utils.extmath import randomized_svd

    size = counts.matrix.shape[0]
    kept = counts.keep(counts.frequencies >= (2 if size > 20 else 1))
    if not kept.terms:
        return Reduction([], np.empty(0, np.float32), np.empty((0, 1), np.float32))
    idf = (np.log((1 + size) / (1 + kept.frequencies)) + 0.1).astype(np.float32)
    weights: csr_matrix = normalize(kept.matrix.sqrt() @ diags(idf))
    axes = randomized_svd(weights, min(dimensions, *weights.shape), n_iter=2, random_state=seed)[2]
    return Reduction(kept.terms, idf, np.ascontiguousarray(axes.T))


def _keyword_words(features: Features) -> Counts:
    words = count_words(features.phrases.terms, features.language)
    return Counts(features.phrases.matrix @ words.matrix, words.terms)


@dataclass(frozen=True, eq=False)
class WordingView:
    vectors: np.ndarray
    body: Reduction
    keywords: Reduction

    def transform(self, documents: Documents) -> np.ndarray:
        features = documents.features
        parts = self.body.apply(features.words), self.keywords.apply(_keyword_words(features))
        return unit(np.hstack(parts))


@dataclass(frozen=True)
class Wording:
    dimensions: int = 150

    def fit(self, documents: Documents, seed: int) -> WordingView:
        body = reduce(documents.features.words, self.dimensions, seed)
        keywords = reduce(_keyword_words(documents.features), self.dimensions, seed)
        return WordingView(
            WordingView(np.empty(0), body, keywords).transform(documents), body, keywords
        )


@dataclass(frozen=True, eq=False)
class ProvisionsView:
    vectors: np.ndarray
    nodes: Reduction

    def transform(self, documents: Documents) -> np.ndarray:
        return self.nodes.apply(documents.features.nodes)


@dataclass(frozen=True)
class Provisions:
    dimensions: int = 150

    def fit(self, documents: Documents, seed: int) -> ProvisionsView:
        nodes = reduce(substantive(documents.features.nodes), self.dimensions, seed)
        return ProvisionsView(nodes.apply(documents.features.nodes), nodes)
