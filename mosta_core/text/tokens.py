"""Words of texts: lower case, lemmatised, without stop words, digits or punctuation.

NumPy and Arrow split the texts at white space; Python then sees each distinct form only once.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import simplemma
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from mosta_core.text.counts import Counts, tallied
from mosta_core.text.memo import read_forms
from mosta_core.text.stop_words import stop_words

LETTERS = r"[^\W\d_]+"
WORD = re.compile(r"[^\W\d_]{2,}")
COMPOUND = rf"{LETTERS}(?:[-‑]{LETTERS})*"
TOKEN = re.compile(r"[^\W_]+")
SPACES = "".join(map(chr, range(ord(" ") + 1)))
# For UTF-8: a space for all of ASCII but its letters.
LETTERS_ONLY = bytes(b if b > 127 or chr(b).isalpha() else 32 for b in range(256))
SMALL_LETTERS_ONLY = LETTERS_ONLY.lower()


def normalised(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("\xad", "").lower()


def spellings(form: str) -> list[str]:
    """The lower-case words in any string."""
    return WORD.findall(normalised(form))


def tokens(text: str) -> list[str]:
    """Every word and number, in lower case: in a phrase "not" and "2" matter."""
    return TOKEN.findall(normalised(text))


def lemmas(word: str, language: str) -> list[str]:
    """A lower-case word's lemma, or nothing for a stop word."""
    if word in stop_words(language):
        return []
    if language not in SUPPORTED_LANGUAGES:
        return [word]
    return [simplemma.lemmatize(word, lang=language).lower()]


# Most words have been met in another form.
_known_lemmas = lru_cache(100_000)(lemmas)


def form_lemmas(form: str, language: str) -> tuple[str, ...]:
    """A form is a word as it stands between spaces: "(Workers’"."""
    return tuple(lemma for word in spellings(form) for lemma in _known_lemmas(word, language))


def word_starts(is_space: np.ndarray) -> np.ndarray:
    """Of a text that begins with a space."""
    return np.flatnonzero(is_space[:-1] > is_space[1:]) + 1


def forms_at(whole: bytes | bytearray, starts: np.ndarray) -> tuple[pa.Array, np.ndarray]:
    """The distinct forms of UTF-8 with these `word_starts`, and each word's place among them."""
    # Each piece keeps the space after it, so the pieces are the text's own bytes and no copy.
    buffers = [None, pa.py_buffer(np.append(starts, len(whole))), pa.py_buffer(whole)]
    pieces = pa.Array.from_buffers(pa.large_string(), len(starts), buffers).dictionary_encode()
    forms = pc.ascii_rtrim(pieces.dictionary, SPACES).dictionary_encode()
    return forms.dictionary, forms.indices.to_numpy().take(pieces.indices)


def _forms_of(texts: Sequence[bytes]) -> tuple[list[str], np.ndarray, np.ndarray]:
    whole = b" ".join([b"", *texts])
    starts = word_starts(np.frombuffer(whole, np.uint8) <= ord(" "))
    bounds = np.cumsum([0, *(len(text) + 1 for text in texts)])
    forms, codes = forms_at(whole, starts)
    return forms.to_pylist(), codes, starts.searchsorted(bounds)


def distinct_forms(
    texts: Sequence[str], table: bytes | None = None
) -> tuple[list[str], np.ndarray, np.ndarray]:
    """Distinct forms, the texts as one run of indices into them, and where each text starts.

    The texts' bytes are first translated by any `table`, so as to leave fewer forms.
    """
    return _forms_of([text.encode().translate(table) for text in texts])


def count_forms(texts: Iterable[bytes]) -> Counts:
    """Of texts in UTF-8: the part of `count_words` that needs no dictionary."""
    forms, codes, starts = _forms_of([text.translate(SMALL_LETTERS_ONLY) for text in texts])
    return Counts(tallied(codes, starts, len(forms)), forms)


def lemmatise(forms: Counts, language: str) -> Counts:
    return forms.counted_as(read_forms(form_lemmas, forms.terms, language))


def count_words(texts: Iterable[str], language: str) -> Counts:
    return lemmatise(count_forms(map(str.encode, texts)), language)


def word_lists(texts: Sequence[str], language: str) -> list[list[str]]:
    """Each text's words, in order."""
    forms, codes, starts = distinct_forms(texts)
    words = read_forms(form_lemmas, forms, language)
    return [
        list(chain.from_iterable(map(words.__getitem__, codes[start:end].tolist())))
        for start, end in pairwise(starts)
    ]
