"""Multiword expressions: those of a given list, then 5- to 2-grams by mutual information."""

from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
import pandas as pd

from mosta_core.text.counts import Counts
from mosta_core.text.tokens import word_lists

LENGTHS = (5, 4, 3, 2)
# Normalised PMI is 0 for words that meet by chance, and 1 for words that never part.
LEAST_PMI = 0.65
FEWEST_TEXTS = 5
MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)

# Runs of lemmas of one length, each with its term. A stage takes its words before the next looks.
Stage = dict[tuple[str, ...], str]


def _hashes(words: Iterable[str]) -> np.ndarray:
    return pd.util.hash_array(np.array(list(words), object))


def _run_hashes(hashes: np.ndarray, starts: np.ndarray, length: int) -> np.ndarray:
    keys = hashes[starts]
    for offset in range(1, length):
        keys = keys * MULTIPLIER + hashes[starts + offset]
    return keys


class _Stream:
    """Texts as one run of words, in which expressions take the place of their words."""

    def __init__(self, texts: Sequence[str], language: str) -> None:
        lists = word_lists(texts, language)
        self.words = np.array(list(chain.from_iterable(lists)), object)
        self.rows = np.repeat(np.arange(len(lists)), [len(words) for words in lists])
        self.hashes = _hashes(self.words)
        self.free = np.ones(len(self.words), bool)
        self.kept = self.free.copy()

    def runs(self, length: int) -> tuple[np.ndarray, np.ndarray]:
        """The start and hash of each run of free words that lies within one text."""
        count = max(0, len(self.words) - length + 1)
        whole = self.rows[:count] == self.rows[length - 1 :]
        for offset in range(length):
            whole &= self.free[offset : offset + count]
        starts = np.flatnonzero(whole)
        return starts, _run_hashes(self.hashes, starts, length)

    def join(self, stage: Stage) -> None:
        length, terms = len(next(iter(stage))), list(stage.values())
        known = _run_hashes(_hashes(chain(*stage)), np.arange(len(stage)) * length, length)
        starts, keys = self.runs(length)
        found, end = pd.Index(known).get_indexer(pd.Index(keys)), 0
        for start, term in zip(starts[found >= 0].tolist(), found[found >= 0], strict=True):
            if start >= end:
                end = start + length
                self.words[start] = terms[term]
                self.free[start:end] = self.kept[start + 1 : end] = False

    def collocations(self, length: int) -> Stage:
        starts, keys = self.runs(length)
        codes = pd.factorize(keys)[0]
        one_start = np.zeros(codes.max(initial=-1) + 1, int)
        one_start[codes] = starts
        texts = self.rows.max(initial=0) + 1
        holders = np.bincount(pd.unique(codes * texts + self.rows[starts]) // texts)
        common = holders >= FEWEST_TEXTS
        places = one_start[common, None] + np.arange(length)
        word_codes = pd.factorize(self.hashes)[0]
        apart = np.log(np.bincount(word_codes)[word_codes[places]] / len(self.words)).sum(1)
        together = np.log(np.bincount(codes)[common] / len(self.words))
        bound = together - apart >= LEAST_PMI * (1 - length) * together
        return {tuple(run): " ".join(run) for run in self.words[places[bound]]}


def find_expressions(texts: Sequence[str], language: str, listed: Sequence[str]) -> list[Stage]:
    """Stages for `count_terms`. Stop words between an expression's words do not count."""
    given = dict(zip(map(tuple, word_lists(listed, language)), listed, strict=True))
    stages = [
        {run: " ".join(name.lower().split()) for run, name in given.items() if len(run) == length}
        for length in sorted({len(run) for run in given} - {0, 1}, reverse=True)
    ]
    stream = _Stream(texts, language)
    for stage in stages:
        stream.join(stage)
    for length in LENGTHS:
        if stage := stream.collocations(length):
            stream.join(stage)
            stages.append(stage)
    return stages


def count_terms(texts: Sequence[str], language: str, stages: Sequence[Stage]) -> Counts:
    """Words and expressions. A word inside an expression is not counted again."""
    stream = _Stream(texts, language)
    for stage in stages:
        stream.join(stage)
    return Counts.of_pairs(stream.rows[stream.kept], stream.words[stream.kept], len(texts))
