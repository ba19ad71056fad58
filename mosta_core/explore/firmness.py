"""How stable the clusters of an analysis are. It takes three refits, so it is saved."""

from functools import cache

import numpy as np

from mosta_core.analysis import Analysis
from mosta_core.clustering.stability import stability
from mosta_core.curation import as_found
from mosta_core.derived import Derived


@cache
def firmness(k: int, lam: float) -> Derived[np.ndarray]:
    """The `stability` of each cluster as the method finds it."""

    def compute(analysis: Analysis) -> np.ndarray:
        return stability(analysis.pipeline, as_found(analysis.clusters(k, lam)).weights, k, lam)

    return Derived(f"stability-{k}-{lam}", compute)
