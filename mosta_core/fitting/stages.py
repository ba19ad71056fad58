"""The contracts between the pipeline and the stages that a method chooses.

A stage is a frozen dataclass of settings. Its `fit` returns a frozen dataclass of arrays and
plain values, and its return annotation is how a saved result is read back.
"""

from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.fitting.features import Documents, Features


class Views(NamedTuple):
    """(judgments, dimensions) vectors of what judgments say and of what they cite."""

    text: np.ndarray
    citations: np.ndarray


@dataclass(frozen=True, eq=False)
class Memberships:
    """`weights` is (judgments, clusters), in (0, 1] for members.

    `parents` holds the smallest cluster that contains each one, or -1. A method that follows
    an outline gives the `titles` of its headings, and for each line the short name of its area.
    """

    weights: csr_matrix
    parents: np.ndarray
    titles: list[str] = field(default_factory=list)
    areas: list[str] = field(default_factory=list)

    @classmethod
    def flat(cls, weights: np.ndarray | csr_matrix) -> "Memberships":
        return cls(csr_matrix(weights, dtype=np.float32), np.full(weights.shape[1], -1))

    def first(self, k: int) -> "Memberships":
        return Memberships(self.weights[:, :k], self.parents[:k], self.titles[:k], self.areas[:k])


class View(Protocol):
    @property
    def vectors(self) -> np.ndarray:
        """(judgments, dimensions). A row's length, 0 to 1, is how much the view knows of it."""

    def transform(self, documents: Documents) -> np.ndarray: ...


class Fusion(Protocol):
    @property
    def vectors(self) -> np.ndarray: ...

    def transform(self, views: Views) -> np.ndarray: ...

    def unsmoothed(self) -> np.ndarray:
        """Unit vectors that owe nothing to a judgment's neighbours, so a second subject shows."""


class Grouping(Protocol):
    def cut(self, k: int, fusion: Fusion) -> Memberships:
        """At most k clusters. A judgment may be in none."""


class ViewStage(Protocol):
    def fit(self, documents: Documents, seed: int) -> View: ...


class FusionStage(Protocol):
    def fit(self, views: Views, lam: float, seed: int) -> Fusion: ...


class GroupingStage(Protocol):
    def fit(self, fusion: Fusion, features: Features, lam: float, seed: int) -> Grouping:
        """Do whatever does not depend on k."""


@dataclass(frozen=True)
class Method:
    """A choice of stages, and the λ that suits them if every judgment cites provisions."""

    text: ViewStage
    citations: ViewStage
    fusion: FusionStage
    grouping: GroupingStage
    lam: float
