"""What ties a judgment to a heading: the Court's keywords, and the provisions that it dwells on."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.citations.paths import parent, prefixes
from mosta_core.citations.substance import TREATIES, is_substantive
from mosta_core.fitting.features import Features
from mosta_core.settings import Outline
from mosta_core.text.counts import Counts
from mosta_core.text.phrases import TEXT_WEIGHT
from mosta_core.text.tokens import tokens

ARTICLES = frozenset({"the", "a", "an", "le", "la", "les", "l", "il", "der", "die", "das"})
# An outline's words inside a longer keyword say less than when they are the whole of it.
INSIDE = 0.8
# A heading's provisions count in full from this many mentions, and not at all below a third of it.
DWELLING = 9
FEWEST_MENTIONS = 3

Words = tuple[str, ...]


@lru_cache(200_000)
def _plain(token: str) -> str:
    """Without accents, a plural's s, or the z of the Court's older spelling."""
    letters = (each for each in unicodedata.normalize("NFD", token) if not unicodedata.combining(each))
    return "".join(letters).replace("iz", "is").removesuffix("s")


def plain_words(phrase: str) -> Words:
    return tuple(_plain(token) for token in tokens(phrase) if token not in ARTICLES)


class _Matcher:
    """Finds an outline's words in a keyword. The longest match wins: "waste water" is no waste."""

    def __init__(self, outline: Outline) -> None:
        self.whole: dict[Words, set[int]] = {}
        self.anywhere: dict[Words, set[int]] = {}
        self.longest: dict[str, int] = {}
        for at, heading in enumerate(outline):
            for written in heading.words:
                if not (words := plain_words(written)):
                    continue
                self.whole.setdefault(words, set()).add(at)
                if not written.startswith("="):
                    self.anywhere.setdefault(words, set()).add(at)
                    self.longest[words[0]] = max(self.longest.get(words[0], 0), len(words))
        self.headings = lru_cache(200_000)(self._headings)

    def _headings(self, keyword: str) -> dict[int, float]:
        words = plain_words(keyword)
        if words in self.whole:
            return dict.fromkeys(self.whole[words], 1.0)
        found: dict[int, float] = {}
        end = 0
        for start, word in enumerate(words):
            if start < end:
                continue
            for length in range(self.longest.get(word, 0), 0, -1):
                if headings := self.anywhere.get(words[start : start + length]):
                    found |= dict.fromkeys(headings, INSIDE)
                    end = start + length
                    break
        return found


_matcher = lru_cache(4)(_Matcher)


def keyword_matches(outline: Outline, phrases: Sequence[str]) -> csr_matrix:
    """(phrases, headings): how well each phrase names each heading."""
    matches = list(map(_matcher(outline).headings, phrases))
    weights = np.array([weight for each in matches for weight in each.values()], np.float32)
    columns = np.array([heading for each in matches for heading in each], int)
    starts = np.cumsum([0, *map(len, matches)])
    return csr_matrix((weights, columns, starts), shape=(len(phrases), len(outline)))


def provision_matches(outline: Outline, nodes: Counts) -> csr_matrix:
    """(nodes, headings): 1 for a heading's provisions. An article of a listed act is no further one."""
    cells = [
        (nodes.index.get_loc(path), at)
        for at, heading in enumerate(outline)
        for path in heading.provisions
        if path in nodes.index and not set(prefixes(path)[:-1]) & set(heading.provisions)
    ]
    rows, columns = np.array(cells, int).reshape(-1, 2).T
    shape = (len(nodes.terms), len(outline))
    return csr_matrix((np.ones(len(cells), np.float32), (rows, columns)), shape=shape)


def _all_mentions(nodes: Counts) -> np.ndarray:
    """How often each judgment cites an act, or a treaty's article of substance."""
    tops = [is_substantive(path) and parent(path) in {"", *TREATIES} for path in nodes.terms]
    return nodes.matrix @ np.array(tops, np.float32)


@dataclass(frozen=True, eq=False)
class Evidence:
    """(judgments, headings), each for the heading's own words or provisions.

    `keywords` is 1 for the Court's first keyword, and less further on. `provisions` is the share
    of the judgment's citations, if there are enough of them to dwell on.
    """

    keywords: np.ndarray
    provisions: np.ndarray


def evidence(outline: Outline, features: Features) -> Evidence:
    phrases = features.phrases.matrix.copy()
    # Where there are no keywords, phrases of the text stand in. Those would mislead here.
    phrases.data *= phrases.data > 1.01 * TEXT_WEIGHT
    keywords = (phrases @ keyword_matches(outline, features.phrases.terms)).toarray()
    mentions = (features.nodes.matrix @ provision_matches(outline, features.nodes)).toarray()
    shares = mentions / np.maximum(_all_mentions(features.nodes), 1)[:, None]
    dwelling = np.minimum(mentions / DWELLING, 1) * (mentions >= FEWEST_MENTIONS)
    return Evidence(np.minimum(keywords, 1), np.minimum(shares, 1) * dwelling)
