"""Words, word pairs and noun phrases of paragraphs. Python sees each distinct form only once."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_matrix

from mosta_core.text.counts import Counts
from mosta_core.text.forms import ranges
from mosta_core.text.memo import read_forms
from mosta_core.text.stems import stem
from mosta_core.text.tokens import COMPOUND, distinct_forms, form_lemmas, stop_words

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
# Numbers are never compared, and as zeros they make far fewer forms.
ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
OTHER, CONTENT, NOUN, LINK, ARTICLE = range(5)


def without_authorities(texts: Sequence[str]) -> list[str]:
    """Cited cases are compared as citations, so their names and dates are no part of wording."""
    array = pa.array(texts, pa.large_string())
    return pc.replace_substring_regex(array, AUTHORITIES, ",").to_pylist()


class Wording(NamedTuple):
    """`pairs` are hashed, and skip stop words. They find the formulas that the Court repeats."""

    words: Counts
    pairs: csr_matrix
    phrases: Counts


class _Form(NamedTuple):
    word: str
    kind: int
    stem_hash: int
    punctuation_before: bool
    punctuation_after: bool
    is_upper: bool
    lemmas: tuple[str, ...]


class _Tokens:
    """Texts as one run of tokens, with an array for each thing that is known of them."""

    def __init__(self, texts: Sequence[str], language: str) -> None:
        self.forms, self.codes, self.offsets = distinct_forms(texts, ZEROS)
        self.texts = len(texts)
        self.rows = np.repeat(np.arange(len(texts)), np.diff(self.offsets))
        read = read_forms(_read_form, self.forms, language)
        columns = dict(zip(_Form._fields, zip(*read, strict=True), strict=False))

        def of_tokens(name: str, kind: type) -> np.ndarray:
            return np.array(columns.get(name, ()), kind).take(self.codes)

        self.words, self.lemmas = columns.get("word", ()), columns.get("lemmas", ())
        self.kinds = of_tokens("kind", np.int8)
        self.stem_hashes = of_tokens("stem_hash", np.int64)
        self.capitals = of_tokens("is_upper", bool)
        before, after = of_tokens("punctuation_before", bool), of_tokens("punctuation_after", bool)
        # Whether only a space parts a token from the one before it.
        self.joined = (np.diff(self.rows, prepend=-1) == 0) & ~before & ~np.roll(after, 1)


def _read_form(form: str, language: str) -> _Form:
    lemmas = tuple(each for each in form_lemmas(form, language) if not IDIOM.fullmatch(each))
    if not (match := FORM.fullmatch(form)):
        return _Form("", OTHER, 0, True, True, form.isupper(), lemmas)
    word = _read_word(match[2], language)
    return _Form(*word, bool(match[1]), bool(match[3]), form.isupper(), lemmas)


@lru_cache(maxsize=100_000)
def _read_word(written: str, language: str) -> tuple[str, int, int]:
    word = written.lower()
    if word in LINKS:
        kind = LINK
    elif language == "en" and word in ("the", "a", "an"):
        kind = ARTICLE
    elif len(word) < 3 or word in stop_words(language) or IDIOM.fullmatch(word):
        kind = OTHER
    else:
        name = written.istitle() and language != "de"
        kind = CONTENT if name or (language == "en" and NO_NOUN.fullmatch(word)) else NOUN
    return word, kind, crc32(stem(word).encode())


def _runs(inside: np.ndarray, joined: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Starts and ends of the runs of tokens `inside`, each `joined` to the one before."""
    continues = inside & np.roll(inside, 1) & joined
    return np.flatnonzero(inside & ~continues), np.flatnonzero(inside & ~np.roll(continues, -1)) + 1


def _words(tokens: _Tokens) -> Counts:
    cells = (np.ones(len(tokens.codes), np.float32), tokens.codes, tokens.offsets)
    forms = Counts(csr_matrix(cells, shape=(tokens.texts, len(tokens.forms))), tokens.forms)
    return forms.counted_as(tokens.lemmas)


def _pairs(tokens: _Tokens) -> csr_matrix:
    content = np.flatnonzero((tokens.kinds == CONTENT) | (tokens.kinds == NOUN))
    same_text = np.diff(tokens.rows[content]) == 0
    first, second = content[:-1][same_text], content[1:][same_text]
    columns = (tokens.stem_hashes[first] * 1_000_003 + tokens.stem_hashes[second]) % PAIR_COLUMNS
    cells = (np.ones(len(first), np.float32), (tokens.rows[first], columns))
    return csr_matrix(cells, shape=(tokens.texts, PAIR_COLUMNS))


def _noun_phrases(tokens: _Tokens) -> Counts:
    """Runs of nouns ("data subject"), and two runs with a link between ("burden of proof")."""
    kinds, joined = tokens.kinds, tokens.joined
    # A word that an article follows is a verb.
    verbs = np.roll((kinds == ARTICLE) & joined, -1)
    starts, ends = _runs((kinds == NOUN) & ~verbs, joined)
    gap = ends[:-1]
    linked = (starts[1:] == gap + 1) & (kinds[gap] == LINK) & joined[gap] & joined[starts[1:]]
    starts, ends = np.r_[starts, starts[:-1][linked]], np.r_[ends, ends[1:][linked]]
    kept = (ends - starts > 1) & (ends - starts <= LONGEST_PHRASE)
    starts, lengths = starts[kept], (ends - starts)[kept]

    # Capitals are an acronym's (VAT) unless the text is set in them.
    capitals = tokens.capitals
    acronyms = capitals & ~np.roll(capitals, 1) & ~np.roll(capitals, -1)
    inside = ranges(starts, lengths)
    words = pa.array(tokens.words, pa.string()).take(tokens.codes[inside])
    words = pc.if_else(acronyms[inside], pc.utf8_upper(words), words)
    phrases = pc.binary_join(pa.ListArray.from_arrays(np.r_[0, lengths.cumsum()], words), " ")
    return Counts.of_pairs(tokens.rows[starts], phrases.to_pandas(), tokens.texts)


def word_pairs(texts: Sequence[str], language: str) -> csr_matrix:
    return _pairs(_Tokens(texts, language))


def read_wording(texts: Sequence[str], language: str) -> Wording:
    tokens = _Tokens(texts, language)
    return Wording(_words(tokens), _pairs(tokens), _noun_phrases(tokens))
