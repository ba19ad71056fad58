"""Who is speaking in each paragraph: its heading says, or else its opening words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache, partial

from mosta_core.corpus.blocks import Block
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse import voices
from mosta_core.discourse.wording import tidy


class Speaker(StrEnum):
    LEGISLATION = "legislation"
    FACTS = "facts"
    PARTY = "party"
    COURT = "court"
    COSTS = "costs"
    RULING = "ruling"
    UNKNOWN = "unknown"

    @property
    def label(self) -> str:
        return LABELS[self]


LABELS = {
    Speaker.LEGISLATION: "Legislation",
    Speaker.FACTS: "Facts and referring court",
    Speaker.PARTY: "A party’s argument",
    Speaker.COURT: "The Court’s reasoning",
    Speaker.COSTS: "Costs",
    Speaker.RULING: "The ruling",
    Speaker.UNKNOWN: "Speaker unknown",
}
VOICES = {"party": Speaker.PARTY, "referrer": Speaker.FACTS, "court": Speaker.COURT}
OPENING, LONGEST = 360, 3000
THE_COURT = frozenset({Speaker.COURT, Speaker.RULING})

# The first that matches decides. In `grounds` the Court and the parties take turns, and `claims`
# mixes what the parties ask for with the steps of the procedure.
SECTIONS = {
    "costs": r"^(?:the |decision (?:on|as to) )?costs(?:$|\W*$| (?:of|at|before|in|relating to)"
    r" (?:the )?(?:appeal|first inst|general court|court|proceedings))",
    "court": r"^(?:\w+ )?findings? of the|assessment (?:of|by) the (?:general )?court"
    r"|court[’']s (?:reply|assessment|findings|answer|response)"
    r"|(?:reply|answer) of the court",
    "claims": r"forms? of order|^conclusions of the parties",
    "party": r"^(?:\S+ ){0,4}(?:arguments?(?:$| of| put| submitted| raised)|submissions(?:$| of)"
    r"|observations (?:submitted|of the))",
    "facts": r"^(?:the )?(?:disputes?|facts?|factual|background|main (?:proceedings|actions?)"
    r"|(?:actions?|cases?) in the main|pre-litigation|administrative procedure|order under appeal"
    r"|judgments? under appeal|contested (?:judgment|order)|(?:procedure|proceedings?|actions?)"
    r" (?:before|and|at first)|procedure$|subject of the case|issues of fact)",
    "legislation": r"^(?:the )?(?:legal (?:context|framework|background)|relevant (?:provisions"
    r"|legislation)|(?:eu|european union|community|national|international) (?:law|legislation"
    r"|rules)$)",
    "grounds": r"\bquestions?\b|^(?:the )?(?:appeals?|actions?|law|substance|merits)$"
    r"|admissib|\bpleas?\b|grounds? of appeal|\bcomplaints?\b|jurisdiction of the court"
    r"|^consideration|^(?:the )?(?:request|application).*(?:reopen|oral)",
}
TURNS = ("party", "claims", "court", "costs")
HEADINGS = {name: re.compile(pattern) for name, pattern in SECTIONS.items()}
NUMBERING = re.compile(r"^(?:\W*(?:[ivx]+|[a-z]|\d+) ?[.)–—-] ?)*\W*")


@dataclass(frozen=True)
class WithSpeakers(Judgment):
    """A judgment whose blocks and speakers were found earlier."""

    speakers: tuple[Speaker, ...] = ()

    @classmethod
    def of(cls, judgment: Judgment, blocks: Sequence[Block], said: Sequence[Speaker]) -> Judgment:
        own = judgment.by_field()
        calls = [block for block in judgment.markup or () if block.kind == "call"]
        own["markup"] = (*blocks, *calls)
        return cls(**own, speakers=tuple(said))


@lru_cache(4096)
def _section(heading: str, current: str) -> str:
    words = NUMBERING.sub("", heading)
    named = next((name for name, pattern in HEADINGS.items() if pattern.search(words)), "")
    # After an appeal succeeds, "The action before the General Court" is the Court's own decision.
    if named in ("facts", "legislation") and current in ("grounds", "court"):
        return named if words.endswith("under appeal") else "grounds"
    # Other headings subdivide their section, except that they end a party's turn.
    return named or ("grounds" if current in TURNS else current)


def _by_voice(said: str, last: Speaker, usual: Speaker) -> Speaker:
    if said == "same" and last in (Speaker.PARTY, Speaker.FACTS):
        return last
    return VOICES.get(said, usual)


def _words(judgment: Judgment, start: int, end: int, most: int) -> str:
    return tidy(judgment.text[start : min(end, start + most)]).lower()


def _is_settled(judgment: Judgment, section: str, start: int, end: int) -> bool:
    """Whether the section alone says who speaks. It saves tidying half of the paragraphs."""
    if section not in ("facts", "legislation", "party") or judgment.language != "en":
        return False
    text = judgment.text[start : min(end, start + OPENING)]
    return "osts" not in text and "OSTS" not in text


def _by_section(section: str, words: str, whole: Callable[[], str]) -> Speaker | None:
    """A paragraph's speaker, unless it stands where the Court and the parties take turns."""
    if section == "claims":
        return Speaker.PARTY if voices.CLAIMS.search(words) else Speaker.FACTS
    if "costs" in words and voices.COSTS.search(words):
        return Speaker.COSTS
    if section == "court" and voices.voice(words) == "party" and not voices.is_answered(whole()):
        return Speaker.PARTY
    if section:
        return None if section == "grounds" else Speaker(section)
    if voices.INTRODUCTION.match(words):
        return Speaker.FACTS
    return Speaker.LEGISLATION if voices.ENACTS.match(words) else None


def speakers(judgment: Judgment) -> list[Speaker]:
    """One for each of `judgment.blocks`. Keywords, headings and footnotes are UNKNOWN."""
    if isinstance(judgment, WithSpeakers):
        return list(judgment.speakers)
    found = []
    section, last = "", Speaker.UNKNOWN
    for kind, start, end, _ in judgment.blocks:
        if kind == "footnote":
            # It stands among the paragraphs, but ends nobody's turn.
            found.append(Speaker.UNKNOWN)
            continue
        if kind == "paragraph" and _is_settled(judgment, section, start, end):
            found.append(last := Speaker(section))
            continue
        words = _words(judgment, start, end, OPENING)
        whole = partial(_words, judgment, start, end, LONGEST)
        if kind == "operative":
            last = Speaker.RULING
        elif kind != "paragraph" or judgment.language != "en":
            section = _section(words, section) if kind == "heading" else section
            last = Speaker.UNKNOWN
        elif speaker := _by_section(section, words, whole):
            last = speaker
        else:
            said, usual = voices.voice(words), Speaker.COURT if section else Speaker.UNKNOWN
            if not said and last == Speaker.PARTY:
                said, usual = voices.voice_after_argument(whole()), Speaker.UNKNOWN
            # With no heading to go by, the grounds begin where the Court first speaks.
            section = "grounds" if said == "court" else section
            last = _by_voice(said, last, usual)
        found.append(last)
    return found
