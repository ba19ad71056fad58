"""Texts as one array of lemmas."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.text.tokens import WORD, distinct_forms, form_lemmas


@lru_cache(200_000)
def _is_capitalised(form: str) -> bool:
    word = WORD.search(form)
    return bool(word and not word[0].islower())


def ranges(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """The numbers of each range(start, start + length), one range after another."""
    ends = np.cumsum(lengths)
    return np.repeat(starts + lengths - ends, lengths) + np.arange(lengths.sum())


class LemmaStream(NamedTuple):
    """For each word in order: its place in `vocabulary`, its text, and whether it has a capital."""

    vocabulary: list[str]
    codes: np.ndarray
    rows: np.ndarray
    capitalised: np.ndarray


def lemma_stream(texts: Sequence[str], language: str) -> LemmaStream:
    forms, form_of_token, offsets = distinct_forms(texts)
    of_form = [form_lemmas(form, language) for form in forms]
    codes, vocabulary = pd.factorize(np.array(list(chain.from_iterable(of_form)), object))
    sizes = np.array([len(each) for each in of_form], int)
    firsts = np.cumsum(sizes) - sizes
    lengths = sizes[form_of_token]
    rows = np.repeat(np.arange(len(texts), dtype=np.int32), np.diff(offsets))
    capitalised = np.array([_is_capitalised(form) for form in forms], bool)
    return LemmaStream(
        vocabulary=vocabulary.tolist(),
        codes=codes[ranges(firsts[form_of_token], lengths)],
        rows=np.repeat(rows, lengths),
        capitalised=np.repeat(capitalised[form_of_token], lengths),
    )
