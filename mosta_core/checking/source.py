"""A judgment as a source: its numbered paragraphs, its words, and who speaks them."""

import re
from functools import cached_property
from typing import NamedTuple

from mosta_core.checking.alignment import Wording
from mosta_core.checking.attribution import Voice, attribution
from mosta_core.checking.quotations import marked
from mosta_core.corpus.blocks import Span
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse import voices
from mosta_core.discourse.passages import Passage, passage_at, passages
from mosta_core.discourse.speakers import HEADINGS, NUMBERING, Speaker
from mosta_core.discourse.wording import sentence_around, tidy
from mosta_core.explore.quoting import place

PLEADED = re.compile(
    r"\b(?:submit(?:s|ted)?|argue[sd]?|contend(?:s|ed)?|asserts?|alleges?|claims?|maintains?)"
    r"(?: that\b|, )|\bin (?:its|their) (?:view|submission)"
)
# Turns of phrase that are the Court's own, and those that report another court.
RULES = re.compile(r"case.law cited|of (?:this|the present) judgment|it must be (?:held|noted)")
REPORTS = re.compile(rf"{voices.REFERRER} \w+s\b|general court")
SPOKEN = {"party": Speaker.PARTY, "referrer": Speaker.FACTS}


class Speaking(NamedTuple):
    speaker: Speaker
    is_sure: bool = True


def place_name(among: list[Passage]) -> str:
    """ "paragraph 55", "paragraphs 55 to 57" or "the operative part, point 2"."""
    first, last = among[0].block, among[-1].block
    if (
        first.kind == last.kind == "paragraph"
        and first.number
        and last.number not in ("", first.number)
    ):
        return f"paragraphs {first.number} to {last.number}"
    unnumbered = "the keywords" if first.kind == "keywords" else "a passage without a number"
    name = place(first.kind, first.number) or unnumbered
    return f"the {name}" if first.kind == "operative" else name


class Source:
    def __init__(self, row: int, judgment: Judgment) -> None:
        self.row, self.judgment = row, judgment
        self.passages = passages(judgment)

    def numbered(self, kind: str) -> dict[int, list[Passage]]:
        """The paragraphs or the operative points. Old judgments may use a number twice."""
        found: dict[int, list[Passage]] = {}
        for each in self.passages:
            number = each.block.number or ("1" if kind == "operative" else "")
            if each.block.kind == kind and number.isdecimal():
                found.setdefault(int(number), []).append(each)
        return found

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.judgment.text, [each.block[1:3] for each in self.passages])

    def holding(self, offsets: list[int]) -> list[Passage]:
        return list(dict.fromkeys(passage_at(self.passages, offset) for offset in offsets))

    def _is_under(self, passage: Passage, *sections: str) -> bool:
        earlier = self.passages[: self.passages.index(passage)]
        heading = next((each for each in reversed(earlier) if each.block.kind == "heading"), None)
        words = tidy(self.judgment.quote(heading.block)).lower() if heading else ""
        return any(HEADINGS[each].search(NUMBERING.sub("", words)) for each in sections)

    def speaking(self, passage: Passage, span: Span | None = None) -> Speaking:
        """Who speaks a paragraph, or some words in it."""
        speaker = passage.speaker
        whole = tidy(self.judgment.quote(passage.block)).lower()
        if speaker == Speaker.PARTY and not self._is_under(passage, "party", "claims"):
            return self._in_an_exchange(passage, span, whole)
        if speaker == Speaker.FACTS:
            # The Court's rulings on its own procedure stand among the facts.
            return Speaking(speaker, bool(REPORTS.search(whole) or not RULES.search(whole)))
        if speaker == Speaker.COURT and span:
            return self._in_the_reasoning(passage, span)
        return Speaking(speaker)

    def _lead(self, offset: int, end: int) -> str:
        """The words of the sentence at `offset`, up to `end`."""
        return tidy(self.judgment.text[sentence_around(self.judgment, offset, offset).start : end])

    def _in_an_exchange(self, passage: Passage, span: Span | None, whole: str) -> Speaking:
        """With no heading to go by, a paragraph may retell an argument and then answer it."""
        if span and self._is_answer(passage, span):
            return Speaking(Speaker.COURT)
        if span and PLEADED.search(self._lead(span[0], span[0])):
            return Speaking(Speaker.PARTY)
        at = self.passages.index(passage)
        beside = {each.speaker for each in self.passages[max(at - 1, 0) : at + 2 : 2]}
        is_alone = Speaker.PARTY not in beside and not PLEADED.search(whole)
        is_answered = not span and (voices.is_answered(whole) or not PLEADED.search(whole))
        return Speaking(Speaker.PARTY, not (is_alone or is_answered or RULES.search(whole)))

    def _in_the_reasoning(self, passage: Passage, span: Span) -> Speaking:
        """The Court's own paragraph may quote an act, or retell an argument."""
        for quotation in marked(self.judgment.text, [passage.block[1:3]]):
            is_inside = quotation.start <= span[0] and span[1] <= quotation.end
            if (
                is_inside
                and attribution(self._lead(quotation.start, quotation.start)) == Voice.LEGISLATION
            ):
                return Speaking(Speaker.LEGISLATION)
        sentence = tidy(self.judgment.quote(sentence_around(self.judgment, *span))).lower()
        lead = self._lead(span[0], span[0]).lower()
        reported = SPOKEN.get(voices.voice(f"{lead} "))
        if reported and not voices.COURT.search(sentence):
            return Speaking(reported, is_sure=bool(PLEADED.search(lead)))
        return Speaking(Speaker.COURT)

    def _is_answer(self, passage: Passage, span: Span) -> bool:
        end = sentence_around(self.judgment, span[0], span[0]).end
        return voices.is_answered(tidy(self.judgment.text[passage.block.start : end]).lower())
