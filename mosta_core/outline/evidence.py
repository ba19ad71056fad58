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
from mosta_core.settings import Heading, Outline
from mosta_core.text.counts import Counts
from mosta_core.text.phrases import TEXT_WEIGHT
from mosta_core.text.tokens import tokens, word_lists

ARTICLES = frozenset({"the", "a", "an", "le", "la", "les", "l", "il", "der", "die", "das"})
# An outline's words inside a longer keyword say less than when they are the whole of it.
INSIDE = 0.8
# A heading's provisions count in full from many mentions on, and not at all below the fewest.
MANY_MENTIONS, FEWEST_MENTIONS = 9, 3
# Shares of a judgment's citations.
MOSTLY, PARTLY = 0.45, 0.1
# A text that uses a heading's words less densely than this names them only in passing.
PASSING = 0.3

Words = tuple[str, ...]


@lru_cache(200_000)
def _plain(token: str) -> str:
    """Without accents, a plural's s, or the z of the Court's older spelling."""
    letters = (
        each for each in unicodedata.normalize("NFD", token) if not unicodedata.combining(each)
    )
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
    """(nodes, headings): 1 for each of a heading's provisions that lies in no other of them."""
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


def keywords_only(phrases: csr_matrix) -> csr_matrix:
    """Where a text has no keywords, its own phrases stand in. Those would mislead here."""
    return phrases.multiply(phrases > 1.01 * TEXT_WEIGHT).tocsr()


def word_counts(phrases: Sequence[str], features: Features) -> np.ndarray:
    """(judgments, phrases): how often a text has all the words of a phrase, in any order."""
    counts = np.zeros((len(features.native), len(phrases)), np.float32)
    for at, lemmas in enumerate(word_lists(phrases, features.language)):
        if lemmas:
            counts[:, at] = features.words.over(sorted(set(lemmas))).toarray().min(1)
    return counts


def _in_text(heading: Heading, features: Features) -> np.ndarray:
    """How densely each text uses a heading's words, against the texts that use them most."""
    counts = word_counts(heading.words, features).sum(1)
    density = counts * (counts >= FEWEST_MENTIONS) / np.maximum(features.words.matrix.sum(1).A1, 1)
    if not density.any():
        return density
    relative = np.minimum(density / np.quantile(density[density > 0], 0.9), 1)
    return relative * (relative >= PASSING)


@dataclass(frozen=True, eq=False)
class Evidence:
    """(judgments, headings), each for the heading's own words or provisions.

    `keywords` is 1 for the Court's first keyword, and less further on. `dwelling` is the share
    of the judgment's citations, if there are enough of them.
    """

    keywords: np.ndarray
    dwelling: np.ndarray

    @property
    def quotable(self) -> np.ndarray:
        """Where the evidence is enough by itself."""
        both = (self.keywords > 0) & (self.dwelling > 0)
        return both | (self.keywords > INSIDE) | (self.dwelling >= MOSTLY)

    @property
    def suggestive(self) -> np.ndarray:
        """Where it is enough if like judgments agree."""
        return (self.keywords >= INSIDE - 1e-3) | (self.dwelling >= PARTLY)


def evidence(outline: Outline, features: Features, is_own: bool = False) -> Evidence:
    """The analyst's own outline has her words, not the Court's, so they count in the text too."""
    matches = keyword_matches(outline, features.phrases.terms)
    keywords = np.minimum((keywords_only(features.phrases.matrix) @ matches).toarray(), 1)
    mentions = (features.nodes.matrix @ provision_matches(outline, features.nodes)).toarray()
    shares = np.minimum(mentions / np.maximum(_all_mentions(features.nodes), 1)[:, None], 1)
    dwelling = shares * np.minimum(mentions / MANY_MENTIONS, 1) * (mentions >= FEWEST_MENTIONS)
    for at, heading in enumerate(outline if is_own else ()):
        dwelling[:, at] = np.maximum(dwelling[:, at], _in_text(heading, features))
        keywords[np.isin(features.digests, np.array(heading.examples, np.uint64)), at] = 1
    return Evidence(keywords, dwelling)
