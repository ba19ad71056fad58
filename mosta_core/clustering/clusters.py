"""Named clusters: the one result that pages know, whichever method made it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csc_matrix, csr_matrix

from mosta_core.fitting.stages import Memberships


def shared_rows(rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """In the order of `rows`. `np.intersect1d` would first sort both, which takes far longer."""
    return rows[np.isin(rows, others, kind="table")]


def other_rows(rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Those of `rows` that are not shared."""
    return rows[np.isin(rows, others, invert=True, kind="table")]


@dataclass(frozen=True, eq=False)
class Cluster:
    """`rows` are its judgments in ascending order, each with a weight in (0, 1].

    `parent` is the id of the smallest cluster that holds this one. `heading` is its name in the
    outline, if it comes from one.
    """

    id: str
    name: str
    rows: np.ndarray
    weights: np.ndarray
    parent: str | None = None
    heading: str = ""

    @property
    def size(self) -> int:
        return len(self.rows)


@dataclass(frozen=True, eq=False)
class Clusters:
    """The clusters of `judgments` judgments at one k and λ."""

    items: tuple[Cluster, ...]
    judgments: int
    k: int
    lam: float

    @classmethod
    def of(cls, found: Memberships, names: Sequence[str], k: int, lam: float) -> "Clusters":
        columns = found.weights.tocsc()
        rows, weights = (
            np.split(each, columns.indptr[1:-1]) for each in (columns.indices, columns.data)
        )
        parents = [str(above + 1) if above >= 0 else None for above in found.parents]
        headings = found.titles or [""] * len(parents)
        items = (
            Cluster(str(at + 1), names[at], rows[at], weights[at], parents[at], headings[at])
            for at in range(len(parents))
            if len(rows[at])
        )
        return cls(tuple(items), columns.shape[0], k, lam)

    def __iter__(self) -> Iterator[Cluster]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def get(self, id_: str | None) -> Cluster | None:
        return next((cluster for cluster in self if cluster.id == id_), None)

    @cached_property
    def weights(self) -> csr_matrix:
        """(judgments, clusters), with columns in the order of `items`."""
        starts = np.cumsum([0, *(cluster.size for cluster in self)])
        cells = np.concatenate([c.weights for c in self]), np.concatenate([c.rows for c in self])
        return csc_matrix((*cells, starts), shape=(self.judgments, len(self))).tocsr()

    def holding(self, row: int) -> list[tuple[Cluster, float]]:
        """A judgment's clusters with its weight in each, the strongest first."""
        cells = self.weights[row]
        order = np.argsort(-cells.data, kind="stable")
        return [(self.items[cells.indices[at]], float(cells.data[at])) for at in order]

    def children(self, id_: str | None) -> list[Cluster]:
        """The clusters directly inside one, or the broadest ones for None; the largest first."""
        return sorted((c for c in self if c.parent == id_), key=lambda cluster: -cluster.size)
