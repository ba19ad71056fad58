"""A text's footnotes, and what "ibid" and "note 3" can point to."""

import re
from bisect import bisect_left, bisect_right
from functools import cached_property

from mosta_core.citations.citation import Citation
from mosta_core.citations.find.claims import Claims
from mosta_core.citations.find.grammar import Grammar
from mosta_core.corpus.judgment import Judgment

Span = tuple[int, int]
# In pasted text a note is a line that begins with its number.
NUMBERED_LINE = re.compile(r"(?m)^[^\S\n]*[\[(]?(\d{1,3})[\]).]?[^\S\n]+\S.*")
NOTE_OPENING = re.compile(r"(?i)[\W\d]*(?:(?:see|also|cf|but|and)\W+)*")
OPENS_ASIDE = re.compile(r"(?i)(?:^|[(;.\n]|\b(?:see|also|in|cf|alia|effect|and),?|\d)\s*$")
LONGEST_GAP = 1500
FEW_WORDS = 40  # characters


class Notes:
    def __init__(self, judgment: Judgment, grammar: Grammar) -> None:
        self.text, self.grammar, self._markup = judgment.text, grammar, judgment.markup or ()

    @cached_property
    def marked(self) -> list[tuple[int, int, str]]:
        """The footnotes that the file's markup shows, in order."""
        return [(b.start, b.end, b.number) for b in self._markup if str(b.kind) == "footnote"]

    @cached_property
    def _spans(self) -> dict[str, list[Span]]:
        spans: dict[str, list[Span]] = {}
        lines = ((*line.span(), line[1]) for line in NUMBERED_LINE.finditer(self.text))
        for start, end, number in self.marked or lines:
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
        line = self.text.rfind("\n", 0, position) + 1
        return line if NOTE_OPENING.fullmatch(self.text, line, position) else None

    def follows(self, end: int, ibid: int, provisions: list[Citation]) -> bool:
        """Whether the citation that stops at `end` is the last source before an "ibid"."""
        text = self.text
        if ibid - end > LONGEST_GAP:
            return False
        line = self.opens_note(ibid)
        stop = ibid if line is None else line
        gap = re.sub(r"(?i)\b(?:see|cf)\W+(?:also\W+)?$", "", text[end:stop])
        if self.grammar.other_source.search(gap):
            return False
        if line is None and not re.search(r";\s*$", gap):
            return True  # in running text, provisions are what the sentences are about
        if line is not None and self._skips_a_note(end, line):
            return False
        return not _has(provisions, end, ibid)

    def _skips_a_note(self, end: int, line: int) -> bool:
        """Whether a whole note lies between. Lines that were only wrapped are no notes."""
        if self.marked:
            return any(end <= start and stop < line for start, stop, _ in self.marked)
        return bool(NUMBERED_LINE.search(self.text, end, line))

    def points_at_a_provision(self, end: int) -> bool:
        """Whether an article or recital follows, as in "ibid, Art 5"."""
        return bool(self.grammar.provision_ahead.match(self.text, end))

    def is_set_apart(self, claims: Claims) -> bool:
        """Whether a reference stands where citations do, and not in the run of a sentence."""
        text, start, end = self.text, claims.start, claims.end
        is_closed = text[end : end + 1] in ").;,\n" or text.startswith(" and", end)
        return is_closed and bool(OPENS_ASIDE.search(text[max(start - 12, 0) : start]))


def _has(provisions: list[Citation], start: int, end: int) -> bool:
    first = bisect_right(provisions, start, key=lambda each: each.start)
    return first < len(provisions) and provisions[first].start < end
