"""The two topic models, with one interface."""

import warnings
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.clustering.fuzzy import c_means, k_medoids
from mosta_core.embedding.neighbours import unit
from mosta_core.errors import MostaError
from mosta_core.runtime import progress
from mosta_core.text.counts import Counts
from mosta_core.text.weighting import tf_idf
from mosta_core.topics import lda
from mosta_core.topics.terms import informative
from mosta_core.topics.topics import Topics

USUAL_TOPICS = 14
MOST_TOPICS = 200
# Topics within this Hellinger distance are one topic.
SAME = 0.001
# LDA is trained, and Isomap's graph built, on at most this many documents.
LDA_SAMPLE = 4000
LANDMARKS = 1000


def sample_rows(size: int, most: int, seed: int) -> np.ndarray:
    return np.sort(np.random.default_rng(seed).permutation(size)[:most])


def _svd(weights: csr_matrix, dimensions: int, seed: int) -> np.ndarray:
    from sklearn.utils.extmath import randomized_svd

    left, values, _ = randomized_svd(weights, dimensions, n_iter=4, random_state=seed)
    # The paper takes the left vectors as they are. Among many, that would magnify the noise.
    return left * values if dimensions > 2 else left


def _nmf(weights: csr_matrix, dimensions: int, seed: int) -> np.ndarray:
    from sklearn.decomposition import NMF

    with warnings.catch_warnings(action="ignore"):  # It warns if it stops before it converges.
        return NMF(dimensions, init="nndsvda", tol=1e-3, random_state=seed).fit_transform(weights)


def _isomap(weights: csr_matrix, dimensions: int, seed: int) -> np.ndarray:
    from sklearn.manifold import Isomap

    points = unit(_svd(weights, min(max(50, dimensions), *weights.shape), seed)).astype(float)
    some = points[sample_rows(len(points), LANDMARKS, seed)]
    model = Isomap(n_neighbors=min(15, len(some) - 1), n_components=dimensions)
    with warnings.catch_warnings(action="ignore"):  # It warns as it connects the graph's parts.
        model.set_params(eigen_solver="dense").fit(some)
    blocks = np.split(points, range(LANDMARKS, len(points), LANDMARKS))
    return np.vstack([model.transform(block) for block in blocks])


def _safe_fuzzifier(points: np.ndarray) -> float:
    """All centres fall together above about 1 + 2λ, where λ is the main direction's share of the
    spread. This keeps below that."""
    directions = unit(points - points.mean(0))
    main = float(np.linalg.eigvalsh(directions.T @ directions / len(points))[-1])
    return 1 + 1.4 * max(main, 0.01)


REDUCTIONS = {"svd": _svd, "nmf": _nmf, "isomap": _isomap}
CLUSTERINGS = {"c-means": c_means, "k-medoids": k_medoids}


@dataclass(frozen=True, eq=False)
class _FlsaFitter:
    """`weights` are the documents' TF-IDF rows, and `points` the same in few dimensions."""

    terms: list[str]
    weights: csr_matrix
    sizes: np.ndarray
    points: np.ndarray
    clustering: str
    fuzzifier: float
    seed: int

    def fit(self, topics: int) -> Topics:
        cluster = CLUSTERINGS[self.clustering]
        mix = cluster(self.points, topics, self.seed, self.fuzzifier).memberships
        words = np.ascontiguousarray((self.weights.T @ (mix * self.sizes[:, None])).T)
        return Topics(self.terms, words / words.sum(1, keepdims=True), mix, self.sizes)


@dataclass(frozen=True, eq=False)
class _LdaFitter:
    counts: Counts
    seed: int

    def fit(self, topics: int) -> Topics:
        matrix = self.counts.matrix
        some = matrix[sample_rows(matrix.shape[0], LDA_SAMPLE, self.seed)]
        words = lda.train(some, topics, self.seed)
        return Topics(self.counts.terms, words, lda.infer(matrix, words), _sizes(matrix))


Fitter = _FlsaFitter | _LdaFitter


def _sizes(matrix: csr_matrix) -> np.ndarray:
    totals = np.asarray(matrix.sum(1)).ravel()
    return totals / totals.sum()


@dataclass(frozen=True)
class Flsa:
    """Fuzzy clusters of documents in a reduced TF-IDF space. The paper has two `dimensions`."""

    reduction: str = "svd"
    dimensions: int = 40
    clustering: str = "c-means"

    # The search tries every number of topics in two rounds of ten folds.
    search_step: ClassVar[int] = 1
    search_folds: ClassVar[int] = 20

    def prepare(self, counts: Counts, seed: int) -> Fitter:
        """Do the work that any number of topics shares. Every document must hold a term."""
        weights = tf_idf(counts.matrix)
        dimensions = min(self.dimensions, *weights.shape)
        points = REDUCTIONS[self.reduction](weights, dimensions, seed).astype(np.float32)
        # Beyond the plane, length says how typical a document is, not what it is about.
        points = unit(points) if dimensions > 2 else points
        fuzzifier = _safe_fuzzifier(points) if dimensions > 2 else 2.0
        sizes = _sizes(weights)
        return _FlsaFitter(counts.terms, weights, sizes, points, self.clustering, fuzzifier, seed)


@dataclass(frozen=True)
class Lda:
    """Latent Dirichlet allocation."""

    # Each fit takes seconds, so the search tries every fourth number, in three of ten folds.
    search_step: ClassVar[int] = 4
    search_folds: ClassVar[int] = 3

    def prepare(self, counts: Counts, seed: int) -> Fitter:
        return _LdaFitter(counts, seed)


Model = Flsa | Lda


def usable(counts: Counts) -> tuple[Counts, np.ndarray]:
    """The informative terms of the documents that hold any, and those documents' rows."""
    kept = informative(counts)
    rows = np.flatnonzero(kept.matrix.getnnz(1))
    if len(rows) < 3 or len(kept.terms) < 3:
        raise MostaError("Topics need at least three documents that share words, but not all.")
    return kept if len(rows) == kept.matrix.shape[0] else kept.take(rows), rows


def check_number(topics: int, documents: int) -> None:
    most = min(MOST_TOPICS, documents)
    if not 2 <= topics <= most:
        raise MostaError(f"The number of topics must be between 2 and {most}, not {topics}.")


@dataclass(frozen=True, eq=False)
class Prepared:
    """A model that is ready for any number of topics. Only `rows` of the `documents` hold terms."""

    fitter: Fitter
    rows: np.ndarray
    documents: int

    @classmethod
    def of(cls, counts: Counts, model: Model, seed: int) -> "Prepared":
        kept, rows = usable(counts)
        progress.report("Fitting topics")
        return cls(model.prepare(kept, seed), rows, counts.matrix.shape[0])

    def fit(self, topics: int) -> Topics:
        """Topics, the largest first. Topics that come out the same are given once."""
        check_number(topics, len(self.rows))
        progress.report("Fitting topics")
        found = self.fitter.fit(topics).merged(SAME)
        mix, sizes = np.zeros((self.documents, len(found)), np.float32), np.zeros(self.documents)
        mix[self.rows], sizes[self.rows] = found.mix, found.sizes
        return Topics(found.terms, found.words, mix, sizes)


def fit_topics(counts: Counts, model: Model, topics: int, seed: int = 0) -> Topics:
    return Prepared.of(counts, model, seed).fit(topics)
