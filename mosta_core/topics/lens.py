"""Topics as a second lens on an analysis, or on one of its clusters."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.runtime.cache import cached
from mosta_core.text.counts import Counts
from mosta_core.topics.models import USUAL_TOPICS, Flsa, Model, Prepared
from mosta_core.topics.search import cross_validate
from mosta_core.topics.terms import read_terms
from mosta_core.topics.topics import Topics

MOST_CLUSTERS = 20


@derived("topic-terms-2")
def topic_terms(analysis: Analysis) -> Counts:
    terms = read_terms(analysis.corpus.judgments)
    return terms.keep(terms.frequencies > 1)


@derived("topic-search", built_from=[topic_terms])
def _search_all(analysis: Analysis, model: Model) -> pd.DataFrame:
    return cross_validate(topic_terms(analysis), model, analysis.settings.seed)


def _terms_of(analysis: Analysis, cluster: Cluster | None) -> Counts:
    return topic_terms(analysis).take(cluster.rows) if cluster else topic_terms(analysis)


@cached
def _search_cluster(analysis: Analysis, model: Model, cluster: Cluster) -> pd.DataFrame:
    return cross_validate(_terms_of(analysis, cluster), model, analysis.settings.seed)


@cached
def _prepared(analysis: Analysis, model: Model, cluster: Cluster | None) -> Prepared:
    return Prepared.of(_terms_of(analysis, cluster), model, analysis.settings.seed)


@cached
def _topics(analysis: Analysis, model: Model, number: int, cluster: Cluster | None) -> Topics:
    return _prepared(analysis, model, cluster).fit(number)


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
        found = _topics(analysis, self.model, self.number, self.cluster)
        return found.merged(self.merge) if self.merge else found

    def typical(self, analysis: Analysis, topic: int) -> np.ndarray:
        """See `Topics.typical`."""
        return self.topics(analysis).typical(topic, _terms_of(analysis, self.cluster))

    def search(self, analysis: Analysis) -> pd.DataFrame:
        """See `search.cross_validate`."""
        if self.cluster is None:
            return _search_all(analysis, self.model)
        return _search_cluster(analysis, self.model, self.cluster)


def against_clusters(topics: Topics, rows: np.ndarray, clusters: Clusters) -> pd.DataFrame:
    """The mean mix of the clusters with most of `rows`, in the order of their main topics."""
    members = (clusters.weights[rows] > 0).T.astype(np.float32)
    sizes = members @ (topics.sizes > 0)
    largest = np.argsort(-sizes, kind="stable")[: min(MOST_CLUSTERS, np.count_nonzero(sizes))]
    means = (members @ topics.mix)[largest] / sizes[largest, None]
    names = [clusters.items[at].name for at in largest]
    return pd.DataFrame(means, names, topics.names).iloc[np.argsort(means.argmax(1), kind="stable")]
