"""What paragraphs are compared by: words, word pairs, noun phrases, provisions and cases."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix, vstack

from mosta_core.citations.substance import substantive
from mosta_core.citations.table import counted
from mosta_core.citations.trees import tree_nodes
from mosta_core.issues.wording import read_wording, without_authorities
from mosta_core.runtime import memory
from mosta_core.text.counts import Counts, row_lengths
from mosta_core.text.weighting import idf

PINPOINT = " §"
Value = TypeVar("Value")
Result = TypeVar("Result")


class BySignal(NamedTuple, Generic[Value]):
    """One value for each signal, such as a weight or a matrix."""

    words: Value
    pairs: Value
    phrases: Value
    provisions: Value
    cases: Value

    def map(self, change: Callable[[Value], Result]) -> "BySignal[Result]":
        return BySignal(*(change(value) for value in self))


Vectors = BySignal[csr_matrix]


def pinpointed(cited: pd.DataFrame, case: str = "path") -> pd.DataFrame:
    """A line for each paragraph cited of a case, with its `number` and its `term` in `cases`."""
    lines = cited.explode("paragraphs").dropna(subset="paragraphs")
    numbers = lines["paragraphs"].astype(int).astype("str")
    return lines.assign(number=numbers, term=lines[case].astype("str") + PINPOINT + numbers)


@dataclass(frozen=True, eq=False)
class Signals:
    """One row a paragraph. `cases` holds "C-131/12", and "C-131/12 §80" for its paragraph."""

    words: Counts
    pairs: csr_matrix
    phrases: Counts
    provisions: Counts
    cases: Counts

    @classmethod
    def read(cls, texts: Sequence[str], citations: pd.DataFrame, language: str) -> "Signals":
        """The `row` of each citation is the position of its paragraph in `texts`."""
        wording = read_wording(without_authorities(texts), language)
        whole = counted(citations, "case")
        exact = pinpointed(whole)
        cases = [*whole["path"], *exact["term"]]
        return cls(
            words=wording.words,
            pairs=wording.pairs,
            phrases=wording.phrases,
            provisions=substantive(tree_nodes(citations, len(texts))),
            cases=Counts.of_pairs(np.r_[whole["row"], exact["row"]], cases, len(texts)),
        )

    def packed(self) -> BySignal[Any]:
        """For `stack`."""
        named = (self.words, self.phrases, self.provisions, self.cases)
        words, phrases, provisions, cases = map(Counts.packed, named)
        return BySignal(words, self.pairs, phrases, provisions, cases)

    @classmethod
    def stack(cls, parts: list[BySignal[Any]]) -> "Signals":
        """`parts` is emptied, and each signal's are freed as soon as they are joined."""
        waiting = BySignal(*zip(*parts, strict=True))._asdict()
        parts.clear()

        def joined(name: str, join: Callable[[Any], Result]) -> Result:
            memory.trim()
            return join(waiting.pop(name))

        phrases = joined("phrases", Counts.stack)
        phrases = phrases.keep(phrases.frequencies > 1)
        return cls(
            joined("words", Counts.stack),
            joined("pairs", partial(vstack, format="csr")),
            phrases,
            joined("provisions", Counts.stack),
            joined("cases", Counts.stack),
        )

    @property
    def matrices(self) -> Vectors:
        return BySignal(
            words=self.words.matrix,
            pairs=self.pairs,
            phrases=self.phrases.matrix,
            provisions=self.provisions.matrix,
            cases=self.cases.matrix,
        )

    def columns(self, words: Sequence[str], paths: Sequence[str]) -> np.ndarray:
        """Where words, provisions and cases stand when `matrices` are side by side, or -1."""
        widths = np.array([matrix.shape[1] for matrix in self.matrices])
        first = BySignal(*(widths.cumsum() - widths))

        def find(counts: Counts, offset: int, terms: Sequence[str]) -> np.ndarray:
            found = counts.index.get_indexer(pd.Index(terms, dtype=object))
            return np.where(found < 0, -1, offset + found)

        provisions = find(self.provisions, first.provisions, paths)
        cases = find(self.cases, first.cases, paths)
        return np.r_[find(self.words, first.words, words), np.maximum(provisions, cases)]

    @cached_property
    def pinpoints(self) -> np.ndarray:
        """Which terms of `cases` are a paragraph of a case."""
        return np.array([PINPOINT in term for term in self.cases.terms], bool)

    @cached_property
    def _case_of_term(self) -> np.ndarray:
        return pd.factorize(np.array([t.partition(PINPOINT)[0] for t in self.cases.terms]))[0]

    def hide_cases(self, cited: csr_matrix, terms: np.ndarray) -> csr_matrix:
        """Rows over the terms of `cases`, each without any trace of the case of one term.

        A ranker that is taught by a shared citation must not be shown it.
        """
        case, hidden = self._case_of_term, cited.copy()
        hidden.data[case[cited.indices] == np.repeat(case[terms], np.diff(cited.indptr))] = 0
        hidden.eliminate_zeros()
        return hidden

    @cached_property
    def _idf(self) -> BySignal[np.ndarray]:
        return self.matrices.map(lambda matrix: idf(matrix.getnnz(0), matrix.shape[0]))

    def _weigh(self, counts: Vectors) -> None:
        # A paragraph that says little, or cites only what all cite, must not match perfectly.
        slight = 2 * np.log(2 + self.pairs.shape[0], dtype="f4")
        for matrix, weights in zip(counts, self._idf, strict=True):
            np.sqrt(matrix.data, out=matrix.data)
            matrix.data *= weights[matrix.indices]
            matrix.data /= np.repeat(np.hypot(row_lengths(matrix), slight), np.diff(matrix.indptr))

    def weigh(self) -> None:
        """Turn the counts into TF-IDF vectors of a length up to one, in place to save memory."""
        self._weigh(self.matrices)

    def place(self, other: "Signals") -> Vectors:
        """Other paragraphs' counts as TF-IDF vectors, comparable with `matrices`."""
        placed = BySignal(
            words=other.words.over(self.words.index),
            pairs=other.pairs.copy(),
            phrases=other.phrases.over(self.phrases.index),
            provisions=other.provisions.over(self.provisions.index),
            cases=other.cases.over(self.cases.index),
        )
        self._weigh(placed)
        return placed
