"""Ways to colour the map."""

import numpy as np

from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.figures.labels import Label
from mosta_core.figures.map import Colouring
from mosta_core.figures.style import PALETTE
from mosta_core.profiles.profile import years_of

# Steps of viridis, which keep their order for colour-blind readers.
RAMP = ("#e0c91f", "#7ad151", "#22a884", "#2a788e", "#414487", "#440154")


def _ramp(groups: np.ndarray, names: list[str], rest: str) -> Colouring:
    steps = np.linspace(0, len(RAMP) - 1, len(names)).round().astype(int)
    return Colouring(groups, names, [RAMP[step] for step in steps], legend=True, rest=rest)


def by_year(analysis: Analysis) -> Colouring:
    """Periods of about equally many judgments."""
    years = years_of(analysis)
    if not len(known := years[years > 0]):
        return Colouring(np.full(len(years), -1), [])
    firsts = np.unique(known)
    if len(firsts) > len(RAMP):
        firsts = np.unique(np.quantile(known, np.arange(len(RAMP)) / len(RAMP), method="lower"))
    lasts = [*(known[known < first].max() for first in firsts[1:]), known.max()]
    names = [f"{a}–{b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True)]
    return _ramp(np.searchsorted(firsts, years, "right") - 1, names, "No date")


def by_memberships(clusters: Clusters) -> Colouring:
    counts = np.minimum(clusters.weights.getnnz(1), len(RAMP))
    names = ["In 1 cluster", *map(str, range(2, len(RAMP))), f"{len(RAMP)} or more"]
    return _ramp(counts - 1, names[: max(counts.max(), 1)], "In none")


def by_subject(analysis: Analysis) -> Colouring:
    """The commonest known subjects. A judgment with several takes the rarest, which says most."""
    known = analysis.corpus.subjects
    names = known["subject"].value_counts().index[: len(PALETTE)]
    groups = np.full(len(analysis.corpus), -1)
    rows = analysis.corpus.ids.get_indexer(known["id"])
    np.maximum.at(groups, rows, names.get_indexer(known["subject"]))
    labels = [Label(name, np.flatnonzero(groups == at)) for at, name in enumerate(names)]
    return Colouring(groups, names.tolist(), legend=True, labels=labels, rest="Other or none")


def cluster_colouring(clusters: Clusters, chosen: Cluster | None) -> Colouring:
    """The broad areas or, once a cluster is chosen, its members by the lines inside it."""
    shown = clusters.children(chosen.id if chosen else None)
    groups, strongest = np.full(clusters.judgments, -1), np.zeros(clusters.judgments)
    if chosen:
        groups[chosen.rows] = len(shown)
    for group, cluster in enumerate(shown):
        wins = cluster.weights > strongest[cluster.rows]
        groups[cluster.rows[wins]], strongest[cluster.rows[wins]] = group, cluster.weights[wins]
    names = [cluster.name for cluster in (*shown, chosen) if cluster]
    return Colouring(groups, names, rest="" if chosen else "Not classified")
