"""The kinds of thing that a query can ask for.

Each counts its occurrences in every judgment or passage, and finds them in one text.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.citations.table import counted, under
from mosta_core.corpus.blocks import Span
from mosta_core.explore.cases import case_citations
from mosta_core.explore.register.lookup import look_up
from mosta_core.explore.trees import split_node
from mosta_core.runtime.cache import cached
from mosta_core.search.index import WordIndex, index_of, word_index
from mosta_core.search.paragraphs import count_offsets, count_stretches
from mosta_core.search.words import Words, folded, words_of

# The positions of the first and last word of each occurrence, sorted by the first.
Stretches = tuple[np.ndarray, np.ndarray]


@lru_cache(16)
def _indexed(text: str, language: str) -> tuple[Words, WordIndex]:
    return words_of(text), index_of(text, language)


@cached
def _folded_lemmas(analysis: Analysis) -> pd.Series:
    return pd.Series(map(folded, analysis.features.words.terms), dtype="str")


def columns_of(analysis: Analysis, lemma: str) -> np.ndarray:
    """Those of the fit's words that are this folded lemma, with or without accents."""
    return np.flatnonzero(_folded_lemmas(analysis) == lemma)


class Wording:
    """A term that is found in the word index."""

    def stretches(self, index: WordIndex) -> Stretches:
        raise NotImplementedError

    def needs_index(self, analysis: Analysis) -> bool:
        """To be counted in whole judgments."""
        return True

    def in_judgments(self, analysis: Analysis) -> np.ndarray:
        index = word_index(analysis)
        return index.counts(self.stretches(index)[0])

    def in_passages(self, analysis: Analysis) -> np.ndarray:
        return count_stretches(analysis, *self.stretches(word_index(analysis)))

    def spans(self, analysis: Analysis, row: int) -> list[Span]:
        words, index = _indexed(analysis.corpus.judgments[row].text, analysis.language)
        firsts, lasts = np.searchsorted(words.positions, self.stretches(index))
        return list(zip(words.starts[firsts].tolist(), words.ends[lasts].tolist(), strict=True))


@dataclass(frozen=True)
class Word(Wording):
    """Any form of a word. The fit has counted all but stop words, which saves the index."""

    label: str
    lemma: str
    is_stop_word: bool = False

    def stretches(self, index: WordIndex) -> Stretches:
        found = index.word(folded(self.label), self.lemma)
        return found, found

    def needs_index(self, analysis: Analysis) -> bool:
        return self.is_stop_word or not len(columns_of(analysis, self.lemma))

    def in_judgments(self, analysis: Analysis) -> np.ndarray:
        if self.needs_index(analysis):
            return super().in_judgments(analysis)
        counts = analysis.features.words.matrix[:, columns_of(analysis, self.lemma)]
        return np.asarray(counts.sum(1)).ravel()


@dataclass(frozen=True)
class Phrase(Wording):
    """These very words and numbers, in this order, whatever the punctuation between them.

    `tokens` are folded, and a * in one stands for any letters.
    """

    label: str
    tokens: tuple[str, ...]

    def stretches(self, index: WordIndex) -> Stretches:
        found = index.phrase(self.tokens)
        return found, found + (len(self.tokens) - 1)


@dataclass(frozen=True)
class Either(Wording):
    """One side of a proximity that has alternatives."""

    parts: tuple["Text", ...]

    @property
    def label(self) -> str:
        return f"({' OR '.join(part.label for part in self.parts)})"

    def stretches(self, index: WordIndex) -> Stretches:
        firsts, lasts = np.concatenate([part.stretches(index) for part in self.parts], axis=1)
        order = np.argsort(firsts, kind="stable")
        return firsts[order], lasts[order]


@dataclass(frozen=True)
class Near(Wording):
    """Two terms at most `distance` words apart, in either order. Neighbours are one apart."""

    left: "Text"
    right: "Text"
    distance: int

    @property
    def label(self) -> str:
        return f"{self.left.label} /{self.distance} {self.right.label}"

    def stretches(self, index: WordIndex) -> Stretches:
        firsts, lasts = self.left.stretches(index)
        other_firsts, other_lasts = self.right.stretches(index)
        if not len(other_firsts):
            return other_firsts, other_lasts
        by_last = np.argsort(other_lasts, kind="stable")
        after = np.searchsorted(other_firsts, lasts, "right").clip(max=len(by_last) - 1)
        before = by_last[np.searchsorted(other_lasts[by_last], firsts) - 1]
        follows = (lasts < other_firsts[after]) & (other_firsts[after] <= lasts + self.distance)
        precedes = (other_lasts[before] < firsts) & (firsts <= other_lasts[before] + self.distance)
        starts = np.where(follows, firsts, other_firsts[before])[follows | precedes]
        ends = np.where(follows, other_lasts[after], lasts)[follows | precedes]
        order = np.argsort(starts, kind="stable")
        return starts[order], ends[order]


@cached
def _selected(analysis: Analysis, term: "_Cited") -> pd.DataFrame:
    return term.select(analysis)[["row", "start", "end"]]


class _Cited:
    def select(self, analysis: Analysis) -> pd.DataFrame:
        raise NotImplementedError

    def citations(self, analysis: Analysis) -> pd.DataFrame:
        return _selected(analysis, self)

    def in_judgments(self, analysis: Analysis) -> np.ndarray:
        return np.bincount(self.citations(analysis)["row"], minlength=len(analysis.corpus))

    def in_passages(self, analysis: Analysis) -> np.ndarray:
        rows, starts, _ = self.citations(analysis).to_numpy().T
        return count_offsets(analysis, rows, starts)

    def spans(self, analysis: Analysis, row: int) -> list[Span]:
        cited = self.citations(analysis).to_numpy()
        return [(start, end) for _, start, end in cited[cited[:, 0] == row].tolist()]


@dataclass(frozen=True)
class Provision(_Cited):
    """Any of these tree nodes, or anything below one."""

    nodes: tuple[str, ...]

    @property
    def label(self) -> str:
        return " or ".join(map(path_name, self.nodes))

    def select(self, analysis: Analysis) -> pd.DataFrame:
        table, wanted = analysis.citations, np.zeros(len(analysis.citations), bool)
        for node in self.nodes:
            path, detail = split_node(node)
            paths = table["canonical"]
            here = (paths == path) & (table["detail"] == detail) if detail else under(paths, [path])
            wanted |= here.to_numpy()
        return counted(table[wanted], "provision")


@dataclass(frozen=True)
class Case(_Cited):
    """A case number, ECLI or id: the decision itself, and the citations of it."""

    label: str

    def own_rows(self, analysis: Analysis) -> list[int]:
        return [each.index for each in look_up(analysis, self.label) if each.held]

    def select(self, analysis: Analysis) -> pd.DataFrame:
        cited, meant = case_citations(analysis), look_up(analysis, self.label)
        found = cited[cited["decision"].isin([each.index for each in meant])]
        return found.drop_duplicates(["row", "start"])


Text = Word | Phrase | Either | Near
Term = Text | Provision | Case
