"""How stable the clusters of an analysis are. It takes three refits, so it is saved."""

import numpy as np

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.analysis.stability import stability
from mosta_core.curation import as_found


@derived("stability")
def cluster_stability(analysis: Analysis, k: int, lam: float) -> np.ndarray:
    """The `stability` of each cluster as the method finds it."""
    return stability(analysis.pipeline, as_found(analysis.clusters(k, lam)).weights, k, lam)
