"""The views side by side, with nothing learnt: the paper's competitor to its autoencoder."""

from dataclasses import dataclass

import numpy as np

from mosta_core.embedding.neighbours import unit
from mosta_core.fitting.stages import Views


@dataclass(frozen=True, eq=False)
class Joined:
    vectors: np.ndarray
    lam: float

    def unsmoothed(self) -> np.ndarray:
        return unit(self.vectors)

    def transform(self, views: Views) -> np.ndarray:
        weighted = zip((self.lam, 1 - self.lam), views, strict=True)
        return np.hstack([weight * unit(view) for weight, view in weighted if weight])


@dataclass(frozen=True)
class Joining:
    """The text is multiplied by λ and the citations by 1 − λ, so λ = 0.5 is plain joining."""

    def fit(self, views: Views, lam: float, seed: int) -> Joined:
        return Joined(Joined(np.empty(0), lam).transform(views), lam)
