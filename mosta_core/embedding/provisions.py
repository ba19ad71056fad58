"""The multiscale citation view: the nodes of the citation tree."""

from dataclasses import dataclass

import numpy as np

from mosta_core.citations.substance import substantive
from mosta_core.embedding.lsa import Reduction, reduce
from mosta_core.features import Documents


@dataclass(frozen=True, eq=False)
class ProvisionsView:
    vectors: np.ndarray
    nodes: Reduction

    def transform(self, documents: Documents) -> np.ndarray:
        return self.nodes.apply(documents.features.nodes)


@dataclass(frozen=True)
class Provisions:
    dimensions: int = 150

    def fit(self, documents: Documents, seed: int) -> ProvisionsView:
        nodes = reduce(substantive(documents.features.nodes), self.dimensions, seed)
        return ProvisionsView(nodes.apply(documents.features.nodes), nodes)
