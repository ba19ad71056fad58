"""Lay a quotation against a source, word by word, with the fewest changes.

This is approximate substring matching by edit distance (Sellers, 1980). An ellipsis or a pair of
brackets lets words of the source pass at almost no cost, and so does a citation in the source.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from mosta_core.checking.results import Piece
from mosta_core.corpus.blocks import Span
from mosta_core.discourse.wording import tidy
from mosta_core.readers.formats.footnotes import RAISED
from mosta_core.search.words import folded

LETTERS = rf"[^\W_{RAISED}]"
WORD = re.compile(rf"{LETTERS}+(?:[\xad\u0300-\u036f]+{LETTERS}*)*")
TOKEN = re.compile(
    r"(?P<editorial>[(\[](?:(?:my|our) emphasis|(?:emphas[ie]s|italics|underlining|(?:internal )?"
    r"(?:citations?|references?|footnotes?))\b[^()\[\]]{0,60}|sic)[)\]])"
    r"|(?P<ellipsis>[(\[]?(?:…|\.(?: ?\.){2,})[)\]]?)"
    r"|(?P<number>(?<=\n)[\s>‘“\"']*\[?\d{1,3}[.\]]?(?=\s))"
    rf"|(?P<mended>(?:\[{LETTERS}{{0,4}}\]{LETTERS}+|{LETTERS}+\[{LETTERS}{{0,5}}\])"
    rf"(?:\[{LETTERS}{{0,5}}\]|{LETTERS})*)"
    rf"|(?P<brackets>\[[^\[\]]{{0,800}}\])|{WORD.pattern}",
    re.IGNORECASE,
)
ASIDE = re.compile(r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)")
CITES = re.compile(r"EU:[CTF]:|\bECR\b|\bOJ\b|\d/\d\d\b|\bparagraphs?\s\d|^\((?:see\b|\W*\d+\))")
LABEL = re.compile(r"(?m)^\W?(?:\(\w{1,4}\)|\d{1,3}\.)\s")
# What it costs to change a word, and to pass one of the source.
CHANGE, UNDER_BRACKETS, UNDER_ELLIPSIS, IN_CITATION = 10_000, 300, 10, 1
NEGATIONS = frozenset({"not", "no", "never", "cannot", "neither", "nor"})
LONGEST_TELLING_GAP = 3
LIKE = 0.6


class Token(NamedTuple):
    """A quotation's word, and what it costs to pass words of the source after it."""

    word: str
    start: int
    end: int
    passing: int = CHANGE


def tokens_of(text: str, span: Span) -> list[Token]:
    """In "requir[ing]" the word is "requir*"; in "[T]he" it is "*he"."""
    found: list[Token] = []
    for match in TOKEN.finditer(text, *span):
        if match.lastgroup is None:
            found.append(Token(folded(match[0].replace("\xad", "")), *match.span()))
        elif match.lastgroup == "mended":
            parts = map(folded, re.split(r"\[[^\]]*\]", match[0]))
            found.append(Token("*".join(parts), *match.span()))
        elif found:
            cost = UNDER_ELLIPSIS if match.lastgroup == "ellipsis" else UNDER_BRACKETS
            found[-1] = found[-1]._replace(passing=min(cost, found[-1].passing))
    return found


class Wording:
    """The words in some spans of a source."""

    def __init__(self, text: str, spans: list[Span]) -> None:
        self.text = text
        words = [word for span in spans for word in WORD.finditer(text, *span)]
        self.starts = np.array([word.start() for word in words], int)
        self.ends = np.array([word.end() for word in words], int)
        self.words = [folded(word[0].replace("\xad", "")) for word in words]
        self._codes = {word: code for code, word in enumerate(dict.fromkeys(self.words))}
        self.coded = np.array([self._codes[word] for word in self.words], int)
        self.passing = np.full(len(words), CHANGE)
        # The positions at which something that may be left out begins or ends.
        self.edges: set[int] = set()
        for aside in (each for span in spans for each in ASIDE.finditer(text, *span)):
            if CITES.search(aside[0]):
                self._let_pass(aside.span())
        for label in (each for span in spans for each in LABEL.finditer(text, *span)):
            self._let_pass(label.span())

    def _let_pass(self, span: Span) -> None:
        first, stop = self.starts.searchsorted(span).tolist()
        self.passing[first:stop] = IN_CITATION
        self.edges |= {first, stop}

    def matches(self, word: str, among: np.ndarray) -> np.ndarray:
        if "*" not in word:
            return self.coded[among] == self._codes.get(word, -1)
        pattern = re.compile(word.replace("*", r"\w{0,6}"))
        codes = [code for each, code in self._codes.items() if pattern.fullmatch(each)]
        return np.isin(self.coded[among], codes)

    def within(self, spans: list[Span]) -> np.ndarray:
        """The positions of the words in these spans."""
        ranges = [np.arange(*self.starts.searchsorted(span)) for span in spans]
        return np.unique(np.concatenate([np.zeros(0, int), *ranges]))


class Alignment(NamedTuple):
    """`span` and `matched` index the source's text. `left_out` is a negation under an ellipsis."""

    changes: int
    size: int
    span: Span
    matched: list[int]
    pieces: tuple[Piece, ...]
    left_out: str = ""

    @property
    def is_exact(self) -> bool:
        return not self.changes

    @property
    def is_like(self) -> bool:
        """Whether these are the same words, altered, as against other words."""
        return self.is_exact or len(self.matched) >= max(LIKE * self.size, 3)


class _Step(NamedTuple):
    """A word of the quotation, of the source, or of both. The one that it lacks is None."""

    token: Token | None
    position: int | None
    is_changed: bool


def _steps(tokens: list[Token], source: Wording, among: np.ndarray) -> list[_Step]:
    costs = np.zeros((len(tokens) + 1, len(among) + 1), np.int64)
    same = [source.matches(token.word, among) for token in tokens]
    usual = source.passing[among]
    for row, token in enumerate(tokens):
        best = costs[row] + CHANGE
        best[1:] = np.minimum(best[1:], costs[row, :-1] + CHANGE * ~same[row])
        passed = np.r_[0, np.minimum(usual, token.passing).cumsum()]
        costs[row + 1] = np.minimum.accumulate(best - passed) + passed
    # Of equal ends the later of two neighbours, so that a changed last word has its counterpart.
    row, column, steps = len(tokens), int(costs[-1].argmin()), []
    if column < len(among) and costs[-1, column + 1] == costs[-1, column]:
        column += 1
    while row:
        token, here = tokens[row - 1], costs[row, column]
        if column and here == costs[row - 1, column - 1] + CHANGE * ~same[row - 1][column - 1]:
            steps.append(_Step(token, int(among[column - 1]), not same[row - 1][column - 1]))
            row, column = row - 1, column - 1
        elif here == costs[row - 1, column] + CHANGE:
            steps.append(_Step(token, None, True))
            row -= 1
        else:
            column -= 1
            steps.append(
                _Step(None, int(among[column]), min(usual[column], token.passing) == CHANGE)
            )
    return list(_only_whole_citations(steps[::-1], source))


def _only_whole_citations(steps: list[_Step], source: Wording) -> Iterator[_Step]:
    """A citation may be left out without a sign, but not some of its words."""
    last = None
    for is_passed, group in groupby(steps, key=lambda step: step.token is None):
        run = list(group)
        ends = {run[0].position, (run[-1].position or 0) + 1}
        is_part = is_passed and last and last.passing == CHANGE and not ends <= source.edges
        yield from (step._replace(is_changed=True) if is_part else step for step in run)
        last = run[-1].token


def _respelt(steps: list[_Step], source: Wording) -> bool:
    """Whether the two differ only in where a word is split: "case law" and "caselaw"."""
    ours = "".join(step.token.word for step in steps if step.token)
    return ours == "".join(source.words[s.position] for s in steps if s.position is not None)


def _cut(text: str, start: int, end: int, is_bare: bool) -> str:
    """Unchanged words keep the punctuation that clings to them."""
    if not is_bare:
        start -= text.endswith("(", 0, start)
        end += len(text[end : end + 3]) - len(text[end : end + 3].lstrip("),;:."))
    return tidy(text[start:end])


def align(
    text: str, tokens: list[Token], source: Wording, among: np.ndarray | None = None
) -> Alignment:
    """The best place for a quotation in the source, or `among` some of its positions."""
    steps = _steps(tokens, source, np.arange(len(source.words)) if among is None else among)
    pieces, matched, changes, left_out = [], [], 0, ""
    for is_changed, group in groupby(steps, key=lambda step: step.is_changed):
        run = list(group)
        is_changed = is_changed and not _respelt(run, source)
        ours = [step.token for step in run if step.token]
        theirs = [step.position for step in run if step.position is not None]
        draft = said = ""
        if ours:
            draft = _cut(text, ours[0].start, ours[-1].end, is_changed)
        if theirs:
            said = _cut(source.text, source.starts[theirs[0]], source.ends[theirs[-1]], is_changed)
        pieces.append(Piece(draft, said, is_changed))
        if is_changed:
            changes += len(run)
        else:
            both = [step.position for step in run if step.token and step.position is not None]
            matched += source.starts[both].tolist()
            left_out = left_out or _negation(run, source)
    places = [step.position for step in steps if step.position is not None]
    span = (int(source.starts[places[0]]), int(source.ends[places[-1]])) if places else (0, 0)
    return Alignment(changes, len(tokens), span, matched, tuple(pieces), left_out)


def negations(text: str) -> int:
    return sum(word in NEGATIONS - {"no"} for word in WORD.findall(text.lower()))


def _negation(run: list[_Step], source: Wording) -> str:
    """A few words with a "not" among them that an ellipsis hides."""
    last = None
    for is_passed, group in groupby(run, key=lambda step: step.token is None):
        steps = list(group)
        if not is_passed:
            last = steps[-1].token
        elif last and last.passing == UNDER_ELLIPSIS and len(steps) <= LONGEST_TELLING_GAP:
            words = [source.words[step.position or 0] for step in steps]
            if NEGATIONS.intersection(words):
                return " ".join(words)
    return ""
