"""A text as a run of words and numbers, each with a position. Nothing is left out."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from mosta_core.text.tokens import forms_at, lemmas, normalised, word_starts

# Positions leap by this at the end of a paragraph, so no phrase or proximity reaches across it.
GAP = 50
# Letters whose accent is no separate character in Unicode.
PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})
SPACE, STOP, NEWLINE, SOFT_HYPHEN = map(ord, " .\n\xad")
# In UTF-8 a character that is not ASCII begins with a byte from this one up.
LEAD_BYTE = 0xC0
WORD_BYTES = bytes(byte if byte > 127 or chr(byte).isalnum() else SPACE for byte in range(256))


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


def _joined(texts: Sequence[str]) -> tuple[bytes, np.ndarray]:
    """In UTF-8, with a space on both sides of each, and where the space after each stands."""
    encoded = [text.encode(errors="replace") for text in texts]
    return b" ".join([b"", *encoded, b""]), np.cumsum([len(each) + 1 for each in encoded])


def _letters(whole: bytes) -> bytearray:
    """The same bytes, with spaces in place of all that is in no word."""
    letters = bytearray(whole.translate(WORD_BYTES))
    view = np.frombuffer(letters, np.uint8)
    places = np.flatnonzero(view > 127)
    others = view[places]
    codes = np.frombuffer(others.tobytes().decode().encode("utf-32-le"), np.uint32)
    kept = _is_letter().take(codes, mode="clip")[np.cumsum(others >= LEAD_BYTE) - 1]
    view[places[~kept]] = SPACE
    return letters


def _positions(whole: bytes, starts: np.ndarray, text_ends: np.ndarray) -> np.ndarray:
    """One for each word, and then that at which a next text can begin."""
    view = np.frombuffer(whole, np.uint8)
    newlines = np.flatnonzero(view == NEWLINE)
    breaks = newlines[np.isin(view[newlines - 1], (STOP, NEWLINE))]
    steps = np.ones(len(starts) + 1, np.uint32)
    steps[starts.searchsorted(np.r_[breaks, text_ends])] += GAP
    steps[0] = 0
    return steps.cumsum(dtype=np.uint32)


class Run(NamedTuple):
    """Texts as one run of `codes`, which index the distinct `spellings`.

    `ends` has the position after each text.
    """

    spellings: pa.Array
    codes: np.ndarray
    positions: np.ndarray
    ends: np.ndarray


def run_of(texts: Sequence[str]) -> Run:
    whole, text_ends = _joined(texts)
    letters = _letters(whole)
    starts = word_starts(np.frombuffer(letters, np.uint8) == SPACE)
    positions = _positions(whole, starts, text_ends)
    ends = positions[starts.searchsorted(text_ends)]
    return Run(*forms_at(letters, starts), positions[:-1], ends)


class Words(NamedTuple):
    """Where each word of one text starts and ends in it, and its position in `run_of` it."""

    starts: np.ndarray
    ends: np.ndarray
    positions: np.ndarray


def words_of(text: str) -> Words:
    whole, text_ends = _joined([text])
    is_space = np.frombuffer(_letters(whole), np.uint8) == SPACE
    positions = _positions(whole, word_starts(is_space), text_ends)[:-1]
    # Each character's first byte stands for it.
    view = np.frombuffer(whole, np.uint8)
    is_space = is_space[(view < 128) | (view >= LEAD_BYTE)]
    starts, ends = np.flatnonzero(is_space[:-1] != is_space[1:]).reshape(-1, 2).T
    return Words(starts, ends, positions)


def folded_words(text: str) -> tuple[str, ...]:
    words = words_of(text)
    return tuple(
        folded(text[start:end]) for start, end in zip(words.starts, words.ends, strict=True)
    )
