"""A sentence's terms: its words in order, cut short so that "interpreted" is "interpretation"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.text.memo import read_forms
from mosta_core.text.tokens import SMALL_LETTERS_ONLY, distinct_forms, form_lemmas

STEM = 6
SUFFIX = re.compile(r"(?<=....)(?:ness|ly)$")


class Terms(NamedTuple):
    """Those of text i are `words[bounds[i] : bounds[i + 1]]`, as positions in `vocabulary`."""

    words: np.ndarray
    bounds: np.ndarray
    vocabulary: list[str]


def _of_form(form: str, language: str) -> tuple[str, ...]:
    return tuple(SUFFIX.sub("", word)[:STEM] for word in form_lemmas(form, language))


def runs(values: np.ndarray, bounds: np.ndarray, wanted: np.ndarray) -> tuple[np.ndarray, ...]:
    """Some of the runs into which `bounds` cut the values, one after another, and their bounds."""
    sizes = bounds[wanted + 1] - bounds[wanted]
    new = np.concatenate([[0], np.cumsum(sizes)])
    return values[np.repeat(bounds[wanted] - new[:-1], sizes) + np.arange(new[-1])], new


def terms_of_all(texts: Sequence[str], language: str) -> Terms:
    forms, codes, starts = distinct_forms(texts, SMALL_LETTERS_ONLY)
    listed = read_forms(_of_form, forms, language)
    known, vocabulary = pd.factorize(np.array([term for each in listed for term in each], object))
    words, bounds = runs(known.astype(np.int32), np.cumsum([0, *map(len, listed)]), codes)
    return Terms(words, bounds[starts], vocabulary.tolist())


def terms_of(text: str, language: str) -> list[str]:
    """Each term once."""
    return terms_of_all([text], language).vocabulary
