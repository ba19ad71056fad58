"""Texts as one array of lemmas."""

from collections.abc import Sequence
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.text.memo import read_forms
from mosta_core.text.tokens import LETTERS_ONLY, WORD, distinct_forms, form_lemmas


def _read_form(form: str, language: str) -> tuple[tuple[str, ...], bool]:
    """Its lemmas, and whether it has a capital."""
    word = WORD.search(form)
    return form_lemmas(form, language), bool(word and not word[0].islower())


def ranges(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """The numbers of each range(start, start + length), one range after another."""
    ends = np.cumsum(lengths)
    return np.repeat(starts + lengths - ends, lengths) + np.arange(lengths.sum())


# A capital counts for the whole of a compound: "Anti-dumping".
COMPOUNDS_ONLY = bytes(byte if byte == ord("-") else to for byte, to in enumerate(LETTERS_ONLY))


class LemmaStream(NamedTuple):
    """For each word in order: its place in `vocabulary`, its text, and whether it has a capital."""

    vocabulary: list[str]
    codes: np.ndarray
    rows: np.ndarray
    capitalised: np.ndarray


def lemma_stream(texts: Sequence[str], language: str) -> LemmaStream:
    forms, form_of_token, offsets = distinct_forms(texts, COMPOUNDS_ONLY)
    read = read_forms(_read_form, forms, language)
    of_form = list(map(itemgetter(0), read))
    codes, vocabulary = pd.factorize(np.array(list(chain.from_iterable(of_form)), object))
    sizes = np.fromiter(map(len, of_form), int)
    firsts = np.cumsum(sizes) - sizes
    # Half of the tokens are stop words.
    kept = np.flatnonzero((sizes > 0).take(form_of_token))
    form_of_token = form_of_token[kept].astype(np.intp)
    lengths = sizes[form_of_token]
    rows = np.repeat(np.arange(len(texts), dtype=np.int32), np.diff(kept.searchsorted(offsets)))
    capitalised = np.fromiter(map(itemgetter(1), read), bool)
    return LemmaStream(
        vocabulary=vocabulary.tolist(),
        codes=codes[ranges(firsts[form_of_token], lengths)],
        rows=np.repeat(rows, lengths),
        capitalised=np.repeat(capitalised[form_of_token], lengths),
    )
