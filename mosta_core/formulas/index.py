"""Every sentence of the Court's reasoning, with its words and its formula."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.corpus.blocks import positions
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.wording import tidy
from mosta_core.explore.cases import case_citations
from mosta_core.explore.register import register
from mosta_core.formulas.kinds import with_kinds
from mosta_core.formulas.sentences import Sentence, reasoning, terms
from mosta_core.runtime import progress
from mosta_core.runtime.cache import cached
from mosta_core.runtime.parallel import BATCH, map_batches
from mosta_core.text.counts import Counts
from mosta_core.text.weighting import idf, tf_idf

TYPES = dict.fromkeys(("row", *Sentence._fields), "int32") | {
    "number": "str",
    "sure": "bool",
    "text": "str",
}


@dataclass(frozen=True, eq=False)
class Formulas:
    """`sentences` has the fields of each Sentence, in the order of the texts, and these columns:

    row; procedural and particular (see `kinds`); formula, which is the position of its central
    sentence, or -1; and text, since a trace would otherwise read hundreds of judgments. The terms
    of sentence i are `words[bounds[i] : bounds[i + 1]]`, as positions in `vocabulary`.
    """

    sentences: pd.DataFrame
    words: np.ndarray
    bounds: np.ndarray
    vocabulary: list[str]

    @cached_property
    def index(self) -> pd.Index:
        return pd.Index(self.vocabulary, dtype=object)

    @cached_property
    def uses(self) -> np.ndarray:
        return np.bincount(self.words, minlength=len(self.vocabulary))

    @cached_property
    def weights(self) -> np.ndarray:
        """How rare each term is."""
        return idf(np.minimum(self.uses, len(self.sentences)), len(self.sentences))

    def terms_of(self, sentence: int) -> np.ndarray:
        return self.words[self.bounds[sentence] : self.bounds[sentence + 1]]

    def counts(self, sentences: np.ndarray) -> csr_matrix:
        """(these sentences, vocabulary)."""
        starts, sizes = self.bounds[sentences], np.diff(self.bounds)[sentences]
        bounds = np.concatenate([[0], np.cumsum(sizes)])
        words = self.words[np.repeat(starts - bounds[:-1], sizes) + np.arange(bounds[-1])]
        cells = (np.ones(len(words), np.float32), words, bounds)
        counts = csr_matrix(cells, shape=(len(sentences), len(self.vocabulary)))
        counts.sum_duplicates()
        return counts

    def vectors(self, sentences: np.ndarray) -> csr_matrix:
        return tf_idf(self.counts(sentences), self.weights)


class _Read(NamedTuple):
    sentences: pd.DataFrame
    words: np.ndarray
    vocabulary: np.ndarray
    sizes: list[int]


def _read(judgments: Sequence[Judgment], language: str) -> _Read:
    lines, said = [], []
    for row, judgment in enumerate(judgments):
        for sentence, words in reasoning(judgment):
            lines.append((row, *sentence, tidy(judgment.text[sentence.start : sentence.end])))
            said.append(words)
    sentences = with_kinds(pd.DataFrame(lines, columns=list(TYPES)).astype(TYPES), said)
    listed = terms(said, language)
    words, vocabulary = pd.factorize(np.array(list(chain.from_iterable(listed)), object))
    return _Read(sentences, words.astype(np.int32), vocabulary, list(map(len, listed)))


def _joined(batches: list[_Read]) -> Formulas:
    vocabulary = pd.Index(sorted({term for each in batches for term in each.vocabulary}), object)
    words = [
        vocabulary.get_indexer(pd.Index(each.vocabulary, object)).astype(np.int32)[each.words]
        for each in batches
    ]
    tables = [
        each.sentences.assign(row=each.sentences["row"] + at * BATCH)
        for at, each in enumerate(batches)
    ]
    bounds = np.cumsum([0, *chain.from_iterable(each.sizes for each in batches)])
    sentences = pd.concat(tables, ignore_index=True)
    return Formulas(sentences, np.concatenate(words), bounds, vocabulary.tolist())


def _citations_by_sentence(sentences: pd.DataFrame, cases: pd.DataFrame) -> pd.DataFrame:
    places = positions(cases["row"], cases["start"])
    at = np.searchsorted(positions(sentences["row"], sentences["start"]), places, "right") - 1
    stops = np.append(positions(sentences["row"], sentences["stop"]), -1)
    return cases.assign(sentence=at)[places < stops[at]]


def _paragraphs_credited(sentences: pd.DataFrame, cases: pd.DataFrame) -> csr_matrix:
    cited = _citations_by_sentence(sentences, cases).explode("paragraphs")
    cited = cited.dropna(subset="paragraphs")
    numbered = sentences[sentences["number"] != ""]
    names = [
        cited["decision"].astype(str) + " " + cited["paragraphs"].astype(str),
        numbered["row"].astype(str) + " " + numbered["number"],
    ]
    owners = np.concatenate([cited["sentence"], numbered.index])
    return Counts.of_pairs(owners, pd.concat(names), len(sentences)).matrix


@derived("formulas-2", built_from=[register])
def formulas(analysis: Analysis) -> Formulas:
    from mosta_core.formulas.grouping import group

    read = partial(_read, language=analysis.features.language)
    found = _joined(map_batches(read, analysis.corpus.judgments, "Reading the Court’s reasoning"))
    progress.report("Finding the sentences that recur")
    sentences = found.sentences
    sentences["formula"] = group(
        found.words,
        found.bounds,
        found.vectors(np.arange(len(sentences))),
        _paragraphs_credited(sentences, case_citations(analysis)),
        # A copy of a judgment repeats nothing.
        analysis.originals[sentences["row"]],
        ~sentences["procedural"].to_numpy(),
    )
    return found


@cached
def credits(analysis: Analysis) -> pd.DataFrame:
    """The lines of `case_citations` that stand in a sentence, with that `sentence`."""
    return _citations_by_sentence(formulas(analysis).sentences, case_citations(analysis))


def is_courts(analysis: Analysis, sentences: pd.DataFrame) -> np.ndarray:
    """Which may be quoted as the Court's. Speakers are told apart in English alone."""
    return sentences["sure"].to_numpy() | (analysis.features.language != "en")
