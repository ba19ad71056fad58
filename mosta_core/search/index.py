"""Where each word stands, for phrases and passages. Built on first use, never during a fit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.corpus.blocks import positions
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.passages import passages
from mosta_core.runtime import progress
from mosta_core.runtime.parallel import map_batches
from mosta_core.text.counts import grouping
from mosta_core.text.tokens import distinct_forms, lemmas, tokens


@dataclass(frozen=True, eq=False)
class PhraseIndex:
    """The corpus is one run of tokens; `positions[starts[t]:starts[t + 1]]` are those of term t.

    `passages` has the columns row, start (in the judgment's text), speaker and length (in tokens).
    """

    terms: list[str]
    lemmas: list[str]
    starts: np.ndarray
    positions: np.ndarray
    passages: pd.DataFrame

    @cached_property
    def _codes(self) -> dict[str, int]:
        return {term: code for code, term in enumerate(self.terms)}

    @cached_property
    def _ends(self) -> np.ndarray:
        return self.passages["length"].to_numpy().cumsum()

    @cached_property
    def _places(self) -> np.ndarray:
        return positions(self.passages["row"], self.passages["start"])

    def _of(self, code: int | None) -> np.ndarray:
        start, end = (0, 0) if code is None else self.starts[code : code + 2]
        return self.positions[start:end]

    def _passages_of(self, found: np.ndarray) -> np.ndarray:
        return np.searchsorted(self._ends, found, "right")

    def word(self, lemma: str) -> np.ndarray:
        """The passage of each occurrence of any form of a word."""
        forms = [self._of(code) for code, each in enumerate(self.lemmas) if each == lemma]
        return self._passages_of(np.concatenate([self._of(None), *forms]))

    def phrase(self, words: Sequence[str]) -> np.ndarray:
        """The passage of each occurrence of these tokens, one after another."""
        places = [self._of(self._codes.get(word)) for word in words]
        rarest, *others = sorted(range(len(words)), key=lambda at: len(places[at]))
        firsts = places[rarest] - rarest
        for at in others:
            found = np.searchsorted(places[at], firsts + at)
            firsts = firsts[places[at].take(found, mode="clip") == firsts + at]
        holders = self._passages_of(firsts)
        return holders[holders == self._passages_of(firsts + len(words) - 1)]

    def at(self, rows: np.ndarray, offsets: np.ndarray) -> np.ndarray:
        """The passages that hold these places in judgments' texts."""
        return np.searchsorted(self._places, positions(rows, offsets), "right") - 1


class _Part(NamedTuple):
    """A batch's own index: its terms, how often each occurs, and their positions in that order."""

    terms: list[str]
    counts: np.ndarray
    positions: np.ndarray
    passages: pd.DataFrame


def _read_batch(judgments: Sequence[Judgment]) -> _Part:
    found = [(each, one) for each in judgments for one in passages(each)]
    forms, codes, firsts = distinct_forms([each.quote(one.block) for each, one in found])
    # A form such as "3(1)," is several tokens, and a dash is none.
    split = [tokens(form) for form in forms]
    flat, terms = pd.factorize(np.array(list(chain.from_iterable(split)), object))
    sizes = np.array([len(each) for each in split], int)
    run = flat[_ranges((sizes.cumsum() - sizes)[codes], sizes[codes])]
    by_term = grouping(run, len(terms))
    table = pd.DataFrame(
        {
            "id": [each.id for each, _ in found],
            "start": np.array([one.block.start for _, one in found], np.int32),
            "speaker": [one.speaker.value for _, one in found],
            "length": np.diff(np.r_[0, sizes[codes].cumsum()][firsts]),
        }
    )
    return _Part(terms.tolist(), np.diff(by_term.indptr), by_term.indices, table)


def _ranges(starts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """The numbers from each start on, as many as its size, one run after another."""
    return np.repeat(starts - (sizes.cumsum() - sizes), sizes) + np.arange(sizes.sum())


@derived("phrase-index-2")
def phrase_index(analysis: Analysis) -> PhraseIndex:
    parts = map_batches(_read_batch, analysis.corpus.judgments, "Indexing phrases, once only")
    progress.report("Sorting the index")
    table = pd.concat([part.passages for part in parts], ignore_index=True)
    table["row"] = analysis.corpus.ids.get_indexer(pd.Index(table.pop("id")))
    table["speaker"] = table["speaker"].astype("category")
    terms = pd.Index(sorted(set().union(*(part.terms for part in parts))), dtype=object)
    codes, starts = [terms.get_indexer(part.terms) for part in parts], np.zeros(len(terms) + 1, int)
    for own, part in zip(codes, parts, strict=True):
        starts[own + 1] += part.counts
    starts = starts.cumsum()
    merged = np.empty(starts[-1], np.int32 if starts[-1] < 2**31 else np.int64)
    filled, before = starts[:-1].copy(), 0
    for own, part in zip(codes, parts, strict=True):
        merged[_ranges(filled[own], part.counts)] = part.positions.astype(merged.dtype) + before
        filled[own] += part.counts
        before += len(part.positions)
    lemma = ["".join(lemmas(term, analysis.features.language)) for term in terms]
    return PhraseIndex(terms.tolist(), lemma, starts, merged, table)
