"""Patterns of many alternatives, searched for in many texts that mostly lack them.

Python tries every alternative at every place. RE2 reads a text once, but knows no lookarounds
and takes only ASCII for letters. So RE2 is given a looser pattern, which matches wherever the
real one does, and Python sees only the texts that pass.
"""

import re
import sys
from collections.abc import Iterable, Mapping
from functools import cached_property

import re2

TOKEN = re.compile(r"\\.|\[(?:\\.|[^\]\\])+\]|\(\?(?:<?[=!]|P<\w+>)|\{\d*,\d\d+\}|.", re.DOTALL)
LOOKAROUNDS = ("(?=", "(?!", "(?<=", "(?<!")
NOT_ASCII = r"\x{80}-\x{10ffff}"
CLASSES = {r"\w": rf"\w{NOT_ASCII}", r"\d": rf"\d{NOT_ASCII}", r"\s": rf"\x00-\x20{NOT_ASCII}"}
LOOSER = {name: f"[{members}]" for name, members in CLASSES.items()} | {r"\b": "", "$": r"\n?$"}


def _looser(token: str) -> str:
    if token.startswith("[^"):
        return "(?s:.)" if re.search(r"\\[WSD]", token) else token
    if token.startswith("["):
        return re.sub(r"\\.", lambda escape: CLASSES.get(escape[0], escape[0]), token)
    if token.startswith("(?P"):
        return "(?:"
    # RE2 would need a state for every step of a long count.
    if token.startswith("{") and token.endswith("}"):
        return "*"
    return LOOSER.get(token, token)


def loosened(pattern: str) -> str:
    """In RE2's syntax, without lookarounds, word boundaries and the limits of long repeats."""
    kept, depth = [], 0
    for token in TOKEN.findall(pattern):
        if depth or token in LOOKAROUNDS:
            depth += token.startswith("(") - (token == ")")
        else:
            kept.append(_looser(token))
    return "".join(kept)


def _screen_for(patterns: Iterable[re.Pattern[str]]) -> re2.Set:
    # A set says only whether each matches, which is quicker than saying where.
    screen = re2.Set.SearchSet()
    for pattern in patterns:
        screen.Add(loosened(pattern.pattern))
    screen.Compile()
    return screen


class Screened:
    """Its `search` gives just what that of `re.compile(pattern)` would."""

    def __init__(self, pattern: str, ignore_case: bool = False) -> None:
        self.exact = re.compile(f"(?i){pattern}" if ignore_case else pattern)

    @cached_property
    def _screen(self) -> re2.Set:
        return _screen_for([self.exact])

    def search(self, text: str, start: int = 0, end: int = sys.maxsize) -> re.Match[str] | None:
        if self._screen.Match(text[start:end].encode(errors="replace")):
            return self.exact.search(text, start, end)
        return None


class ScreenedSet:
    """Named patterns that are all screened in one pass."""

    def __init__(self, patterns: Mapping[str, Screened]) -> None:
        self._named = [(name, each.exact) for name, each in patterns.items()]

    @cached_property
    def _screen(self) -> re2.Set:
        return _screen_for(exact for _, exact in self._named)

    def search(self, text: str) -> dict[str, re.Match[str]]:
        """The first match of each pattern that has one, in the order of the patterns."""
        passed = sorted(self._screen.Match(text.encode(errors="replace")) or ())
        named = (self._named[at] for at in passed)
        return {name: match for name, exact in named if (match := exact.search(text))}
