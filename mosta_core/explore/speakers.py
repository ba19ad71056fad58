"""Who is speaking in each paragraph: its heading says, or else its opening words."""

import re
from enum import StrEnum
from functools import lru_cache

from mosta_core.corpus.judgment import Judgment
from mosta_core.explore.voices import OPENING, voice


class Speaker(StrEnum):
    LEGISLATION = "legislation"
    FACTS = "facts"
    PARTY = "party"
    COURT = "court"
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
    Speaker.RULING: "The ruling",
    Speaker.UNKNOWN: "Speaker unknown",
}
VOICES = {"party": Speaker.PARTY, "referrer": Speaker.FACTS}
THE_COURT = frozenset({Speaker.COURT, Speaker.RULING})

# The first that matches decides. `grounds` is where the Court and the parties take turns.
SECTIONS = {
    "court": r"findings? of the|assessment (?:of|by) the (?:general )?court|^costs|on costs"
    r"|court[’']s (?:reply|assessment|findings|answer|response)|(?:reply|answer) of the court",
    "party": r"arguments? (?:of|put|submitted|raised)|^arguments?$|parties[’'] (?:arguments|sub)"
    r"|^(?:the )?forms? of order|observations (?:submitted|of the)|submissions? (?:of|to)"
    r"|^conclusions of the parties",
    "facts": r"^(?:the )?(?:disputes?|facts?|factual|background|main (?:proceedings|actions?)"
    r"|(?:actions?|cases?) in the main|pre-litigation|administrative procedure|order under appeal"
    r"|judgments? under appeal|contested (?:judgment|order)|(?:procedure|proceedings?|actions?)"
    r" (?:before|and|at first)|procedure$|subject of the case|issues of fact)",
    "legislation": r"^(?:the )?(?:legal (?:context|framework|background)|relevant (?:provisions"
    r"|legislation)|(?:eu|european union|community|national|international) (?:law|legislation"
    r"|rules)$)",
    "grounds": r"\bquestions?\b|^(?:the )?(?:appeals?|actions?|law|substance|merits|grounds)$"
    r"|admissib|\bpleas?\b|grounds? of appeal|\bcomplaints?\b|jurisdiction of the court"
    r"|^consideration|^(?:the )?(?:request|application) (?:to|for).*(?:reopen|oral)",
}
HEADINGS = {name: re.compile(pattern) for name, pattern in SECTIONS.items()}
NUMBERING = re.compile(r"^(?:\W*(?:[IVX]+|[A-Za-z]|\d+)\s*[.)–—-]\s*)*\W*")


@lru_cache(4096)
def _section(heading: str, current: str) -> str:
    words = " ".join(NUMBERING.sub("", heading).lower().split())
    named = next((name for name, pattern in HEADINGS.items() if pattern.search(words)), None)
    if named == "facts" and current in ("grounds", "court"):
        return "grounds"
    if named:
        return named
    # Other headings subdivide their section, except that they end a party's turn.
    return "grounds" if current in ("party", "court") else current


def speakers(judgment: Judgment) -> list[Speaker]:
    """One for each of `judgment.blocks`. Keywords and headings are UNKNOWN."""
    found = []
    section, last = "", Speaker.UNKNOWN
    for block in judgment.blocks:
        opening = judgment.text[block.start : min(block.end, block.start + OPENING)]
        if block.kind == "operative":
            last = Speaker.RULING
        elif block.kind != "paragraph" or judgment.language != "en":
            section = _section(opening, section) if block.kind == "heading" else section
            last = Speaker.UNKNOWN
        elif section not in ("", "grounds"):
            last = Speaker(section)
        else:
            said = voice(opening)
            # With no heading to go by, the grounds begin where the Court first speaks.
            section = "grounds" if said == "court" else section
            if said != "same" or last not in (Speaker.PARTY, Speaker.FACTS):
                last = VOICES.get(said, Speaker.COURT if section else Speaker.UNKNOWN)
        found.append(last)
    return found
