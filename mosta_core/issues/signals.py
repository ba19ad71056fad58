"""What paragraphs are compared by: words, word pairs, noun phrases, provisions and cases."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix, vstack

from mosta_core.citations.substance import substantive
from mosta_core.citations.table import counted
from mosta_core.citations.trees import tree_nodes
from mosta_core.issues.wording import phrases_and_pairs, telling_words, without_authorities
from mosta_core.text.counts import Counts, row_lengths
from mosta_core.text.weighting import idf

PINPOINT = " §"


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
        texts = without_authorities(texts)
        phrases, pairs = phrases_and_pairs(texts, language)
        whole = counted(citations, "case")
        exact = pinpointed(whole)
        cases = [*whole["path"], *exact["term"]]
        return cls(
            telling_words(texts, language),
            pairs,
            phrases,
            substantive(tree_nodes(citations, len(texts))),
            Counts.of_pairs(np.r_[whole["row"], exact["row"]], cases, len(texts)),
        )

    @classmethod
    def stack(cls, parts: Sequence["Signals"]) -> "Signals":
        phrases = Counts.stack([part.phrases for part in parts])
        return cls(
            Counts.stack([part.words for part in parts]),
            vstack([part.pairs for part in parts], format="csr"),
            phrases.keep(phrases.frequencies > 1),
            Counts.stack([part.provisions for part in parts]),
            Counts.stack([part.cases for part in parts]),
        )

    @property
    def matrices(self) -> list[csr_matrix]:
        named = (self.phrases, self.provisions, self.cases)
        return [self.words.matrix, self.pairs, *(counts.matrix for counts in named)]

    def columns(self, words: Sequence[str], paths: Sequence[str]) -> np.ndarray:
        """Where words, provisions and cases stand when `matrices` are side by side, or -1."""
        firsts = np.cumsum([0, *(matrix.shape[1] for matrix in self.matrices)])

        def find(counts: Counts, first: int, terms: Sequence[str]) -> np.ndarray:
            found = counts.index.get_indexer(pd.Index(terms, dtype=object))
            return np.where(found < 0, -1, first + found)

        cited = find(self.provisions, firsts[3], paths), find(self.cases, firsts[4], paths)
        return np.r_[find(self.words, 0, words), np.maximum(*cited)]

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
    def _rarity(self) -> list[np.ndarray]:
        size = self.pairs.shape[0]
        return [idf(each.getnnz(0), size) for each in self.matrices]

    def _holding(self, matrices: Sequence[csr_matrix]) -> "Signals":
        words, pairs, phrases, provisions, cases = matrices
        return Signals(
            Counts(words, self.words.terms),
            pairs,
            Counts(phrases, self.phrases.terms),
            Counts(provisions, self.provisions.terms),
            Counts(cases, self.cases.terms),
        )

    def _weigh(self, matrices: Sequence[csr_matrix]) -> list[csr_matrix]:
        # A paragraph that says little, or cites only what all cite, must not match perfectly.
        slight = 2 * np.log(2 + self.pairs.shape[0], dtype="f4")
        weighed = [each.sqrt() for each in matrices]
        for each, rarity in zip(weighed, self._rarity, strict=True):
            each.data *= rarity[each.indices]
            each.data /= np.repeat(np.hypot(row_lengths(each), slight), np.diff(each.indptr))
        return weighed

    def weighed(self) -> "Signals":
        """Counts as TF-IDF vectors, of a length up to one."""
        return self._holding(self._weigh(self.matrices))

    def place(self, other: "Signals") -> list[csr_matrix]:
        """Other paragraphs' counts as TF-IDF vectors, comparable with `matrices`."""
        return self._weigh(
            [
                other.words.over(self.words.index),
                other.pairs,
                other.phrases.over(self.phrases.index),
                other.provisions.over(self.provisions.index),
                other.cases.over(self.cases.index),
            ]
        )
