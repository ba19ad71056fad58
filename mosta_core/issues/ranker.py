"""A linear ranker: how much each kind of similarity counts, learned from ordered examples."""

from collections.abc import Iterable

import numpy as np
from scipy.optimize import minimize

# The usual weights count as much as this many queries, so a few examples cannot upset them.
TRUST = 30
# A better candidate should lead by this much, on a scale where the weights sum to one.
MARGIN = 0.1


def learn(examples: Iterable[tuple[np.ndarray, np.ndarray]], usual: np.ndarray) -> np.ndarray:
    """Weights that sum to one: a ranking SVM, kept non-negative and drawn towards `usual`.

    An example is one query's (candidates, features) similarities and which candidates are right.
    """
    leads = [
        (features[right, None] - features[~right]).reshape(-1, len(usual))
        for features, right in examples
        if right.any() and not right.all()
    ]
    if not leads:
        return usual
    lead = np.concatenate(leads) / MARGIN
    share = np.concatenate([np.full(len(each), 1 / len(each)) for each in leads])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        short, drift = np.maximum(1 - lead @ weights, 0), weights - usual
        value = share @ short**2 + TRUST * drift @ drift
        return value, 2 * (TRUST * drift - (share * short) @ lead)

    weights = minimize(loss, usual, jac=True, bounds=[(0, None)] * len(usual)).x
    return weights / weights.sum() if weights.any() else usual
