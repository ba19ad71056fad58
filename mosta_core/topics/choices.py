"""The settings that a topic model offers, and a lens from those that were chosen."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Cluster
from mosta_core.topics.lens import Lens
from mosta_core.topics.models import CLUSTERINGS, REDUCTIONS, USUAL_TOPICS, Flsa, Lda
from mosta_core.topics.search import MOST_TRIED

Option = TypeVar("Option")
DIMENSIONS = (2, 5, 10, 20, 40)
MERGES = tuple(step / 20 for step in range(13))


def among(chosen: str | None, options: Iterable[Option], default: Option) -> Option:
    return next((option for option in options if str(option) == chosen), default)


def numbers(judgments: int) -> range:
    return range(2, max(3, min(MOST_TRIED, judgments)) + 1)


def lens(analysis: Analysis, cluster: Cluster | None, chosen: Mapping[str, str]) -> Lens:
    """A setting that is missing, or is not on offer, takes its default."""
    size = cluster.size if cluster else len(analysis.corpus)
    flsa = Flsa(
        among(chosen.get("reduction"), REDUCTIONS, Flsa.reduction),
        among(chosen.get("dimensions"), DIMENSIONS, Flsa.dimensions),
        among(chosen.get("clustering"), CLUSTERINGS, Flsa.clustering),
    )
    usual = min(USUAL_TOPICS, max(2, round(size**0.5)))
    return Lens(
        Lda() if chosen.get("model") == "lda" else flsa,
        among(chosen.get("topics"), numbers(size), usual),
        among(chosen.get("merge"), MERGES, 0.0),
        cluster,
    )
