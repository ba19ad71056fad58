"""Find an edited cluster again by its judgments, whatever k, λ or a refit did to its id."""

import numpy as np
import pandas as pd

from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.curation.log import Anchor, Log

ALIKE = 0.6
MARGIN = 0.1


def rows_of(ids: pd.Index, wanted: list[str]) -> np.ndarray:
    """The rows of those wanted ids that are in the corpus, in the order wanted."""
    rows = ids.get_indexer_for(pd.Index(list(dict.fromkeys(wanted)), dtype="str"))
    return rows[rows >= 0]


def _likeness(found: Clusters, rows: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Jaccard's index of some rows with each cluster."""
    shared = found.weights[rows].getnnz(0)
    return shared / np.maximum(len(rows) + sizes - shared, 1)


def anchor(found: Clusters, cluster: Cluster, ids: pd.Index, among: int) -> Anchor:
    alike = _likeness(found, cluster.rows, found.weights.getnnz(0))
    # A cluster that stood beside this one, such as the area around it, never inherits its name.
    rival = np.delete(alike, found.items.index(cluster)).max(initial=0)
    least = float(np.clip(rival + MARGIN, ALIKE, 1))
    return Anchor(cluster.id, cluster.name, ids[cluster.rows].tolist(), among, least)


def match(found: Clusters, log: Log, ids: pd.Index) -> dict[str, Cluster]:
    """The cluster for each anchor that has one. The best pairs go first, and none is shared."""
    # Judgments that came after an edit say nothing about whether this is still its cluster.
    sizes = {
        among: found.weights[rows_of(ids, log.judgments[:among])].getnnz(0)
        for among in {each.among for each in log.anchors.values()}
    }
    pairs = []
    for key, each in log.anchors.items():
        alike = _likeness(found, rows_of(ids, each.members), sizes[each.among])
        for at in np.flatnonzero(alike >= each.least):
            pairs.append((-alike[at], found.items[at].id != each.cluster, at, key))
    matched: dict[str, Cluster] = {}
    for _, _, at, key in sorted(pairs):
        if key not in matched and found.items[at] not in matched.values():
            matched[key] = found.items[at]
    return matched


def counterpart(clusters: Clusters, ids: pd.Index, members: list[str]) -> Cluster | None:
    """The cluster that is most like the one of these members, if any is enough alike."""
    alike = _likeness(clusters, rows_of(ids, members), clusters.weights.getnnz(0))
    return clusters.items[alike.argmax()] if alike.max() >= ALIKE else None
