"""Noun phrases and word pairs of paragraphs. Python sees each distinct form only once."""

import re
from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_matrix

from mosta_core.text.counts import Counts
from mosta_core.text.stems import stem
from mosta_core.text.tokens import COMPOUND, count_words, distinct_forms, stop_words

PAIR_COLUMNS = 2**21
LONGEST_PHRASE = 5
FORM = re.compile(rf"(\W*)({COMPOUND}(?:[’']{COMPOUND})*)(\W*)")
_INSIDE = r"(?:[^()]|\([^()]*\))*"
AUTHORITIES = rf"\({_INSIDE}(?:EU:[CTF]:|ECR|[CT][-‑]\d|[Pp]aragraphs? ){_INSIDE}\)"
LINKS = frozenset({"of", "di", "de", "del", "della"})
# How any point is put, whatever the point is.
IDIOM = re.compile(
    r"appellants?|arguments?|pleas?|questions?|answer|reject(?:ed)?|unfounded|paragraphs?|judgment"
    r"|foregoing|essence|second(?:ly)?|thirdly|fourth|fifth|sixth|seventh|eighth|inter|alia"
)
# With no tagger, the verbs and formulas of the Court's English end a noun phrase.
NO_NOUN = re.compile(
    r"\w{2,}(?<![pi])(?<!fami)(?<!po)(?<!mb)ly|\w{2,}(?<!e)ed|shall|does|did|having|laid|lays?|set"
    r"|sets|held|made|makes?|taken?|takes|taking|given?|gives|follows?|following"
    r"|concern(?:s|ing)|regard(?:s|ing)?|relat(?:es?|ing)|according|pursuant|meaning|provides?"
    r"|providing|appl(?:y|ies)|constitutes?|requires?|precludes?|precluding|seeks?|asks?|falls?"
    r"|appears?|allows?|enables?|ensures?|determine|establish(?:es)?|considers?|refers?|referring"
    r"|apparent|necessary|clear|certain|particular|present|light|issue"
    r"|subparagraph|articles?|recitals?|case|case.law|main|appeal|quite|serves|affects|\w+[’']s?"
    r"|respect|context|purposes?|order|fact|view|regulation|directive|provisions?"
    r"|depends?|lies|results?|arises?|exists?|remains?|comes?|brought|paid|sought|resulting|arising"
)
OTHER, CONTENT, NOUN, LINK, ARTICLE = range(5)


def without_authorities(texts: Sequence[str]) -> list[str]:
    """Cited cases are compared as citations, so their names and dates are no part of wording."""
    array = pa.array(texts, pa.large_string())
    return pc.replace_substring_regex(array, AUTHORITIES, ",").to_pylist()


def telling_words(texts: Sequence[str], language: str) -> Counts:
    words = count_words(texts, language)
    return words.keep(np.array([not IDIOM.fullmatch(word) for word in words.terms], bool))


@lru_cache(maxsize=200_000)
def _read_form(form: str, language: str) -> tuple[str, int, int, bool, bool]:
    """Its word, the word's kind, a hash of its stem, and if punctuation stands before, after."""
    if not (match := FORM.fullmatch(form)):
        return "", OTHER, 0, True, True
    word = match[2].lower()
    if word in LINKS:
        kind = LINK
    elif language == "en" and word in ("the", "a", "an"):
        kind = ARTICLE
    elif len(word) < 3 or word in stop_words(language) or IDIOM.fullmatch(word):
        kind = OTHER
    else:
        name = match[2].istitle() and language != "de"
        kind = CONTENT if name or (language == "en" and NO_NOUN.fullmatch(word)) else NOUN
    return word, kind, crc32(stem(word).encode()), bool(match[1]), bool(match[3])


def _runs(inside: np.ndarray, joined: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Starts and ends of the runs of tokens `inside`, each `joined` to the one before."""
    continues = inside & np.roll(inside, 1) & joined
    return np.flatnonzero(inside & ~continues), np.flatnonzero(inside & ~np.roll(continues, -1)) + 1


def phrases_and_pairs(texts: Sequence[str], language: str) -> tuple[Counts, csr_matrix]:
    """Noun phrases ("data subject", "burden of proof"), and hashed pairs of successive words.

    The pairs skip stop words. They find the formulas that the Court repeats from case to case.
    """
    distinct, codes, offsets = distinct_forms(texts)
    words, *columns = zip(*(_read_form(form, language) for form in [*distinct, ""]), strict=True)
    kinds, stems, before, after = (np.array(column)[codes] for column in columns)
    rows = np.repeat(np.arange(len(texts)), np.diff(offsets))

    content = np.flatnonzero((kinds == CONTENT) | (kinds == NOUN))
    same = np.diff(rows[content]) == 0
    first, second = content[:-1][same], content[1:][same]
    cells = (rows[first], (stems[first] * 1_000_003 + stems[second]) % PAIR_COLUMNS)
    pairs = csr_matrix((np.ones(len(first), np.float32), cells), shape=(len(texts), PAIR_COLUMNS))

    joined = (np.diff(rows, prepend=-1) == 0) & ~before & ~np.roll(after, 1)
    verbs = np.roll((kinds == ARTICLE) & joined, -1)
    starts, ends = _runs((kinds == NOUN) & ~verbs, joined)
    gap = ends[:-1]
    linked = (starts[1:] == gap + 1) & (kinds[gap] == LINK) & joined[gap] & joined[starts[1:]]
    starts, ends = np.r_[starts, starts[:-1][linked]], np.r_[ends, ends[1:][linked]]
    kept = (ends - starts > 1) & (ends - starts <= LONGEST_PHRASE)
    starts, lengths = starts[kept], (ends - starts)[kept]
    bounds = np.r_[0, np.cumsum(lengths)]
    tokens = np.repeat(starts - bounds[:-1], lengths) + np.arange(bounds[-1])
    # Capitals are an acronym's (VAT) unless the text is set in them.
    capitals = np.array([form.isupper() for form in distinct], bool)[codes]
    acronyms = capitals & ~np.roll(capitals, 1) & ~np.roll(capitals, -1)
    spelt = pa.array([*words, *map(str.upper, words)])
    listed = pa.ListArray.from_arrays(bounds, spelt.take((codes + len(words) * acronyms)[tokens]))
    phrases = pc.binary_join(listed, " ").to_pandas()
    return Counts.of_pairs(rows[starts], phrases, len(texts)), pairs
