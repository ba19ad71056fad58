"""The segments of an analysis, and a learned score for "more like this segment"."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple

import numpy as np
from scipy.sparse import csr_matrix, diags

from mosta_core.analysis.blocks import block_table
from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.explore.cases import case_citations
from mosta_core.explore.register import register
from mosta_core.issues.canopy import BLOCK
from mosta_core.issues.ranker import learn
from mosta_core.issues.segments import Segments, cut
from mosta_core.issues.signals import BySignal, Value, Vectors, pinpointed
from mosta_core.runtime import progress
from mosta_core.runtime.threads import in_threads, map_threads
from mosta_core.text.counts import Counts, row_lengths

TRAINING_QUERIES = 200
CANDIDATES = 40


class Features(NamedTuple, Generic[Value]):
    """How a segment is like a query: as a whole by each signal, and by single paragraphs."""

    words: Value
    pairs: Value
    phrases: Value
    provisions: Value
    cases: Value
    nearest_paragraph_words: Value
    nearest_paragraph_pairs: Value
    nearest_citing_paragraph: Value


USUAL = np.array(
    Features(
        words=0.2,
        pairs=0.1,
        phrases=0.05,
        provisions=0.05,
        cases=0.05,
        nearest_paragraph_words=0.15,
        nearest_paragraph_pairs=0.2,
        nearest_citing_paragraph=0.2,
    )
)


class _Postings(NamedTuple):
    """An inverted index of the paragraphs, and some queries, over those queries' terms alone."""

    paragraphs: csr_matrix
    queries: csr_matrix

    @classmethod
    def of(cls, paragraphs: csr_matrix, queries: csr_matrix) -> "_Postings":
        terms = np.unique(queries.indices)
        return cls(paragraphs[:, terms].T.tocsr(), queries[:, terms])

    def cosines(self, at: int) -> np.ndarray:
        query = self.queries[at]
        return query.data @ self.paragraphs[query.indices]


@dataclass(frozen=True, eq=False)
class SegmentIndex:
    """The segments, and the citations between them.

    `targets` is (segments, terms of `signals.cases`): the segment that holds a cited paragraph.
    `citers` is (segments, paragraphs): the paragraphs of other judgments that cite each.
    """

    segments: Segments
    targets: csr_matrix
    citers: csr_matrix

    @cached_property
    def lengths(self) -> np.ndarray:
        """(signals, segments), of the sums of paragraphs."""
        summing, matrices = self.segments.summing, self.segments.signals.matrices

        def of_part(part: slice) -> list[np.ndarray]:
            return [row_lengths(summing[part] @ each) for each in matrices]

        return np.maximum(np.hstack(in_threads(of_part, len(self.segments), BLOCK)), 1e-9)

    def comparer(self, queries: Vectors, rows: np.ndarray) -> Callable[[int], np.ndarray]:
        """Gives the (segments, `Features`) similarities of a query, by its position.

        Nothing is found in or through the judgment that a query is from, which `rows` gives
        (-1 for none).
        """
        segments, lengths = self.segments, self.lengths
        owners, starts = segments.paragraphs["row"].to_numpy(), segments.bounds[:-1]
        cited, citing = np.flatnonzero(self.citers.getnnz(1)), self.citers.indices
        by_signal = list(map(_Postings.of, segments.signals.matrices, queries))

        def compare(at: int) -> np.ndarray:
            elsewhere = owners != rows[at]
            near = BySignal(*(each.cosines(at) * elsewhere for each in by_signal))
            whole = BySignal(*(np.array([segments.summing @ each for each in near]) / lengths))
            through = np.zeros(len(segments))
            wording = (near.words[citing] + near.pairs[citing]) / 2
            through[cited] = np.maximum.reduceat(wording, self.citers.indptr[cited])
            features = Features(
                **whole._asdict(),
                nearest_paragraph_words=np.maximum.reduceat(near.words, starts),
                nearest_paragraph_pairs=np.maximum.reduceat(near.pairs, starts),
                nearest_citing_paragraph=through * (segments.rows != rows[at]),
            )
            return np.array(features).T

        return compare


def _targets(segments: Segments, analysis: Analysis) -> csr_matrix:
    cited = pinpointed(case_citations(analysis).query("cited >= 0"), "case")
    held = segments.paragraphs[["row", "number"]].assign(segment=segments.of_paragraph)
    found = cited.merge(held, left_on=["cited", "number"], right_on=["row", "number"])
    pairs = Counts.of_pairs(found["segment"].to_numpy(), found["term"], len(segments))
    return pairs.over(segments.signals.cases.index).sign()


def _examples(index: SegmentIndex, seed: int) -> list[tuple[np.ndarray, np.ndarray]]:
    """A paragraph, its citation hidden, should find the segment that it cites.

    Where the corpus has too few such citations, it should find others that cite the same.
    """
    segments, signals = index.segments, index.segments.signals
    held = index.targets.getnnz(0) > 0
    not_held = diags(signals.pinpoints & ~held, dtype=float)
    citing = segments.summing @ signals.cases.matrix @ not_held
    holders = (citing + index.targets).T.tocsr()
    useful = held | (holders.getnnz(1) > 1)
    paragraphs, terms = (signals.cases.matrix @ diags(useful, dtype=float)).nonzero()
    chance = np.random.default_rng(seed).random(len(terms))
    drawn = np.lexsort((chance, ~held[terms]))[:TRAINING_QUERIES]
    paragraphs, terms = paragraphs[drawn], terms[drawn]
    queries = signals.matrices.map(lambda matrix: matrix[paragraphs])
    queries = queries._replace(cases=signals.hide_cases(queries.cases, terms))
    rows = segments.paragraphs["row"].to_numpy()[paragraphs]
    compare = index.comparer(queries, rows)

    def example(at: int) -> tuple[np.ndarray, np.ndarray]:
        features = compare(at)
        best = np.argsort(-features @ USUAL)[:CANDIDATES]
        best = best[segments.rows[best] != rows[at]]
        return features[best], np.isin(best, holders[terms[at]].indices)

    return map_threads(example, range(len(rows)))


@derived("segments-3", built_from=[block_table, register])
def segment_index(analysis: Analysis) -> SegmentIndex:
    segments = cut(analysis)
    targets = _targets(segments, analysis)
    return SegmentIndex(segments, targets, targets @ segments.signals.cases.matrix.T)


@derived("segment-weights", built_from=[segment_index])
def feature_weights(analysis: Analysis) -> np.ndarray:
    """What each of the `Features` counts for."""
    index = segment_index(analysis)
    progress.report("Learning which passages are alike")
    return learn(_examples(index, analysis.settings.seed), USUAL)
