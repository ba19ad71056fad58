"""Every sentence of the Court's reasoning, with its words and its formula."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.analysis.blocks import block_table, map_with_speakers
from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.citations.batches import Batch
from mosta_core.corpus.blocks import positions
from mosta_core.discourse.wording import tidy
from mosta_core.explore.cases import case_citations
from mosta_core.explore.register import register
from mosta_core.formulas.kinds import with_kinds
from mosta_core.formulas.sentences import Sentence, reasoning
from mosta_core.formulas.terms import Terms, runs, terms_of_all
from mosta_core.runtime import progress
from mosta_core.runtime.cache import cached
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

    def counts(self, sentences: np.ndarray) -> csr_matrix:
        """(these sentences, vocabulary)."""
        words, bounds = runs(self.words, self.bounds, sentences)
        cells = (np.ones(len(words), np.float32), words, bounds)
        counts = csr_matrix(cells, shape=(len(sentences), len(self.vocabulary)))
        counts.sum_duplicates()
        return counts

    def vectors(self, sentences: np.ndarray) -> csr_matrix:
        return tf_idf(self.counts(sentences), self.weights)

    def cosines(self, sentence: int, others: np.ndarray) -> np.ndarray:
        return self.vectors(others) @ self.vectors(np.array([sentence])).toarray().ravel()


def _read(batch: Batch, language: str) -> tuple[pd.DataFrame, Terms]:
    lines, said = [], []
    for row, judgment in enumerate(batch.judgments, batch.first):
        for sentence, words in reasoning(judgment):
            lines.append((row, *sentence, tidy(judgment.text[sentence.start : sentence.end])))
            said.append(words)
    sentences = pd.DataFrame(lines, columns=list(TYPES)).astype(TYPES)
    return with_kinds(sentences, said), terms_of_all(said, language)


def _joined(batches: list[tuple[pd.DataFrame, Terms]]) -> Formulas:
    vocabulary = sorted({term for _, terms in batches for term in terms.vocabulary})
    position = {term: at for at, term in enumerate(vocabulary)}
    tables, words, sizes = [], [], [np.zeros(1, int)]
    for table, terms in batches:
        tables.append(table)
        words.append(np.array([position[term] for term in terms.vocabulary], np.int32)[terms.words])
        sizes.append(np.diff(terms.bounds))
    sentences = pd.concat(tables, ignore_index=True)
    return Formulas(sentences, np.concatenate(words), np.concatenate(sizes).cumsum(), vocabulary)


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


@derived("formulas-2", built_from=[block_table, register])
def formulas(analysis: Analysis) -> Formulas:
    from mosta_core.formulas.grouping import group

    read = partial(_read, language=analysis.features.language)
    found = _joined(map_with_speakers(read, analysis, "Reading the Court’s reasoning"))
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
