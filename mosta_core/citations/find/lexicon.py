"""Names of instruments, looked up word by word in any letter case and spacing."""

import re
from collections.abc import Mapping
from itertools import pairwise
from string import digits

WORD = re.compile(r"[\s\-\u00ad\u2010-\u2013\[\]'’«»“”]{0,40}+(\w+)")


def name_key(name: str) -> str:
    return " ".join(WORD.findall(name.lower()))


def first_word(text: str, start: int) -> str:
    word = WORD.match(text, start)
    return word[1].lower() if word else ""


class Lexicon:
    """`roots` gives each name's path, which is empty for an instrument that has none."""

    def __init__(self, roots: Mapping[str, str]) -> None:
        self.roots: dict[str, str] = {}
        self.beginnings: set[str] = set()
        self.pairs: set[tuple[str, str]] = set()  # of neighbouring words
        for name, root in roots.items():
            key = name_key(name)
            self.roots[key] = root
            words = key.split()
            self.pairs.update(pairwise(words))
            self.beginnings.update(" ".join(words[:count]) for count in range(1, len(words)))

    def __or__(self, other: "Lexicon") -> "Lexicon":
        both = Lexicon({})
        both.roots = self.roots | other.roots
        both.beginnings = self.beginnings | other.beginnings
        both.pairs = self.pairs | other.pairs
        return both

    def longest(self, text: str, start: int) -> tuple[str, int] | None:
        """The key and the end of the longest name that begins at `start`."""
        found, key = None, ""
        while word := WORD.match(text, start):
            key += word[1].lower()
            start = word.end()
            if key in self.roots:
                found = key, start
            if key not in self.beginnings:
                # A footnote's mark, pasted as a plain digit: "GDPR12".
                if key[-1] <= "9" and (bare := key.rstrip(digits)) in self.roots and len(bare) > 2:
                    return bare, start - len(key) + len(bare)
                break
            key += " "
        return found
