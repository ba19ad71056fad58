"""Which citations a quotation may rest on, and whose words the draft says that it is."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from typing import NamedTuple

from mosta_core.checking.alignment import Token, tokens_of
from mosta_core.checking.attribution import Voice, attribution
from mosta_core.checking.outline import CITATION, QUOTATION, Outline
from mosta_core.checking.quotations import Quotation
from mosta_core.checking.references import Reference

SIGNAL = (
    r"see|also|cf|compare|but|and|e\.?g|generally|further|similarly|likewise|accord|inter alia"
    r"|to (?:that|this|the same) effect|by analogy|in particular|for example|a contrario|contra"
    r"|citing|quoting|following|applying|and the case.law (?:there )?cited|at|per|the|source"
)
EDITORIAL = r"(?:my |our |internal )?(?:emphas[ie]s|italics|citation|footnote|reference)[\w ]*"
# Nothing but signals and punctuation.
GAP = re.compile(rf"(?:[^\w{QUOTATION}{CITATION}]|(?:{SIGNAL}|{EDITORIAL})\b)*+", re.IGNORECASE)
# These say that a case supports the words, not that it has them.
INDIRECT = re.compile(
    r"\b(?:also|cf|compare|but|generally|further|similarly|likewise|accord|effect|analogy|contra"
    r"|contrario|citing|following|applying)\b",
    re.IGNORECASE,
)
INTRODUCES = re.compile(r"[\s,)]*(?::|\((?:\w+ing(?: that)?)?|[—–])\s*|\s*")
RUNS_ON = re.compile(r"\)?,?\s+(?!and\b|at\b|emphasis|citing|quoting|where|in which|on\b)[a-z]")
TERM_BEFORE = re.compile(
    r"\b(?:(?:concept|notion|meaning|definition|sense|status|category|heading|principle) of"
    r"|term|expression|phrase|words?|so.called|known as|called|entitled|headed|hereinafter)"
    r"(?: (?:an?|the))?[\s,]*$",
    re.IGNORECASE,
)
TERM_AFTER = re.compile(
    r",? (?:within the meaning|for the purposes? of|as defined|test|doctrine)\b"
)
LONGEST_TAG = 9  # words, as in ", the Court of Justice held"
LONGEST_TERM, LONGEST_NAMED_TERM = 3, 9


class Stand(NamedTuple):
    """Citations side by side, or all those of a footnote at its mark."""

    start: int
    end: int
    references: list[Reference]
    is_note: bool = False


@dataclass
class Quoted:
    """`sources` has the likeliest first. Unless it `is_claimed`, it only stands near them.

    Those in `indirect` come after "see also", "cf" or the like. One that `is_closed` has a citation
    right beside it. One that `is_named` is introduced as a term. Its sentence starts at `lead`.
    """

    quotation: Quotation
    tokens: list[Token]
    voice: Voice
    sources: list[Reference]
    indirect: list[Reference]
    lead: int
    is_claimed: bool
    is_closed: bool
    is_term: bool
    is_named: bool

    @property
    def is_passage(self) -> bool:
        """Whether it is surely quoted, and more than a term."""
        return not self.is_term and not self.quotation.is_guess


class Pairing:
    def __init__(
        self, outline: Outline, references: list[Reference], quotations: list[Quotation]
    ) -> None:
        self.outline, self.layout, self.quotations = outline, outline.layout, quotations
        own = [each for each in references if not outline.is_quoted(each.start)]
        stands: list[Stand] = []
        notes: dict[int, Stand] = {}
        for each in own:
            if stands and self._is_gap(stands[-1].end, each.start, within_paragraph=True):
                stands[-1] = Stand(stands[-1].start, each.end, [*stands[-1].references, each])
            else:
                stands.append(Stand(each.start, each.end, [each]))
            if (call := self.layout.call_of(each.start)) is not None:
                notes.setdefault(call, Stand(call, call, [], True)).references.append(each)
        self.stands = sorted([*stands, *notes.values()], key=lambda each: each[:2])
        self._cited = {each: self._signalled(each) for each in own}

    def _is_gap(self, start: int, end: int, within_paragraph: bool = False) -> bool:
        if within_paragraph and self.layout.index_at(start - 1) != self.layout.index_at(end):
            return False
        return start >= end or bool(GAP.fullmatch(self.outline.text, start, end))

    def _signalled(self, reference: Reference) -> bool:
        start = self.outline.sentence_at(reference.start)[0]
        before = re.split(QUOTATION, self.outline.text[start : reference.start])[-1]
        return bool(INDIRECT.search(before[-400:].replace(CITATION, "")[-60:]))

    def _closes(self, end: int, stand: Stand) -> bool:
        """Whether citations stand right after `end`, and are not the subject of a new sentence."""
        text = self.outline.text
        if not self._is_gap(end, stand.start):
            return False
        if stand.is_note:
            return True
        if self.layout.index_at(end - 1) != self.layout.index_at(stand.start):
            is_body = self.layout.note_at(stand.start) is None
            return is_body and self._is_gap(stand.end, self.layout.paragraph_at(stand.start)[1])
        is_new = (
            self.outline.sentence_at(stand.start)[0] >= end and "(" not in text[end : stand.start]
        )
        return not (is_new and RUNS_ON.match(text, stand.end))

    def _lead(self, quotation: Quotation) -> int:
        """The start of the sentence that introduces it, which for a block is in the line above."""
        text, start = self.outline.text, self.outline.sentence_at(quotation.start)[0]
        if re.search(r"[^\W\d]", text[start : quotation.start]):
            return start
        before = len(text[:start].rstrip(" \n>"))
        earlier = [each for each in self.quotations if each.end == before and not each.is_marked]
        if earlier and not quotation.is_marked:
            return self._lead(earlier[0])
        return (
            self.outline.sentence_at(before - 1)[0]
            if text[before - 1 : before] == ":" or (before and not quotation.is_marked)
            else start
        )

    def _end(self, quotation: Quotation) -> int:
        """Where a block of several paragraphs ends."""
        end = quotation.end
        for each in self.quotations[bisect_left(self.quotations, (end,)) :]:
            has_note = any(stand.is_note and stand.start == end for stand in self.stands)
            if (
                each.is_marked
                or has_note
                or self.layout.text[end : each.start].strip(" \n>.0123456789")
            ):
                break
            end = each.end
        return end

    def _beside(self, quotation: Quotation, lead: int) -> tuple[list[Reference], list[Reference]]:
        """The citations that its own sentence gives for it, and failing those the nearest."""
        text, layout = self.outline.text, self.layout
        end = quotation.end if quotation.is_marked else self._end(quotation)
        at = bisect_left(self.stands, end - 2, key=lambda each: each.start)
        inside = [e for e in self.stands[:at] if e.is_note and e.start > quotation.start]
        earlier = [each for each in self.stands[:at] if each.start <= quotation.start]
        before = [
            each
            for each in earlier
            if each.start > lead or (each.start == lead and not each.is_note)
        ]
        after = self.stands[at : at + 1]
        if before and not before[-1].is_note:
            gap = text[before[-1].end : quotation.start]
            if INTRODUCES.fullmatch(gap) and before[-1].references[-1].paragraphs:
                return before[-1].references[::-1], []
        is_closed = bool(after) and self._closes(end, after[0])
        stop = self.outline.sentence_at(end - 1)[1]
        if after and not is_closed:
            ends = [e for e in self.stands[at:][:6] if e.start <= stop or self._closes(stop, e)]
            after = ends[:1] + [each for each in ends[1:] if each.references[0].paragraphs][-1:]
        spent = [each for each in before if QUOTATION in text[lead : each.start][-12:]]
        leading = [one for each in reversed(before) if each not in spent for one in each.references]
        following = [one for each in [*inside, *after] for one in each.references]
        if is_closed and not self._cited[following[0]] and ";" not in text[end : after[0].start]:
            return following + [each for each in leading if each.paragraphs][:1], []
        if found := leading + following + [one for each in spent for one in each.references]:
            return found, []
        if (call := layout.call_of(quotation.start)) is not None and not self._any_in_note(
            quotation
        ):
            earlier = [each for each in self.stands if each.start <= call]
            lead = call
        first, last = layout.paragraph_at(lead)[0], layout.paragraph_at(end - 1)[1]
        near = [each for each in earlier[::-1][:2] if each.start >= first]
        near += [each for each in self.stands[at : at + 1] if each.start <= last]
        return [], [one for each in near for one in each.references]

    def _any_in_note(self, quotation: Quotation) -> bool:
        first, last = self.layout.paragraph_at(quotation.start)
        return CITATION in self.outline.text[first:last]

    def _voice(self, quotation: Quotation, lead: int) -> Voice:
        """From the words before it or, in "“…”, the Court held", after it."""
        outline = self.outline
        after = outline.words(quotation.end, outline.sentence_at(quotation.end - 1)[1])
        voice = attribution(outline.words(lead, quotation.start))
        if not voice and quotation.is_marked:
            clause = re.split(f"[;{QUOTATION}]| that\\b", after)[0]
            voice = attribution(" ".join(clause.split()[:LONGEST_TAG]))
        if not voice and lead and re.match(r"(?:\d+\. )?(?:It|He|She|They)\b", outline.text[lead:]):
            voice = attribution(outline.words(*outline.sentence_at(lead - 1)))
        return voice

    def quoted(self, quotation: Quotation) -> Quoted:
        text, lead = self.outline.text, self._lead(quotation)
        tokens, voice = tokens_of(self.layout.text, quotation.inner), self._voice(quotation, lead)
        given, near = self._beside(quotation, lead)
        if not given and not near and voice == Voice.COURT:
            at = bisect_left(self.stands, lead, key=lambda each: each.start)
            if (
                at
                and self.layout.index_at(lead) - self.layout.index_at(self.stands[at - 1].start)
                <= 1
            ):
                near = self.stands[at - 1].references
        is_named = TERM_BEFORE.search(text[lead : quotation.start]) or TERM_AFTER.match(
            text, quotation.end
        )
        is_term = len(tokens) <= (LONGEST_NAMED_TERM if is_named else LONGEST_TERM)
        sources = given or near
        indirect = [each for each in sources if self._cited[each]]
        sources = sorted(sources, key=lambda each: each in indirect)
        end = quotation.end if quotation.is_marked else self._end(quotation)
        is_closed = any(
            self._closes(end, each)
            if each.start > quotation.start
            else INTRODUCES.fullmatch(text, each.end, quotation.start) or not quotation.is_marked
            for each in self.stands
            if given and given[0] in each.references and (each.is_note or each.start < end + 300)
        )
        return Quoted(
            quotation,
            tokens,
            voice,
            sources,
            indirect,
            lead,
            bool(given),
            is_closed,
            is_term,
            bool(is_named),
        )

    def is_one_of_several(self, reference: Reference) -> bool:
        return any(len(each.references) > 1 for each in self.stands if reference in each.references)

    def proposition(self, reference: Reference) -> tuple[int, int]:
        """The sentence that a citation supports."""
        outline, call = self.outline, self.layout.call_of(reference.start)
        start, end = outline.sentence_at(reference.start)
        if (
            len(re.findall(r"\w+", GAP.sub(" ", outline.text[start:end].replace(CITATION, " "))))
            > 4
        ):
            return start, end
        if call is not None:
            return outline.sentence_at(call - 1)
        is_first = start <= self.layout.paragraph_at(start)[0]
        return (start, end) if is_first else outline.sentence_at(start - 1)
