"""The kinds of thing that a query can ask for.

Each counts its occurrences in every judgment or passage, and finds them in one text.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.citations.table import counted, under
from mosta_core.corpus.blocks import Span
from mosta_core.explore.cases import case_citations, case_rows
from mosta_core.explore.quoting import DOCUMENTS
from mosta_core.explore.trees import split_node
from mosta_core.runtime.cache import cached
from mosta_core.search.index import phrase_index
from mosta_core.text.tokens import WORD, lemmas

_lemmas = lru_cache(50_000)(lemmas)


def _tally(analysis: Analysis, holders: np.ndarray) -> np.ndarray:
    return np.bincount(holders, minlength=len(phrase_index(analysis).passages))


def _whole_words(pattern: str, text: str) -> list[Span]:
    found = re.finditer(rf"(?:{pattern})(?![^\W_])", text, re.IGNORECASE)
    return [each.span() for each in found if not text[each.start() - 1 : each.start()].isalnum()]


@dataclass(frozen=True)
class Word:
    """Any form of a word."""

    label: str
    lemma: str

    def in_judgments(self, analysis: Analysis) -> np.ndarray:
        words = analysis.features.words
        if self.lemma not in words.index:
            return np.zeros(len(analysis.corpus))
        return words.matrix[:, words.index.get_loc(self.lemma)].toarray().ravel()

    def in_passages(self, analysis: Analysis) -> np.ndarray:
        return _tally(analysis, phrase_index(analysis).word(self.lemma))

    def spans(self, analysis: Analysis, row: int) -> list[Span]:
        text, language = analysis.corpus.judgments[row].text, analysis.features.language
        spelt = set(WORD.findall(" ".join(set(text.lower().split()))))
        forms = [word for word in spelt if _lemmas(word, language) == [self.lemma]]
        return _whole_words("|".join(sorted(forms)), text) if forms else []


@dataclass(frozen=True)
class Phrase:
    """These very words and numbers, in this order, whatever the punctuation between them."""

    label: str
    tokens: tuple[str, ...]

    def in_judgments(self, analysis: Analysis) -> np.ndarray:
        index = phrase_index(analysis)
        rows = index.passages["row"].to_numpy()[index.phrase(self.tokens)]
        return np.bincount(rows, minlength=len(analysis.corpus))

    def in_passages(self, analysis: Analysis) -> np.ndarray:
        return _tally(analysis, phrase_index(analysis).phrase(self.tokens))

    def spans(self, analysis: Analysis, row: int) -> list[Span]:
        return _whole_words(r"[\W_]+".join(self.tokens), analysis.corpus.judgments[row].text)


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
        return _tally(analysis, phrase_index(analysis).at(rows, starts))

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

    @property
    def _ecli(self) -> str:
        return f"ECLI:{self.label.removeprefix('ECLI:')}"

    def own_rows(self, analysis: Analysis) -> list[int]:
        table = analysis.corpus.table
        named = (table["id"] == self.label) | table["ecli"].isin([self.label, self._ecli])
        numbered = (case_rows(analysis, kind).get(self.label) for kind in DOCUMENTS.values())
        return [*np.flatnonzero(named), *(row for row in numbered if row is not None)]

    def select(self, analysis: Analysis) -> pd.DataFrame:
        table, resolved = analysis.citations, case_citations(analysis)
        spelt = table[(table["path"] == self.label) | (table["ecli"] == self._ecli)]
        meant = resolved[resolved["cited"].isin(self.own_rows(analysis))]
        found = pd.concat(
            [each[["row", "start", "end"]] for each in (counted(spelt, "case"), meant)]
        )
        return found.drop_duplicates(["row", "start"])


Term = Word | Phrase | Provision | Case
