"""The multiscale fusion: join the views by λ, and average each judgment with its neighbours."""

from dataclasses import dataclass

import numpy as np

from mosta_core.embedding.neighbours import nearest, unit
from mosta_core.stages import Views


def join(views: Views, lam: float) -> np.ndarray:
    """The cosine of two joined vectors is λ times the text's plus 1 − λ times the citations'."""
    return unit(np.hstack([lam**0.5 * views.text, (1 - lam) ** 0.5 * views.citations]))


@dataclass(frozen=True, eq=False)
class Smoothed:
    vectors: np.ndarray
    joined: np.ndarray
    lam: float
    neighbours: int

    def transform(self, views: Views) -> np.ndarray:
        joined = join(views, self.lam)
        near = nearest(self.joined, self.neighbours, joined)
        return unit(joined + near.averaging(len(self.joined)) @ self.joined)


@dataclass(frozen=True)
class Smoothing:
    neighbours: int = 15

    def fit(self, views: Views, lam: float, seed: int) -> Smoothed:
        state = join(views, lam), lam, self.neighbours
        return Smoothed(Smoothed(np.empty(0), *state).transform(views), *state)
