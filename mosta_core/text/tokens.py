"""Words of texts: lower case, lemmatised, without stop words, digits or punctuation.

Arrow splits the texts at white space; Python then sees each distinct form only once.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import simplemma
from scipy.sparse import csr_matrix
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from mosta_core.text.counts import Counts
from mosta_core.text.stop_words import stop_words

LETTERS = r"[^\W\d_]+"
WORD = re.compile(r"[^\W\d_]{2,}")
COMPOUND = rf"{LETTERS}(?:[-‑]{LETTERS})*"
TOKEN = re.compile(r"[^\W_]+")
# For UTF-8: letters of ASCII in lower case, and a space for the rest of ASCII.
LETTERS_ONLY = bytes(b if b > 127 or chr(b).isalpha() else 32 for b in range(256)).lower()


def normalised(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("\xad", "").lower()


def spellings(form: str) -> list[str]:
    """The lower-case words in any string."""
    return WORD.findall(normalised(form))


def tokens(text: str) -> list[str]:
    """Every word and number, in lower case: in a phrase "not" and "2" matter."""
    return TOKEN.findall(normalised(text))


# Most forms of a batch have been met in an earlier one.
_known_spellings = lru_cache(300_000)(spellings)


def lemmas(word: str, language: str) -> list[str]:
    """A lower-case word's lemma, or nothing for a stop word."""
    if word in stop_words(language):
        return []
    if language not in SUPPORTED_LANGUAGES:
        return [word]
    return [simplemma.lemmatize(word, lang=language).lower()]


def distinct_forms(
    texts: Sequence[str] | Sequence[bytes],
) -> tuple[list[str], np.ndarray, np.ndarray]:
    """Distinct forms, the texts as one run of indices into them, and where each text starts."""
    pieces = pc.ascii_split_whitespace(pa.array(texts, pa.large_string()))
    coded = pieces.flatten().dictionary_encode()
    return coded.dictionary.to_pylist(), coded.indices.to_numpy(), pieces.offsets.to_numpy()


def count_spellings(texts: Sequence[str]) -> Counts:
    """Words as they are spelt: the part of `count_words` that can be done batch by batch."""
    # Without digits, marks and capitals there are a third as many forms to look at.
    forms, codes, starts = distinct_forms([text.encode().translate(LETTERS_ONLY) for text in texts])
    cells = (np.ones(len(codes), np.float32), codes, starts)
    return Counts(csr_matrix(cells, shape=(len(texts), len(forms))), forms).expand(_known_spellings)


def lemmatise(spelt: Counts, language: str) -> Counts:
    return spelt.expand(lambda word: lemmas(word, language))


def count_words(texts: Sequence[str], language: str) -> Counts:
    return lemmatise(count_spellings(texts), language)


def word_lists(texts: Sequence[str], language: str) -> list[list[str]]:
    """Each text's words, in order."""
    forms, codes, starts = distinct_forms(texts)
    lemma = cache(lambda word: lemmas(word, language))
    words = [[one for word in spellings(form) for one in lemma(word)] for form in forms]
    return [
        list(chain.from_iterable(map(words.__getitem__, codes[start:end].tolist())))
        for start, end in pairwise(starts)
    ]
