"""Fitted topics: the one result that pages know, whichever model made it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import cdist, pdist

from mosta_core.embedding.neighbours import top_columns
from mosta_core.text.counts import Counts

TOP = 30
NOTABLE = 0.2
NAMING_TERMS = 3


def _ranks(values: np.ndarray) -> np.ndarray:
    """Each value's place in its row, in (0, 1]."""
    ranks = np.empty(values.shape, np.float32)
    np.put_along_axis(ranks, values.argsort(1), np.arange(1, values.shape[1] + 1), 1)
    return ranks / values.shape[1]


@dataclass(frozen=True, eq=False)
class Topics:
    """`words` is P(W|T), (topics, terms). `mix` is P(T|D), (documents, topics). `sizes` is p(D).

    A document that holds none of the terms has size 0 and a mix of zeros.
    """

    terms: list[str]
    words: np.ndarray
    mix: np.ndarray
    sizes: np.ndarray

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def shares(self) -> np.ndarray:
        """P(T)."""
        return self.sizes @ self.mix

    @property
    def documents(self) -> np.ndarray:
        """P(D|T), (documents, topics)."""
        return self.mix * self.sizes[:, None] / self.shares

    @cached_property
    def frex(self) -> np.ndarray:
        """(topics, terms): the harmonic mean of a term's ranks by frequency and by exclusivity."""
        exclusive = self.words / np.maximum(self.words.sum(0), 1e-30)
        return 2 / (1 / _ranks(self.words) + 1 / _ranks(exclusive))

    @cached_property
    def top(self) -> np.ndarray:
        """(topics, TOP) columns of the terms with the highest FREX."""
        return top_columns(self.frex, TOP)

    def leading(self, topic: int, most: int) -> list[str]:
        """The likeliest of a topic's FREX terms."""
        columns = sorted(self.top[topic], key=lambda column: -self.words[topic, column])
        return [self.terms[column] for column in columns[:most]]

    @cached_property
    def names(self) -> list[str]:
        return [
            f"{topic + 1}. {', '.join(self.leading(topic, NAMING_TERMS))}"
            for topic in range(len(self))
        ]

    @property
    def exclusivity(self) -> np.ndarray:
        """The share of each topic's FREX terms that are no other topic's."""
        return (np.bincount(self.top.ravel())[self.top] == 1).mean(1)

    @property
    def diversity(self) -> float:
        """The share of distinct terms among all topics' 25 likeliest."""
        likeliest = top_columns(self.words, 25)
        return len(np.unique(likeliest)) / likeliest.size

    @property
    def distinctness(self) -> np.ndarray:
        """Each topic's Hellinger distance to the mean topic."""
        return cdist(np.sqrt(self.words / 2), np.sqrt(self.words.mean(0)[None] / 2))[:, 0]

    def plane(self) -> np.ndarray:
        """(topics, 2) points by classical MDS of the cosine distances between topics."""
        centring = np.eye(len(self)) - 1 / len(self)
        products = -centring @ cdist(self.words, self.words, "cosine") ** 2 @ centring / 2
        # The padding gives even a single topic two axes.
        values, vectors = np.linalg.eigh(np.pad(products, (0, 1)))
        largest = [-1, -2]
        return vectors[: len(self), largest] * np.sqrt(np.maximum(values[largest], 0))

    def merged(self, distance: float) -> "Topics":
        """Join topics within a Hellinger distance of one another. The largest comes first."""
        tree = linkage(pdist(np.sqrt(self.words / 2)), "complete")
        groups = fcluster(tree, distance, "distance")
        joins = (groups[:, None] == np.unique(groups)).astype(np.float32)
        joins = joins[:, np.argsort(-self.shares @ joins, kind="stable")]
        words = (joins.T * self.shares) @ self.words
        return Topics(self.terms, words / words.sum(1, keepdims=True), self.mix @ joins, self.sizes)

    def typical(self, topic: int, counts: Counts) -> np.ndarray:
        """The documents of which the topic is a notable part, the most typical first.

        A document that is far from every topic can still have all its mix in one. So they are
        ordered by how many terms of the topic's name they hold, and then by how much of their
        wording is the topic's. `counts` are the terms that the topics were fitted on.
        """
        notable = np.flatnonzero(self.mix[:, topic] >= NOTABLE)
        own = counts.take(notable)
        leading = own.over(self.leading(topic, TOP))
        named = leading[:, :NAMING_TERMS].getnnz(1)
        wording = leading.sqrt().sum(1).A1 / np.sqrt(own.matrix.sum(1).A1)
        return notable[np.lexsort((-wording * self.mix[notable, topic], -named))]
