"""Every sentence of the Court's reasoning, with its words and the cases that it cites."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.sparse import csr_matrix

from mosta_core.analysis.blocks import block_table, map_with_speakers
from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.citations.batches import Batch, map_cited
from mosta_core.corpus.blocks import positions
from mosta_core.discourse.wording import tidy
from mosta_core.explore.cases import case_citations, citation_places
from mosta_core.formulas.kinds import with_kinds
from mosta_core.formulas.sentences import Sentence, reasoning
from mosta_core.formulas.terms import Terms, runs, terms_of_all
from mosta_core.storage.corpus import Chosen
from mosta_core.text.forms import ranges
from mosta_core.text.weighting import idf, tf_idf

STAGE = "Reading the Court’s reasoning"
TYPES = dict.fromkeys(("row", *Sentence._fields), "int32") | {
    "number": "str",
    "sure": "bool",
    "text": "str",
}


@dataclass(frozen=True, eq=False)
class SentenceIndex:
    """`sentences` has the fields of each Sentence, in the order of the texts, and these columns:

    row; procedural and particular (see `kinds`); and text, since a trace would otherwise read
    hundreds of judgments. The terms of sentence i are `words[bounds[i] : bounds[i + 1]]`, as
    positions in `vocabulary`. `uses` says how often each term stands there.
    """

    sentences: pd.DataFrame
    words: np.ndarray
    bounds: np.ndarray
    vocabulary: list[str]
    uses: np.ndarray

    @cached_property
    def index(self) -> pd.Index:
        return pd.Index(self.vocabulary, dtype=object)

    @cached_property
    def weights(self) -> np.ndarray:
        """How rare each term is."""
        return idf(np.minimum(self.uses, len(self.sentences)), len(self.sentences))

    def of_rows(self, rows: np.ndarray) -> np.ndarray:
        """The sentences of some judgments, given in ascending order."""
        owners = self.sentences["row"].to_numpy()
        first, stop = owners.searchsorted(np.array([rows, rows + 1], owners.dtype))
        return ranges(first, stop - first)

    def lines(self, sentences: ArrayLike) -> pd.DataFrame:
        """Those of `self.sentences`, in order. `iloc` would first join all the pieces of `text`."""
        wanted = np.zeros(len(self.sentences), bool)
        wanted[np.asarray(sentences, int)] = True
        return self.sentences[wanted]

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


def _joined(batches: list[tuple[pd.DataFrame, Terms]]) -> SentenceIndex:
    vocabulary = sorted({term for _, terms in batches for term in terms.vocabulary})
    position = {term: at for at, term in enumerate(vocabulary)}
    tables, words, sizes = [], [], [np.zeros(1, int)]
    uses = np.zeros(len(vocabulary), int)
    for table, terms in batches:
        tables.append(table)
        columns = np.array([position[term] for term in terms.vocabulary], np.int32)
        words.append(columns[terms.words])
        uses[columns] += np.bincount(terms.words, minlength=len(columns))
        sizes.append(np.diff(terms.bounds))
    sentences, bounds = pd.concat(tables, ignore_index=True), np.concatenate(sizes).cumsum()
    return SentenceIndex(sentences, np.concatenate(words), bounds, vocabulary, uses)


@derived("sentences", built_from=[block_table])
def sentence_index(analysis: Analysis) -> SentenceIndex:
    return _joined(map_with_speakers(partial(_read, language=analysis.language), analysis, STAGE))


def _part(whole: SentenceIndex, rows: np.ndarray) -> SentenceIndex:
    own = whole.of_rows(rows)
    words, bounds = runs(whole.words, whole.bounds, own)
    codes, held = pd.factorize(words)
    return _joined([(whole.lines(own), Terms(codes, bounds, whole.index[held].tolist()))])


def index_of_rows(analysis: Analysis, rows: np.ndarray) -> SentenceIndex:
    """Of some judgments, in ascending order. They are read only if not all have been."""
    if sentence_index.ready(analysis):
        return _part(sentence_index(analysis), rows)
    read = partial(_read, language=analysis.language)
    found = _joined(map_cited(read, Chosen(analysis.corpus.judgments, rows), None, STAGE))
    found.sentences["row"] = rows[found.sentences["row"]]
    return found


def cases_up_to(analysis: Analysis, sentences: pd.DataFrame, bound: str) -> pd.DataFrame:
    """The lines of `case_citations` from each `sentence`'s start up to its column `bound`."""
    limits = [positions(sentences["row"], sentences[name]) for name in ("start", bound)]
    first, stop = citation_places(analysis).searchsorted(limits)
    cited = case_citations(analysis)[["decision", "paragraphs"]].iloc[ranges(first, stop - first)]
    return cited.assign(sentence=sentences.index.repeat(stop - first))


def paragraphs_credited(analysis: Analysis, sentences: pd.DataFrame) -> csr_matrix:
    """(these sentences, paragraphs of any decision): those that each cites, and its own."""
    sentences = sentences[["row", "start", "stop", "number"]].reset_index(drop=True)
    cited = cases_up_to(analysis, sentences, "stop").explode("paragraphs").dropna()
    numbered = sentences[sentences["number"].str.fullmatch(r"[0-9]{1,9}")]
    columns, distinct = pd.factorize(
        np.r_[
            positions(cited["decision"], cited["paragraphs"]),
            positions(numbered["row"], numbered["number"].astype(int)),
        ]
    )
    cells = (np.ones(len(columns), np.float32), (np.r_[cited["sentence"], numbered.index], columns))
    return csr_matrix(cells, (len(sentences), len(distinct)))


def is_courts(analysis: Analysis, sentences: pd.DataFrame) -> np.ndarray:
    """Which may be quoted as the Court's. Speakers are told apart in English alone."""
    return sentences["sure"].to_numpy() | (analysis.language != "en")
