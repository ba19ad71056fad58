"""The map at other values of λ, saved so that a large collection need not wait for it again."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.fitting.stages import Memberships


@dataclass(frozen=True, eq=False)
class SavedMap:
    """The results of `Analysis.map_steps`."""

    memberships: Memberships
    names: list[str]
    layout: np.ndarray


@derived("map")
def saved_map(analysis: Analysis, lam: float) -> SavedMap:
    steps = analysis.map_steps(lam)
    return SavedMap(**{name: analysis.cache.get(step) for name, step in steps.items()})


def keep_map(analysis: Analysis, lam: float) -> None:
    """From now on the analysis has the map at this λ at hand."""
    found = saved_map(analysis, lam)
    for name, step in analysis.map_steps(lam).items():
        analysis.cache.pin(step, partial(getattr, found, name))
