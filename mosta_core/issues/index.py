"""The passages of an analysis, and a learned score for "more like this passage"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_matrix, diags

from mosta_core import progress
from mosta_core.analysis import Analysis
from mosta_core.counts import Counts, row_lengths
from mosta_core.derived import Derived
from mosta_core.explore.cases import case_citations
from mosta_core.issues.passages import Passages, cut
from mosta_core.issues.ranker import learn
from mosta_core.issues.signals import pinpointed

# The five signals of the whole passage; the words, and the word pairs, of its nearest paragraph;
# and the wording of the nearest paragraph that cites it.
USUAL = np.array([0.2, 0.1, 0.05, 0.05, 0.05, 0.15, 0.2, 0.2])
TRAINING_QUERIES, CANDIDATES = 200, 40
BLOCK_CELLS = 4_000_000


@dataclass(frozen=True, eq=False)
class Index:
    """`lengths` is (signals, passages), of the sums of paragraphs.

    `targets` is (passages, terms of `signals.cases`): the passage that holds a cited paragraph.
    `citers` is (passages, paragraphs): the paragraphs of other judgments that cite each.
    """

    passages: Passages
    lengths: np.ndarray
    targets: csr_matrix
    citers: csr_matrix
    weights: np.ndarray

    def compare(self, queries: Sequence[csr_matrix], rows: np.ndarray) -> Iterator[np.ndarray]:
        """For each query, its (passages, features) similarities.

        `queries` are vectors for each signal. Nothing is found in or through the judgment
        that a query is from, which `rows` gives (-1 for none).
        """
        passages = self.passages
        matrices, owners = passages.signals.matrices, passages.paragraphs["row"].to_numpy()
        cited = np.flatnonzero(self.citers.getnnz(1))
        step = max(4, BLOCK_CELLS // len(owners))
        for first in range(0, len(rows), step):
            part = slice(first, first + step)
            blocks = [(m @ q[part].T).T.tocsr() for m, q in zip(matrices, queries, strict=True)]
            for at, row in enumerate(rows[part]):
                near = np.vstack([block[at].toarray() for block in blocks]) * (owners != row)
                whole = np.add.reduceat(near, passages.bounds[:-1], 1) / self.lengths
                best = np.maximum.reduceat(near[:2], passages.bounds[:-1], 1)
                through = np.zeros(len(passages))
                wording = near[:2, self.citers.indices].mean(0)
                through[cited] = np.maximum.reduceat(wording, self.citers.indptr[cited])
                yield np.vstack([whole, best, through * (passages.rows != row)]).T


def _targets(passages: Passages, analysis: Analysis) -> csr_matrix:
    cited = pinpointed(case_citations(analysis).query("cited >= 0"), "case")
    held = passages.paragraphs[["row", "number"]].assign(passage=passages.of_paragraph)
    found = cited.merge(held, left_on=["cited", "number"], right_on=["row", "number"])
    pairs = Counts.of_pairs(found["passage"].to_numpy(), found["term"], len(passages))
    return pairs.over(passages.signals.cases.index).sign()


def _examples(index: Index, seed: int) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """A paragraph, its citation hidden, should find the passage that it cites.

    Where the corpus has too few such citations, it should find others that cite the same.
    """
    passages, signals = index.passages, index.passages.signals
    held = index.targets.getnnz(0) > 0
    citing = passages.summing @ signals.cases.matrix @ diags((signals.pinpoints & ~held) * 1.0)
    holders = (citing + index.targets).T.tocsr()
    useful = held | (holders.getnnz(1) > 1)
    paragraphs, terms = (signals.cases.matrix @ diags(useful * 1.0)).nonzero()
    chance = np.random.default_rng(seed).random(len(terms))
    drawn = np.lexsort((chance, ~held[terms]))[:TRAINING_QUERIES]
    paragraphs, terms = paragraphs[drawn], terms[drawn]
    *queries, cases = (matrix[paragraphs] for matrix in signals.matrices)
    rows = passages.paragraphs["row"].to_numpy()[paragraphs]
    found = index.compare([*queries, signals.hide_cases(cases, terms)], rows)
    for features, term, row in zip(found, terms, rows, strict=True):
        best = np.argsort(-features @ USUAL)[:CANDIDATES]
        best = best[passages.rows[best] != row]
        yield features[best], np.isin(best, holders[term].indices)


def build(analysis: Analysis) -> Index:
    passages = cut(analysis.corpus.judgments, analysis.citations, analysis.features.language)
    progress.report("Learning which passages are alike")
    signals = passages.signals
    lengths = np.array([row_lengths(passages.summing @ matrix) for matrix in signals.matrices])
    targets = _targets(passages, analysis)
    citers = targets @ signals.cases.matrix.T
    index = Index(passages, np.maximum(lengths, 1e-9), targets, citers, USUAL)
    return replace(index, weights=learn(_examples(index, analysis.settings.seed), USUAL))


INDEX = Derived("passages-2", build)
