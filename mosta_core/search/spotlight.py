"""Which judgments the map lights up."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Cluster
from mosta_core.profiles.similar import SimilarJudgment, like_draft
from mosta_core.search.answers import Answers
from mosta_core.search.ranking import Hits


@dataclass(frozen=True, eq=False)
class Spotlight:
    """`rows` are lit. They are those of a search's `hits`, or of a draft's `matches`, if any."""

    rows: np.ndarray
    hits: Hits | Answers | None = None
    matches: list[SimilarJudgment] | None = None

    def is_everything(self, analysis: Analysis) -> bool:
        return self.hits is None and len(self.rows) == len(analysis.corpus)


def spotlight(
    analysis: Analysis,
    passing: np.ndarray,
    lam: float,
    cluster: Cluster | None = None,
    search: Callable[[], Hits | Answers] | None = None,
    draft: str = "",
) -> Spotlight:
    """A question clears the cluster, so a cluster was chosen later and comes first."""
    if cluster:
        return Spotlight(cluster.rows[passing[cluster.rows]])
    if search:
        hits = search()
        return Spotlight(hits.rows, hits=hits)
    if draft:
        matches = like_draft(analysis, draft, passing, lam)
        return Spotlight(np.array([match.row for match in matches], int), matches=matches)
    return Spotlight(np.flatnonzero(passing))
