"""The words around each reference, and their vector of LDA topics."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import starmap
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix, vstack

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.citations.batches import Batch, map_cited
from mosta_core.citations.table import citation_table, of_some_rows, under
from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError
from mosta_core.linking.spellings import pins
from mosta_core.runtime import memory, progress
from mosta_core.runtime.cache import cached
from mosta_core.storage.corpus import Chosen
from mosta_core.text.counts import Counts, Packed, sums
from mosta_core.text.tokens import count_words
from mosta_core.text.weighting import idf, tf_idf
from mosta_core.topics import lda
from mosta_core.topics.models import sample_rows
from mosta_core.topics.terms import informative

# Characters on either side of a reference.
REACH = 200
TOPICS = 30
# One context is too short to learn topics from: LDA finds turns of phrase in it, not subjects.
# So it is trained on pools of a text's consecutive contexts.
POOL = 25
SAMPLE = 2000
PASSES = 5
ROUNDS = 4
STAGE = "Reading contexts"
COLUMNS = ["row", "start", "end", "kind", "canonical", "rule"]


def window(text: str, start: int, end: int) -> str:
    """The whole words around a reference, without the reference itself."""
    before = text[max(0, start - REACH) : start].split(maxsplit=1)
    after = text[end : end + REACH].rsplit(maxsplit=1)
    # Where the reach ends inside the text, it may have cut a word.
    if start > REACH:
        before = before[1:]
    if end + REACH < len(text):
        after = after[:-1]
    return " ".join(before + after)


def _spans(batch: Batch) -> list[tuple[str, int, int]]:
    texts = batch.each(["start", "end"])
    return [(judgment.text, start, end) for _, judgment, own in texts for start, end in own]


def _count_around(batch: Batch, language: str) -> Packed:
    return count_words(starmap(window, _spans(batch)), language).packed()


def _read_batch(batch: Batch, language: str) -> tuple[pd.Series, Packed]:
    spans = _spans(batch)
    spellings = [" ".join(text[start:end].split()) for text, start, end in spans]
    return pd.Series(spellings, dtype="str"), count_words(starmap(window, spans), language).packed()


def words_around(analysis: Analysis, references: pd.DataFrame) -> Counts:
    """For some lines of a table of references. Only their own judgments are read."""
    rows = references["row"].unique()
    count = partial(_count_around, language=analysis.language)
    chosen, own = Chosen(analysis.corpus.judgments, rows), of_some_rows(references, rows)
    return Counts.stack(map_cited(count, chosen, own, STAGE, prefer="threads"))


def _references(citations: pd.DataFrame, columns: list[str] = COLUMNS) -> pd.DataFrame:
    return citations.loc[~citations["incidental"], columns].reset_index(drop=True)


def _read(
    judgments: Sequence[Judgment], citations: pd.DataFrame, language: str
) -> tuple[pd.Series, Counts]:
    """Each reference's spelling, and the words around it."""
    spans = _references(citations, ["row", "start", "end"])
    parts = map_cited(partial(_read_batch, language=language), judgments, spans, STAGE)
    spellings, words = zip(*parts, strict=True)
    memory.trim()
    return pd.concat(spellings, ignore_index=True), Counts.stack(words)


def _table(citations: pd.DataFrame, spellings: pd.Series) -> pd.DataFrame:
    return _references(citations).assign(spelling=spellings).join(pins(spellings))


@dataclass(frozen=True, eq=False)
class References:
    """One *line* for each reference, in the order of the texts. `table` has COLUMNS."""

    table: pd.DataFrame

    def __len__(self) -> int:
        return len(self.table)

    @cached_property
    def rows(self) -> np.ndarray:
        return self.table["row"].to_numpy()

    def citing(self, path: str) -> np.ndarray:
        """The lines that the rules resolve to a canonical path, or to anything below it."""
        return np.flatnonzero(under(self.table["canonical"], [path]))


@cached
def references_beside(analysis: Analysis, path: str) -> References:
    """All those of the judgments that cite a provision. No text is read."""
    citations = analysis.citations[[*COLUMNS, "incidental"]]
    citing = citations["row"].isin(analysis.features.nodes.holders(path))
    return References(_references(citations[citing]))


class Query(NamedTuple):
    """One reference, as others are compared with it."""

    row: int
    number: str
    spelling: str
    weights: csr_matrix
    vector: np.ndarray


@dataclass(frozen=True, eq=False)
class Contexts(References):
    """`table` also has each reference's `spelling` and its `pins`.

    `counts` is (lines, terms) and `vectors` (lines, topics). `topics` is the LDA, (topics, terms).
    """

    counts: Counts
    vectors: np.ndarray
    idf: np.ndarray
    topics: np.ndarray
    language: str

    @cached_property
    def settings(self) -> np.ndarray:
        """(rows, topics): the mean vector of each text's references."""
        totals = sums(self.rows, self.vectors)
        return totals / np.maximum(totals.sum(1, keepdims=True), 1e-9)

    def weights(self, lines: np.ndarray) -> csr_matrix:
        """TF-IDF rows of length 1."""
        return tf_idf(self.counts.matrix[lines], self.idf)

    def shared_words(self, line: int, other: int) -> list[str]:
        """The three rarest words that stand around both references."""
        matrix = self.counts.matrix
        both = np.intersect1d(matrix[line].indices, matrix[other].indices)
        shared = sorted(both, key=lambda column: -self.idf[column])
        return [self.counts.terms[column] for column in shared[:3]]

    def query(self, line: int) -> Query:
        row, number, spelling = (self.table[name][line] for name in ("row", "number", "spelling"))
        return Query(row, number, spelling, self.weights(np.array([line])), self.vectors[line])

    def of_text(self, text: Judgment, row: int) -> "Contexts":
        """The contexts of another text, as `row`, in these terms and topics."""
        citations = citation_table([text])
        spellings, words = _read([text], citations, self.language)
        table = _table(citations, spellings).assign(row=np.int32(row))
        counts = Counts(words.over(self.counts.index), self.counts.terms)
        vectors = lda.infer(counts.matrix, self.topics, ROUNDS)
        return replace(self, table=table, counts=counts, vectors=vectors)

    def joined(self, others: "Contexts") -> "Contexts":
        matrix = vstack([self.counts.matrix, others.counts.matrix], format="csr")
        return replace(
            self,
            table=pd.concat([self.table, others.table], ignore_index=True),
            counts=Counts(matrix, self.counts.terms),
            vectors=np.vstack([self.vectors, others.vectors]),
        )


def build(
    judgments: Sequence[Judgment], citations: pd.DataFrame, language: str, seed: int
) -> Contexts:
    spellings, words = _read(judgments, citations, language)
    memory.trim()
    rows = _references(citations, ["row"])
    pools = rows.groupby(["row", rows.groupby("row").cumcount() // POOL]).ngroup().to_numpy()
    pooled = informative(Counts(sums(pools, words.matrix), words.terms))
    if not pooled.terms:
        raise MostaError("The collection has too few references to compare their contexts.")
    counts = words.keep(words.index.isin(pooled.index))
    del words
    memory.trim()
    progress.report("Learning the topics of contexts")
    sample = pooled.matrix[sample_rows(pooled.matrix.shape[0], SAMPLE, seed)].sqrt()
    topics = lda.train(sample, TOPICS, seed, PASSES)
    progress.report("Giving each reference its topics")
    del pooled
    vectors, table = lda.infer(counts.matrix, topics, ROUNDS), _table(citations, spellings)
    memory.trim()
    return Contexts(table, counts, vectors, idf(counts.frequencies, len(table)), topics, language)


@derived("contexts")
def all_contexts(analysis: Analysis) -> Contexts:
    language, seed = analysis.language, analysis.settings.seed
    return build(analysis.corpus.judgments, analysis.citations, language, seed)
