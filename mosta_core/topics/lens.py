"""Topics as a second lens on an analysis, or on one of its clusters."""

from dataclasses import astuple, dataclass, field
from functools import cache

import numpy as np
import pandas as pd

from mosta_core.analysis import Analysis
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.counts import Counts
from mosta_core.derived import Derived
from mosta_core.topics.models import USUAL_TOPICS, Flsa, Model, fit_topics
from mosta_core.topics.search import cross_validate
from mosta_core.topics.terms import read_terms
from mosta_core.topics.topics import Topics

MOST_CLUSTERS = 20


def _terms(analysis: Analysis) -> Counts:
    terms = read_terms(analysis.corpus.judgments)
    return terms.keep(terms.frequencies > 1)


TERMS = Derived("topic-terms", _terms)


@cache
def _saved_search(model: Model) -> Derived[pd.DataFrame]:
    def search(analysis: Analysis) -> pd.DataFrame:
        return cross_validate(TERMS(analysis), model, analysis.settings.seed)

    name = ["topic-search", type(model).__name__.lower(), *map(str, astuple(model))]
    return Derived("-".join(name), search)


@dataclass(frozen=True)
class Lens:
    """A topic model of the judgments of `cluster`, or of all. `merge` is a Hellinger distance."""

    model: Model = field(default_factory=Flsa)
    number: int = USUAL_TOPICS
    merge: float = 0.0
    cluster: Cluster | None = None

    def rows(self, analysis: Analysis) -> np.ndarray:
        """The row in the corpus of each of the topics' documents."""
        return self.cluster.rows if self.cluster else np.arange(len(analysis.corpus))

    def topics(self, analysis: Analysis) -> Topics:
        rows, seed = self.rows(analysis), analysis.settings.seed
        found = analysis.memo(
            ("topics", self.model, self.number, rows.tobytes()),
            lambda: fit_topics(TERMS(analysis).take(rows), self.model, self.number, seed),
        )
        return found.merged(self.merge) if self.merge else found

    def search(self, analysis: Analysis) -> pd.DataFrame:
        """See `search.cross_validate`."""
        if self.cluster is None:
            return _saved_search(self.model)(analysis)
        rows, seed = self.rows(analysis), analysis.settings.seed
        return analysis.memo(
            ("topic search", self.model, rows.tobytes()),
            lambda: cross_validate(TERMS(analysis).take(rows), self.model, seed),
        )


def against_clusters(topics: Topics, rows: np.ndarray, clusters: Clusters) -> pd.DataFrame:
    """The mean mix of the clusters with most of `rows`, in the order of their main topics."""
    members = (clusters.weights[rows] > 0).T.astype(np.float32)
    sizes = members @ (topics.sizes > 0)
    largest = np.argsort(-sizes, kind="stable")[: min(MOST_CLUSTERS, np.count_nonzero(sizes))]
    means = (members @ topics.mix)[largest] / sizes[largest, None]
    names = [clusters.items[at].name for at in largest]
    return pd.DataFrame(means, names, topics.names).iloc[np.argsort(means.argmax(1), kind="stable")]
