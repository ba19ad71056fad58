"""Whether the hyphen at the end of a printed line belongs to the word."""

import re
from functools import cached_property

from mosta_core.corpus.language import detect

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_FIRST_HALF = re.compile(r"[^\W\d_]+(?=-$)")
_SECOND_HALF = re.compile(r"[^\W\d_]+")
# A dictionary knows "nondiscrimination", which nobody in Luxembourg writes.
_PREFIXES = ("non", "self", "cross", "anti", "quasi", "intra")


class Joiner:
    """The document's own spelling decides, and then the dictionary."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _words(self) -> set[str]:
        return set(_WORD.findall(self._text.lower()))

    @cached_property
    def _language(self) -> str:
        return detect(self._text) or "en"

    def join(self, above: str, below: str) -> str:
        if above.endswith("\xad"):
            return above[:-1] + below
        if not above.endswith(("-", "‑")) or above.endswith(" -"):
            return f"{above} {below}"
        first, second = _FIRST_HALF.search(above[-60:]), _SECOND_HALF.match(below)
        if first and second and second[0] in ("and", "or"):
            return f"{above} {below}"
        if first and second and self._is_one_word(first[0], second[0]):
            return above[:-1] + below
        return above + below

    def _is_one_word(self, first: str, second: str) -> bool:
        in_capitals = first.isupper() and second.isupper() and len(first) > 1
        if not in_capitals and (first.isupper() or second[0].isupper()):
            return False
        if f"{first}-{second}".lower() in self._words:
            return False
        if (first + second).lower() in self._words:
            return True
        if first.lower() in _PREFIXES:
            return False
        return self._is_known(first + second) or not (
            self._is_known(first) and self._is_known(second)
        )

    def _is_known(self, word: str) -> bool:
        import simplemma

        # simplemma files Croatian under Serbo-Croatian, and lacks Maltese.
        language = {"hr": "hbs", "mt": "en"}.get(self._language, self._language)
        return simplemma.is_known(word.lower(), language)
