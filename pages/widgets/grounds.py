"""Why a judgment is listed in a cluster that is not its home."""

import numpy as np
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Cluster
from mosta_core.profiles.grounds import ground

# A judgment weighs more than this only in the clusters that are its home.
HOME = 0.5


def weight(cluster: Cluster, row: int) -> float:
    return float(cluster.weights[np.searchsorted(cluster.rows, row)])


def line(analysis: Analysis, row: int, cluster: Cluster, lead: str) -> Markup:
    return Markup('<div class="m-note">{}: {}</div>').format(lead, ground(analysis, row, cluster))


def if_second(analysis: Analysis, row: int, cluster: Cluster) -> Markup:
    """Nothing for a judgment that is at home in the cluster."""
    return Markup() if weight(cluster, row) > HOME else line(analysis, row, cluster, "Also here")


def for_overlap(analysis: Analysis, one: Cluster, other: Cluster, row: int) -> Markup:
    """For the one of two clusters in which the judgment weighs less."""
    second = min(other, one, key=lambda each: weight(each, row))
    return line(analysis, row, second, f"Also in {second.name}")
