"""The segments of an analysis, and a learned score for "more like this segment"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_matrix, diags

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.explore.cases import case_citations
from mosta_core.issues.ranker import learn
from mosta_core.issues.segments import Segments, cut
from mosta_core.issues.signals import pinpointed
from mosta_core.runtime import progress
from mosta_core.text.counts import Counts, row_lengths

# The five signals of the whole segment; the words, and the word pairs, of its nearest paragraph;
# and the wording of the nearest paragraph that cites it.
USUAL = np.array([0.2, 0.1, 0.05, 0.05, 0.05, 0.15, 0.2, 0.2])
TRAINING_QUERIES, CANDIDATES = 200, 40
BLOCK_CELLS = 4_000_000


@dataclass(frozen=True, eq=False)
class SegmentIndex:
    """`lengths` is (signals, segments), of the sums of paragraphs.

    `targets` is (segments, terms of `signals.cases`): the segment that holds a cited paragraph.
    `citers` is (segments, paragraphs): the paragraphs of other judgments that cite each.
    """

    segments: Segments
    lengths: np.ndarray
    targets: csr_matrix
    citers: csr_matrix
    weights: np.ndarray

    def compare(self, queries: Sequence[csr_matrix], rows: np.ndarray) -> Iterator[np.ndarray]:
        """For each query, its (segments, features) similarities.

        `queries` are vectors for each signal. Nothing is found in or through the judgment
        that a query is from, which `rows` gives (-1 for none).
        """
        segments = self.segments
        matrices, owners = segments.signals.matrices, segments.paragraphs["row"].to_numpy()
        cited = np.flatnonzero(self.citers.getnnz(1))
        step = max(4, BLOCK_CELLS // len(owners))
        for first in range(0, len(rows), step):
            part = slice(first, first + step)
            blocks = [(m @ q[part].T).T.tocsr() for m, q in zip(matrices, queries, strict=True)]
            for at, row in enumerate(rows[part]):
                near = np.vstack([block[at].toarray() for block in blocks]) * (owners != row)
                whole = np.add.reduceat(near, segments.bounds[:-1], 1) / self.lengths
                best = np.maximum.reduceat(near[:2], segments.bounds[:-1], 1)
                through = np.zeros(len(segments))
                wording = near[:2, self.citers.indices].mean(0)
                through[cited] = np.maximum.reduceat(wording, self.citers.indptr[cited])
                yield np.vstack([whole, best, through * (segments.rows != row)]).T


def _targets(segments: Segments, analysis: Analysis) -> csr_matrix:
    cited = pinpointed(case_citations(analysis).query("cited >= 0"), "case")
    held = segments.paragraphs[["row", "number"]].assign(segment=segments.of_paragraph)
    found = cited.merge(held, left_on=["cited", "number"], right_on=["row", "number"])
    pairs = Counts.of_pairs(found["segment"].to_numpy(), found["term"], len(segments))
    return pairs.over(segments.signals.cases.index).sign()


def _examples(index: SegmentIndex, seed: int) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """A paragraph, its citation hidden, should find the segment that it cites.

    Where the corpus has too few such citations, it should find others that cite the same.
    """
    segments, signals = index.segments, index.segments.signals
    held = index.targets.getnnz(0) > 0
    citing = segments.summing @ signals.cases.matrix @ diags((signals.pinpoints & ~held) * 1.0)
    holders = (citing + index.targets).T.tocsr()
    useful = held | (holders.getnnz(1) > 1)
    paragraphs, terms = (signals.cases.matrix @ diags(useful * 1.0)).nonzero()
    chance = np.random.default_rng(seed).random(len(terms))
    drawn = np.lexsort((chance, ~held[terms]))[:TRAINING_QUERIES]
    paragraphs, terms = paragraphs[drawn], terms[drawn]
    *queries, cases = (matrix[paragraphs] for matrix in signals.matrices)
    rows = segments.paragraphs["row"].to_numpy()[paragraphs]
    found = index.compare([*queries, signals.hide_cases(cases, terms)], rows)
    for features, term, row in zip(found, terms, rows, strict=True):
        best = np.argsort(-features @ USUAL)[:CANDIDATES]
        best = best[segments.rows[best] != row]
        yield features[best], np.isin(best, holders[term].indices)


@derived("segments")
def segment_index(analysis: Analysis) -> SegmentIndex:
    segments = cut(analysis.corpus.judgments, analysis.citations, analysis.features.language)
    progress.report("Learning which passages are alike")
    signals = segments.signals
    lengths = np.array([row_lengths(segments.summing @ matrix) for matrix in signals.matrices])
    targets = _targets(segments, analysis)
    citers = targets @ signals.cases.matrix.T
    index = SegmentIndex(segments, np.maximum(lengths, 1e-9), targets, citers, USUAL)
    return replace(index, weights=learn(_examples(index, analysis.settings.seed), USUAL))
