"""Multiword expressions: those of a given list, then 5- to 2-grams by mutual information.

Counting with gensim's `Phrases` takes 3.5 times as long (`benchmarks/libraries.py`).
"""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.text.counts import Counts, tallied
from mosta_core.text.forms import lemma_stream
from mosta_core.text.tokens import word_lists

LENGTHS = (5, 4, 3, 2)
# Normalised PMI is 0 for words that meet by chance, and 1 for words that never part.
LEAST_PMI = 0.65
FEWEST_TEXTS = 5
MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)

# N-grams of one length, each with its term. A stage takes its words before the next looks.
Stage = dict[tuple[str, ...], str]


class Terms(NamedTuple):
    """`capitalised` is how often each term has a capital in each of its words."""

    counts: Counts
    capitalised: np.ndarray


def _hashes(codes: np.ndarray, starts: np.ndarray, length: int) -> np.ndarray:
    """One number for the n-gram at each start."""
    keys = np.zeros(len(starts), np.uint64)
    for offset in range(length):
        keys = keys * MULTIPLIER + codes[starts + offset].astype(np.uint64)
    return keys


class _Stream:
    """Texts as one run of words, in which an expression takes the place of its first word."""

    def __init__(self, texts: Sequence[str], language: str) -> None:
        self.terms, self.codes, self.rows, self.capitalised = lemma_stream(texts, language)
        self.lemmas = dict(zip(self.terms, count()))
        self.frequencies = np.bincount(self.codes)
        # A word is free until it is part of an expression, and kept unless it is a later part.
        self.free = np.ones(len(self.codes), bool)
        self.kept = self.free.copy()

    def _starts(self, length: int, opens: np.ndarray) -> np.ndarray:
        """Where an n-gram of free words lies within one text, among the places that it `opens`."""
        starts = np.flatnonzero(opens[: max(0, len(self.codes) - length + 1)])
        whole = self.rows[starts] == self.rows[starts + length - 1]
        for offset in range(length):
            whole &= self.free[starts + offset]
        return starts[whole]

    def join(self, stage: Stage) -> None:
        length = len(next(iter(stage)))
        words = np.array([self.lemmas.get(word, -1) for ngram in stage for word in ngram])
        possible = np.flatnonzero((words.reshape(-1, length) >= 0).all(1))
        known = pd.Index(_hashes(words, possible * length, length))
        is_first = np.zeros(len(self.terms), bool)
        is_first[words[possible * length]] = True
        starts = self._starts(length, is_first[self.codes])
        found = known.get_indexer(pd.Index(_hashes(self.codes, starts, length)))
        starts, found = starts[found >= 0], possible[found[found >= 0]]

        # Of two matches that overlap, the earlier wins.
        taken, end = [], 0
        for at, start in enumerate(starts.tolist()):
            if start >= end:
                taken.append(at)
                end = start + length
        starts = starts[taken]
        self.codes[starts] = len(self.terms) + found[taken]
        self.terms += stage.values()
        inside = starts[:, None] + np.arange(length)
        self.capitalised[starts] = self.capitalised[inside].all(1)
        self.free[inside] = False
        self.kept[inside[:, 1:]] = False

    def collocations(self, length: int) -> Stage:
        starts = self._starts(length, self.free)
        ngrams, distinct = pd.factorize(_hashes(self.codes, starts, length))
        example = np.zeros(len(distinct), int)
        example[ngrams] = starts
        texts = self.rows.max(initial=0) + 1
        holders = np.bincount(pd.unique(ngrams * texts + self.rows[starts]) // texts)
        common = holders >= FEWEST_TEXTS
        words = self.codes[example[common, None] + np.arange(length)]
        apart = np.log(self.frequencies[words] / len(self.codes)).sum(1)
        together = np.log(np.bincount(ngrams)[common] / len(self.codes))
        bound = together - apart >= LEAST_PMI * (1 - length) * together
        found = np.array(self.terms, object)[words[bound]]
        return {tuple(ngram): " ".join(ngram) for ngram in found}


def listed_term(expression: str) -> str:
    return " ".join(expression.lower().split())


def find_expressions(texts: Sequence[str], language: str, listed: Sequence[str]) -> list[Stage]:
    """Stages for `count_terms`. Stop words between an expression's words do not count."""
    by_length: dict[int, Stage] = {}
    for words, expression in zip(word_lists(listed, language), listed, strict=True):
        if len(words) > 1:
            by_length.setdefault(len(words), {})[tuple(words)] = listed_term(expression)
    stages = [by_length[length] for length in sorted(by_length, reverse=True)]
    stream = _Stream(texts, language)
    for stage in stages:
        stream.join(stage)
    for length in LENGTHS:
        if stage := stream.collocations(length):
            stream.join(stage)
            stages.append(stage)
    return stages


def count_terms(texts: Sequence[str], language: str, stages: Sequence[Stage]) -> Terms:
    """Words and expressions. A word inside an expression is not counted again."""
    stream = _Stream(texts, language)
    for stage in stages:
        stream.join(stage)
    column_of_term, terms = pd.factorize(np.array(stream.terms, object))
    rows, columns = stream.rows[stream.kept], column_of_term[stream.codes[stream.kept]]
    bounds = rows.searchsorted(np.arange(len(texts) + 1, dtype=rows.dtype))
    counts = Counts(tallied(columns, bounds, len(terms)), terms.tolist())
    counts_as_name = stream.capitalised[stream.kept]
    # A text that is set in capitals says nothing of which words are names.
    in_capitals = np.array([text.isupper() for text in texts], bool)
    counts_as_name &= ~in_capitals[rows]
    capitalised = np.bincount(columns[counts_as_name], minlength=len(terms))
    held = counts.frequencies > 0
    return Terms(counts.keep(held), capitalised[held])
