"""The multiscale citation view: the nodes of the citation tree."""

from dataclasses import dataclass

import numpy as np

from mosta_core.citations.paths import act_of
from mosta_core.citations.substance import TREATIES
from mosta_core.embedding.lsa import Reduction, reduce
from mosta_core.fitting.features import Documents


def _depth(path: str) -> int:
    # A treaty covers every subject, so each of its articles stands where an act does.
    return path.count("/") - (act_of(path) in TREATIES)


@dataclass(frozen=True, eq=False)
class ProvisionsView:
    vectors: np.ndarray
    nodes: Reduction

    def transform(self, documents: Documents) -> np.ndarray:
        return self.nodes.apply(documents.features.nodes)


@dataclass(frozen=True)
class Provisions:
    """An article counts `per_level` as much as its act, and so on down."""

    dimensions: int = 150
    per_level: float = 0.5

    def fit(self, documents: Documents, seed: int) -> ProvisionsView:
        cited = documents.features.provisions
        emphasis = np.array([self.per_level ** _depth(path) for path in cited.terms], np.float32)
        nodes = reduce(cited, self.dimensions, seed, emphasis)
        return ProvisionsView(nodes.apply(documents.features.nodes), nodes)
