"""Sparse counts with named columns: of words, phrases or provisions."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike
from scipy.sparse import csr_matrix, identity

AT_ONCE = 5_000_000


def grouping(groups: np.ndarray, size: int) -> csr_matrix:
    """The (size, rows) matrix that sums the rows of each group."""
    cells = (np.ones(len(groups), np.float32), (groups, np.arange(len(groups))))
    return csr_matrix(cells, shape=(size, len(groups)))


def tallied(codes: np.ndarray, bounds: np.ndarray, columns: int) -> csr_matrix:
    """Row i counts `codes[bounds[i] : bounds[i + 1]]`. Its cells are in no order."""
    cells = (np.ones(len(codes), np.float32), codes, bounds)
    # A product adds up the repeats without sorting them.
    return csr_matrix(cells, (len(bounds) - 1, columns)) @ identity(columns, np.float32, "csr")


def sums(groups: np.ndarray, matrix: Any) -> Any:
    """Add up the rows of each group, dense or sparse."""
    return grouping(groups, groups.max(initial=-1) + 1) @ matrix


def with_values(matrix: csr_matrix, values: np.ndarray) -> csr_matrix:
    """The same cells. SciPy's own functions of each cell would first sort them, which is slow."""
    return csr_matrix((values, matrix.indices.copy(), matrix.indptr.copy()), matrix.shape)


def roots(matrix: csr_matrix) -> csr_matrix:
    return with_values(matrix, np.sqrt(matrix.data))


def signs(matrix: csr_matrix) -> csr_matrix:
    return with_values(matrix, np.sign(matrix.data))


def row_lengths(matrix: csr_matrix) -> np.ndarray:
    squares = csr_matrix((np.square(matrix.data), matrix.indices, matrix.indptr), matrix.shape)
    return np.sqrt(squares @ np.ones(matrix.shape[1], np.float32))


def unit_rows(matrix: csr_matrix) -> csr_matrix:
    """As scikit-learn's `normalize`, which takes a second to import."""
    scales = 1 / np.maximum(row_lengths(matrix), 1e-9)
    return with_values(matrix, matrix.data * scales.repeat(np.diff(matrix.indptr)))


def _arrow(terms: Iterable[str]) -> pa.Array:
    return pa.chunked_array(pa.array(terms, pa.large_string())).combine_chunks()


def _coded(terms: Iterable[str]) -> tuple[np.ndarray, list[str]]:
    """Each term's place among the distinct ones, and those in sorted order."""
    coded = _arrow(terms).dictionary_encode()
    order = pc.sort_indices(coded.dictionary)
    places = np.argsort(order).astype(np.int32)
    return places[coded.indices], coded.dictionary.take(order).to_pylist()


class Packed(NamedTuple):
    """Counts that wait to be stacked. As Python objects, many batches' terms outweigh the cells."""

    matrix: csr_matrix
    terms: pa.Array


@dataclass(frozen=True, eq=False)
class Counts:
    """`matrix` is (documents, terms), float32."""

    matrix: csr_matrix
    terms: list[str]

    @classmethod
    def of_pairs(
        cls, rows: np.ndarray, terms: Iterable[str], documents: int, weights: ArrayLike = 1
    ) -> "Counts":
        """Count each (row, term) pair. Terms come out sorted."""
        codes, names = _coded(terms)
        cells = (np.full(len(codes), weights, np.float32), (rows, codes))
        return cls(csr_matrix(cells, shape=(documents, len(names))), names)

    @classmethod
    def of_lists(cls, documents: Sequence[Collection[str]], weights: ArrayLike = 1) -> "Counts":
        rows = np.repeat(np.arange(len(documents)), list(map(len, documents)))
        return cls.of_pairs(rows, list(chain.from_iterable(documents)), len(documents), weights)

    @classmethod
    def of_weights(cls, documents: Sequence[Mapping[str, float]]) -> "Counts":
        return cls.of_lists(documents, [weight for each in documents for weight in each.values()])

    @classmethod
    def stack(cls, parts: Sequence["Counts | Packed"]) -> "Counts":
        """The parts' documents one after another, over all their terms."""
        codes, terms = _coded(pa.concat_arrays([_arrow(part.terms) for part in parts]))
        columns = np.split(codes, np.cumsum([len(part.terms) for part in parts])[:-1])
        matrices = [part.matrix for part in parts]
        ends = np.cumsum([each.nnz for each in matrices])
        indices = np.empty(ends[-1], np.int32)
        for each, own, place in zip(matrices, columns, np.split(indices, ends[:-1]), strict=True):
            place[:] = own[each.indices]
        starts = np.concatenate([[0], *(np.diff(each.indptr) for each in matrices)]).cumsum()
        cells = (np.concatenate([each.data for each in matrices]), indices, starts)
        return cls(csr_matrix(cells, shape=(len(starts) - 1, len(terms))), terms)

    def packed(self) -> Packed:
        return Packed(self.matrix, _arrow(self.terms))

    @cached_property
    def index(self) -> pd.Index:
        return pd.Index(self.terms, dtype=object)

    @cached_property
    def columns(self) -> dict[str, int]:
        return {term: column for column, term in enumerate(self.terms)}

    @cached_property
    def frequencies(self) -> np.ndarray:
        """The number of documents that hold each term."""
        # All at once, NumPy would first copy the cells at twice their size.
        parts = np.array_split(self.matrix.indices, 1 + self.matrix.nnz // AT_ONCE)
        return np.sum([np.bincount(part, minlength=len(self.terms)) for part in parts], axis=0)

    def over(self, terms: Sequence[str] | pd.Index) -> csr_matrix:
        """The matrix with exactly these columns; other terms are left out."""
        wanted = terms if isinstance(terms, pd.Index) else pd.Index(terms, dtype=object)
        columns = wanted.get_indexer(self.index)
        known = np.flatnonzero(columns >= 0)
        cells = (np.ones(len(known), np.float32), (known, columns[known]))
        return self.matrix @ csr_matrix(cells, shape=(len(self.terms), len(wanted)))

    def expand(self, into: Callable[[str], Sequence[str]]) -> "Counts":
        """Count each term as the none, one or many terms that `into` gives for it."""
        return self.counted_as(list(map(into, self.terms)))

    def counted_as(self, others: Sequence[Sequence[str]]) -> "Counts":
        """The same, given the `others` of each term in order."""
        mapping = Counts.of_lists(others)
        return Counts(self.matrix @ mapping.matrix, mapping.terms)

    def keep(self, wanted: np.ndarray) -> "Counts":
        """Only the terms where the mask `wanted` is true."""
        columns = np.flatnonzero(wanted)
        return Counts(self.matrix[:, columns], [self.terms[column] for column in columns])

    def take(self, rows: np.ndarray | slice) -> "Counts":
        return Counts(self.matrix[rows], self.terms)

    def holders(self, term: str) -> np.ndarray:
        """The rows of the documents that hold a term."""
        if term not in self.index:
            return np.empty(0, int)
        return self.matrix[:, self.index.get_loc(term)].nonzero()[0]
