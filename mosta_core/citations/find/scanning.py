"""Find the words with which references begin, in one pass over a text.

A regular expression tries each letter of the text in turn. Here NumPy compares the first four
letters of all words at once, which is several times faster.
"""

import re
from collections.abc import Iterable
from string import ascii_letters

import numpy as np

WIDTH = 4
IS_BREAK = bytes(chr(byte) not in ascii_letters for byte in range(256))
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
RAISED_CODES = frozenset(map(ord, RAISED))
LOWERED = str.maketrans(RAISED, "0123456789")


def _codes(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def _bytes(codes: np.ndarray) -> bytes:
    """One byte for each character. Different characters may share one."""
    return codes.astype(np.uint8).tobytes()


def _slots(heads: np.ndarray) -> np.ndarray:
    """Knuth's multiplicative hash."""
    return ((heads * np.uint32(2654435761)) >> np.uint32(16)).astype(np.intp)


def _plain(mark: re.Match[str]) -> str:
    """Raised digits call a footnote, and become spaces. At the head of a line they number one."""
    opens_line = mark.string[mark.start() - 1 : mark.start()] in ("", "\n")
    return mark[0].translate(LOWERED) if opens_line else " " * len(mark[0])


class Words:
    """A `text` without footnote marks, where its words `start`, and the hashes of their heads."""

    def __init__(self, text: str) -> None:
        codes = _codes(text)
        if not RAISED_CODES.isdisjoint(codes[codes >= min(RAISED_CODES)].tolist()):
            text = re.sub(f"[{RAISED}]+", _plain, text)
            codes = _codes(text)
        self.text = text
        self.data = data = b" " + _bytes(codes) + b" " * WIDTH
        self.starts = np.flatnonzero(np.frombuffer(data.translate(IS_BREAK), bool, len(text)))
        heads = np.ndarray(len(text), "<u4", data, offset=1, strides=(1,))
        self.slots = _slots(heads[self.starts])


class Scanner:
    """Finds the words that may begin with one of the `stems`. `pattern` tells those that do."""

    def __init__(self, stems: Iterable[str], pattern: re.Pattern[str]) -> None:
        stems = set(stems)
        self.pattern = pattern
        heads = "".join(stem[:WIDTH] for stem in stems if len(stem) >= WIDTH)
        self.wanted = np.zeros(2**16, bool)
        self.wanted[_slots(np.frombuffer(_bytes(_codes(heads)), "<u4"))] = True
        self.short = [_bytes(_codes(stem)) for stem in stems if len(stem) < WIDTH]

    def starts(self, words: Words) -> list[int]:
        """The places where `pattern` may match, in order."""
        starts = words.starts[self.wanted.take(words.slots)].tolist()
        for stem in self.short:
            at = 0
            while (at := words.data.find(stem, at + 1)) > 0:
                starts.append(at - 1)
        return sorted(starts)
