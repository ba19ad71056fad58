"""The paper's citation view: node2vec on the graph of tree similarities."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.citations.similarity import tree_similarity
from mosta_core.citations.substance import substantive
from mosta_core.embedding.neighbours import Neighbours, strongest, unit
from mosta_core.embedding.walks import random_walks
from mosta_core.fitting.features import Documents
from mosta_core.runtime import optional
from mosta_core.runtime.numba_lock import NUMBA
from mosta_core.text.counts import Counts


def _similar(trees: csr_matrix, known: csr_matrix, count: int, itself: bool) -> Neighbours:
    shape = (trees.shape[0], known.shape[0])
    return strongest(lambda part: tree_similarity(trees[part], known), shape, count, itself)


@dataclass(frozen=True, eq=False)
class GraphView:
    vectors: np.ndarray
    trees: Counts

    def transform(self, documents: Documents) -> np.ndarray:
        """node2vec cannot take a new node, so it gets the mean of those with similar trees."""
        trees = documents.features.nodes.over(self.trees.index)
        similar = _similar(trees, self.trees.matrix, 10, itself=True)
        return unit(similar.graph(len(self.vectors), similar.scores) @ self.vectors)


@dataclass(frozen=True)
class Node2Vec:
    """Each judgment keeps its `edges` strongest edges."""

    dimensions: int = 256
    walks: int = 10
    walk_length: int = 80
    window: int = 3
    edges: int = 200

    def fit(self, documents: Documents, seed: int) -> GraphView:
        optional.require("gensim")
        from gensim import models

        trees = substantive(documents.features.nodes)
        size = trees.matrix.shape[0]
        similar = _similar(trees.matrix, trees.matrix, self.edges, itself=False)
        graph = similar.graph(size, similar.scores)
        graph = graph.maximum(graph.T)
        graph.eliminate_zeros()
        vectors = np.zeros((size, self.dimensions), np.float32)
        if len(joined := np.flatnonzero(graph.getnnz(1))):
            with NUMBA:
                walks = random_walks(graph[joined][:, joined], self.walks, self.walk_length, seed)
            model = models.Word2Vec(
                walks,
                vector_size=self.dimensions,
                window=self.window,
                sg=1,
                min_count=1,
                sample=0,
                epochs=1,
                workers=1,
                seed=seed,
            )
            vectors[joined] = unit(model.wv[[str(node) for node in range(len(joined))]])
        return GraphView(vectors, trees)
