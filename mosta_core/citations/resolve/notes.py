"""A text's footnotes, and what "ibid" and "note 3" can point to."""

import re
from bisect import bisect_left
from functools import cached_property
from typing import NamedTuple

from mosta_core.citations.find.claims import Claims
from mosta_core.citations.find.grammar import Grammar
from mosta_core.corpus.judgment import Judgment

Span = tuple[int, int]
# In pasted text a note is a line that begins with its number.
NUMBERED_LINE = re.compile(r"(?m)^[^\S\n]*[\[(]?(\d{1,3})[\]).]?[^\S\n]+\S.*")
NOTE_OPENING = re.compile(r"(?i)[\W\d]*(?:(?:see|also|cf|but|and)\W+)*")
OPENS_ASIDE = re.compile(r"(?i)(?:^|[(;.\n]|\b(?:see|also|in|cf|alia|effect|and),?|\d)\s*$")
SIGNAL = re.compile(r"(?i)\b(?:see|cf)\W+(?:also\W+)?$")
CASE_NUMBER = re.compile(r"\b[CTF]\W?\d+/\d\d\b|\bCases?\s|\(n\.?\s\d|\[\d{1,3}\]\W*$|\bparas?\b")
LONGEST_GAP = 1500
FEW_WORDS = 40  # characters


class Call(NamedTuple):
    """A footnote, and where its mark stood in the body, if that is known."""

    start: int
    end: int
    number: str
    call: int | None


class Notes:
    def __init__(self, text: str, judgment: Judgment, grammar: Grammar) -> None:
        self.text, self.grammar = text, grammar
        self.calls = [
            Call(block.start, block.end, block.number, call) for block, call in judgment.footnotes
        ]

    @cached_property
    def _spans(self) -> dict[str, list[Span]]:
        spans: dict[str, list[Span]] = {}
        lines = ((*line.span(), line[1]) for line in NUMBERED_LINE.finditer(self.text))
        for start, end, number in [each[:3] for each in self.calls] or lines:
            spans.setdefault(number, []).append((start, end))
        return spans

    def span(self, number: str, position: int) -> Span | None:
        """The note with this number. Where numbering starts afresh, the last before `position`."""
        spans = self._spans.get(number)
        return spans[max(bisect_left(spans, (position, 0)) - 1, 0)] if spans else None

    def cites_only(self, span: Span, claims: Claims) -> bool:
        """Whether a note holds this citation and no other source."""
        is_first = claims.start - span[0] < FEW_WORDS
        return is_first and not self.grammar.other_source.search(self.text, claims.end, span[1])

    def opens_note(self, position: int) -> int | None:
        """The start of the note or line whose first words stand at `position`."""
        line = self.text.rfind("\n", max(position - FEW_WORDS, 0), position) + 1
        if not line and position > FEW_WORDS:
            return None
        return line if NOTE_OPENING.fullmatch(self.text, line, position) else None

    def follows(self, end: int, ibid: int, is_provision: bool = False) -> bool:
        """Whether no book, foreign case or other note lies between a citation and an "ibid"."""
        if ibid - end > LONGEST_GAP:
            return False
        line = self.opens_note(ibid)
        gap = SIGNAL.sub("", self.text[end : ibid if line is None else line])
        if is_provision:
            gap = self.grammar.printed.sub("", gap)
            if CASE_NUMBER.search(gap):
                return False
        if self.grammar.other_source.search(gap):
            return False
        return line is None or not self._skips_a_note(end, line)

    def is_in_prose(self, ibid: int) -> bool:
        """Whether an "ibid" is in running text, whose provisions are its subject and no source."""
        return self.opens_note(ibid) is None and ";" not in self.text[max(ibid - 8, 0) : ibid]

    def _skips_a_note(self, end: int, line: int) -> bool:
        """Whether a whole note lies between. Lines that were only wrapped are no notes."""
        if self.calls and line >= self.calls[0].start:
            index = bisect_left(self.calls, (end,))
            return index < len(self.calls) and self.calls[index].end < line
        return bool(NUMBERED_LINE.search(self.text, end, line))

    def points_at_a_provision(self, end: int) -> bool:
        """Whether an article or recital follows, as in "ibid, Art 5"."""
        return bool(self.grammar.provision_ahead.match(self.text, end))

    def is_set_apart(self, claims: Claims) -> bool:
        """Whether a reference stands where citations do, and not in the run of a sentence."""
        text, start, end = self.text, claims.start, claims.end
        is_closed = text[end : end + 1] in ").;,\n" or text.startswith(" and", end)
        return is_closed and bool(OPENS_ASIDE.search(text[max(start - 12, 0) : start]))
