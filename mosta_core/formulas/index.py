"""Every sentence of the Court's reasoning, with its words and its formula."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.analysis.blocks import block_table, map_with_speakers
from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.citations.batches import Batch, map_cited
from mosta_core.corpus.blocks import positions
from mosta_core.discourse.wording import tidy
from mosta_core.explore.cases import case_citations
from mosta_core.explore.register import register
from mosta_core.formulas.kinds import with_kinds
from mosta_core.formulas.sentences import Sentence, reasoning
from mosta_core.formulas.terms import Terms, runs, terms_of_all
from mosta_core.runtime import progress
from mosta_core.runtime.cache import cached
from mosta_core.storage.corpus import Chosen
from mosta_core.text.counts import Counts
from mosta_core.text.weighting import idf, tf_idf

# The rows that are read, as the bytes of an array so that they can be a key. None is all.
Scope = bytes | None
LARGEST_WHOLE = 10_000
OTHERS = 400
STAGE = "Reading the Court’s reasoning"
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


def _grouped(analysis: Analysis, found: Formulas) -> Formulas:
    from mosta_core.formulas.grouping import group

    progress.report("Finding the sentences that recur")
    sentences, cases = found.sentences, case_citations(analysis)
    sentences["formula"] = group(
        found.words,
        found.bounds,
        found.vectors(np.arange(len(sentences))),
        _paragraphs_credited(sentences, cases[cases["row"].isin(sentences["row"].unique())]),
        # A copy of a judgment repeats nothing.
        analysis.originals[sentences["row"]],
        ~sentences["procedural"].to_numpy(),
    )
    return found


@derived("formulas-2", built_from=[block_table, register])
def formulas(analysis: Analysis) -> Formulas:
    read = partial(_read, language=analysis.language)
    return _grouped(analysis, _joined(map_with_speakers(read, analysis, STAGE)))


def scope_of(analysis: Analysis, rows: np.ndarray, others: int = OTHERS) -> Scope:
    """What is read to learn the formulas of some judgments: in a small collection, everything.

    In a large one it is they, and an even sample of `others` that shows what any judgment says.
    """
    size = len(analysis.corpus)
    if size <= LARGEST_WHOLE or len(rows) > LARGEST_WHOLE:
        return None
    return np.union1d(rows, np.linspace(0, size - 1, others)).astype(np.int32).tobytes()


@cached
def _of_some(analysis: Analysis, scope: bytes) -> Formulas:
    rows, read = np.frombuffer(scope, np.int32), partial(_read, language=analysis.language)
    found = _joined(map_cited(read, Chosen(analysis.corpus.judgments, rows), None, STAGE))
    found.sentences["row"] = rows[found.sentences["row"]]
    return _grouped(analysis, found)


def formulas_in(analysis: Analysis, scope: Scope) -> Formulas:
    return formulas(analysis) if scope is None else _of_some(analysis, scope)


@cached
def credits(analysis: Analysis, scope: Scope) -> pd.DataFrame:
    """The lines of `case_citations` that stand in a sentence, with that `sentence`."""
    return _citations_by_sentence(formulas_in(analysis, scope).sentences, case_citations(analysis))


def is_courts(analysis: Analysis, sentences: pd.DataFrame) -> np.ndarray:
    """Which may be quoted as the Court's. Speakers are told apart in English alone."""
    return sentences["sure"].to_numpy() | (analysis.language != "en")
