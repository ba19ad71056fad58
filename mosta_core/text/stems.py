"""Stems by truncation, which works alike in every language."""

import re
from functools import lru_cache

LENGTH = 5
WORD = re.compile(r"\w{3,}")
FILLERS = frozenset({"and", "the", "for", "with", "del", "della", "dei", "des", "per", "commo"})


def stem(word: str) -> str:
    """Of a lower-case word."""
    return (word.removesuffix("s") if len(word) > 3 else word)[:LENGTH]


@lru_cache(50_000)
def stems(phrase: str) -> frozenset[str]:
    return frozenset(map(stem, WORD.findall(phrase.lower()))) - FILLERS
