"""The guided map at other values of λ, saved so that a large collection waits for each once."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.analysis.pipeline import EVERY
from mosta_core.fitting.stages import Memberships
from mosta_core.runtime.cache import Step


@dataclass(frozen=True, eq=False)
class SavedMap:
    """`memberships` are those of every cluster."""

    memberships: Memberships
    layout: np.ndarray


def _steps(analysis: Analysis, lam: float) -> tuple[Step[Any], Step[Any]]:
    pipeline = analysis.pipeline
    return pipeline.memberships(EVERY, lam), pipeline.layout(lam, analysis.settings.lam)


@derived("map")
def saved_map(analysis: Analysis, lam: float) -> SavedMap:
    return SavedMap(*map(analysis.cache.get, _steps(analysis, lam)))


def keep_map(analysis: Analysis, lam: float) -> None:
    """From now on the analysis has its clusters and points at this λ at hand, for any k."""
    found, (memberships, layout) = saved_map(analysis, lam), _steps(analysis, lam)
    analysis.cache.pin(memberships, lambda: found.memberships)
    analysis.cache.pin(layout, lambda: found.layout)
