"""Build regular expressions from readable parts."""

import re
from collections.abc import Iterable

from mosta_core.citations.languages.language import NEVER

# An escape, a class of characters, the end of a group, or the beginning of an alternative.
TOKEN = re.compile(
    r"\\.|\[\^?\]?(?:\\.|[^\]])*\]|(?P<closing>\)(?:\?(?![?+]))?)"
    r"|(?P<opening>\||\((?:\?(?:P<\w+>|-?i?s?:|<?[=!]|>))?)(?P<letter>[A-Za-z])?"
)


def compiled(pattern: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    """A space stands for any white space, and " ?" for any or none."""
    spaced = pattern.replace(" ?", r"\s{0,40}").replace(" ", r"\s{1,40}+")
    return re.compile(_quicker(spaced, ignores_case=bool(flags & re.IGNORECASE)), flags)


def _quicker(pattern: str, ignores_case: bool) -> str:
    """The same pattern in forms that Python matches faster: `(?:of)?` as `(?:[Oo]f|)`.

    An alternative is ruled out at a glance only if letter case counts for its first letter, and
    an optional group costs more than an empty alternative.
    """
    groups = [("", ignores_case)]  # how each open group began, and whether it ignores case

    def rewrite(token: re.Match[str]) -> str:
        opening, letter = token["opening"], token["letter"]
        if token["closing"]:
            is_plain = groups.pop()[0] in ("(?:", "(?-i:")
            return "|)" if is_plain and token[0] == ")?" else token[0]
        if opening and opening != "|":
            groups.append((opening, opening == "(?i:" or (groups[-1][1] and opening != "(?-i:")))
        if letter and groups[-1][1]:
            return f"{opening}(?-i:[{letter.upper()}{letter.lower()}])"
        return token[0]

    return TOKEN.sub(rewrite, pattern)


def any_of(patterns: Iterable[str]) -> str:
    patterns = list(patterns)
    return "|".join(patterns) if patterns else NEVER


def longest_of(words: Iterable[str]) -> str:
    return any_of(map(re.escape, sorted(words, key=len, reverse=True))).replace("\\ ", r"\s")
