"""A text as a run of words and numbers, each with a position. Nothing is left out."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from mosta_core.text.tokens import lemmas, normalised

# Positions leap by this at the end of a paragraph, so no phrase or proximity reaches across it.
GAP = 50
# Letters whose accent is no separate character in Unicode.
PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})
STOP, NEWLINE, SOFT_HYPHEN = ord("."), ord("\n"), 0xAD


def folded(text: str) -> str:
    """In lower case, and without accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", normalised(text).casefold())
    return "".join(each for each in letters if not unicodedata.combining(each)).translate(PLAIN)


@lru_cache(100_000)
def lemma_of(spelling: str, language: str) -> str:
    """Folded. A stop word or a number is its own lemma."""
    found = lemmas(spelling, language) if spelling.isalpha() else []
    return folded(found[0] if found else spelling)


@cache
def _is_letter() -> np.ndarray:
    """By code point. Digits, accents and soft hyphens are parts of words too."""
    table = np.array([unicodedata.category(chr(code))[0] in "LNM" for code in range(2**16)])
    table[SOFT_HYPHEN] = True
    return table


class Words(NamedTuple):
    """`letters` are the text's code points, with 0 outside words. `starts` and `ends` index it."""

    letters: np.ndarray
    starts: np.ndarray
    ends: np.ndarray
    positions: np.ndarray

    @property
    def extent(self) -> int:
        """The position at which a next text can begin."""
        return int(self.positions[-1]) + 1 + GAP if len(self.positions) else GAP


def words_of(text: str) -> Words:
    codes = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
    # Arithmetic is several times as fast as the table, and will do for ASCII.
    inside = ((codes | 32) - ord("a") < 26) | (codes - ord("0") < 10)
    others = np.flatnonzero(codes > 127)
    inside[others] = _is_letter().take(codes[others], mode="clip")
    starts, ends = np.flatnonzero(np.diff(inside, prepend=False, append=False)).reshape(-1, 2).T
    newlines = np.flatnonzero(codes[1:] == NEWLINE)
    breaks = newlines[(codes[newlines] == STOP) | (codes[newlines] == NEWLINE)]
    steps = np.ones(len(starts) + 1, np.int64)
    steps[np.searchsorted(starts, breaks, "right")] += GAP
    return Words(codes * inside, starts, ends, steps[:-1].cumsum() - 1)


def spellings_of(texts: list[Words]) -> tuple[list[str], np.ndarray]:
    """The distinct words as they are written, and the texts as one run of indices into them."""
    letters = np.concatenate([each.letters for each in texts])
    offsets = np.cumsum([0, *(len(each.letters) for each in texts)])
    starts = [each.starts + offset for each, offset in zip(texts, offsets, strict=False)]
    bounds = np.concatenate([*starts, [len(letters)]]) * letters.itemsize
    # Each piece keeps the zeros after its word, so that no letter has to be moved.
    buffers = [None, pa.py_buffer(bounds), pa.py_buffer(letters)]
    pieces = pa.Array.from_buffers(pa.large_binary(), len(bounds) - 1, buffers).dictionary_encode()
    distinct = bytes(letters.itemsize).join(pieces.dictionary.to_pylist()).decode("utf-32-le")
    words = pa.array(distinct.replace("\0", " ").split(), pa.large_string()).dictionary_encode()
    return words.dictionary.to_pylist(), words.indices.to_numpy().take(pieces.indices)


def folded_words(text: str) -> tuple[str, ...]:
    words = words_of(text)
    return tuple(
        folded(text[start:end]) for start, end in zip(words.starts, words.ends, strict=True)
    )
