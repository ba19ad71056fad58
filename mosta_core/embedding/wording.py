"""The multiscale text view: the judgment's body beside the Court's own keywords."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from mosta_core.embedding.lsa import Reduction, reduce
from mosta_core.embedding.neighbours import unit
from mosta_core.fitting.features import Documents, Features
from mosta_core.runtime.threads import together
from mosta_core.text.counts import Counts
from mosta_core.text.tokens import word_lists

# A text in another language shows its subject only through the few words that both share.
FOREIGN = 0.4
KEYWORDS = 0.8


def _keyword_terms(features: Features) -> Counts:
    """The words and pairs of words in each judgment's key phrases."""
    phrases = features.phrases.keep(features.phrases.frequencies > 0)
    lists = word_lists(phrases.terms, features.language)
    terms = Counts.of_lists([[*words, *map(" ".join, pairwise(words))] for words in lists])
    return Counts(phrases.matrix @ terms.matrix, terms.terms)


def _stretch(body: np.ndarray, keywords: np.ndarray, plain: float) -> np.ndarray:
    """A matrix that lengthens the directions of `body` that predict the Court's keywords.

    Those are the ones about the subject, not about procedure or the facts. All directions keep
    a `plain` share, so judgments with the same keywords still differ by their bodies.
    """
    identity = np.eye(body.shape[1])
    ridge = np.linalg.solve(body.T @ body + identity, body.T @ keywords)
    predicted = max(np.square(body @ ridge).sum(1).mean(), 1e-9)
    metric = plain * identity + (1 - plain) * ridge @ ridge.T / predicted
    return np.linalg.cholesky(metric).astype(np.float32)


def _join(body: np.ndarray, keywords: np.ndarray) -> np.ndarray:
    return unit(np.hstack([body, KEYWORDS * keywords]))


def _discount(vectors: np.ndarray, native: np.ndarray, accent: np.ndarray) -> np.ndarray:
    return np.where(native[:, None], vectors, FOREIGN * unit(vectors - accent))


@dataclass(frozen=True, eq=False)
class WordingView:
    """`accent` is what the texts in other languages have in common."""

    vectors: np.ndarray
    body: Reduction
    keywords: Reduction
    accent: np.ndarray

    def transform(self, documents: Documents) -> np.ndarray:
        features = documents.features
        keywords = self.keywords.apply(_keyword_terms(features))
        vectors = _join(self.body.apply(features.words), keywords)
        return _discount(vectors, features.native, self.accent)


@dataclass(frozen=True)
class Wording:
    """Fitted on the commonest language alone, so that a language never becomes a subject."""

    dimensions: int = 150
    plain: float = 0.3

    def fit(self, documents: Documents, seed: int) -> WordingView:
        features, native = documents.features, documents.features.native

        def reduced(terms: Counts) -> tuple[Reduction, np.ndarray]:
            reduction = reduce(terms.take(native), self.dimensions, seed)
            return reduction, reduction.apply(terms)

        (body, bodies), (keywords, heads) = together(
            lambda: reduced(features.words), lambda: reduced(_keyword_terms(features))
        )
        stretch = _stretch(bodies[native], heads[native], self.plain)
        vectors = _join(unit(bodies @ stretch), heads)
        accent = vectors[~native].sum(0) / np.float32(np.count_nonzero(~native) + 1)
        stretched = Reduction(body.terms, body.axes @ stretch)
        return WordingView(_discount(vectors, native, accent), stretched, keywords, accent)
