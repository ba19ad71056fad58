"""The sentences of the Court's reasoning, without what merely introduces or credits them."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from mosta_core.corpus.blocks import Block
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.speakers import Speaker, speakers
from mosta_core.explore.cases import is_opinion
from mosta_core.text.sentences import SENTENCE_END

SHORTEST = 40
# Of a paragraph or point, with its brackets: "(v)" does not say "see".
LONGEST_LABEL = 5
BRACKETS = re.compile(r"\((?:[^()]++|\((?:[^()]++|\([^()]*+\))*+\))*+\)")
AUTHORITY = re.compile(
    r"\((?:see|cf|v|voir|vgl)\b|EU:[CTF]:|\bECR\b|\b[CT][-‑–]\d|\bCases?\b|case.law"
    r"|,\s(?:paragraphs?|points?|punt[oi]|Rn\.)\s"
)
CONNECTIVE = r"""
    in\ (that|this)\ (regard|respect|connection|context) | however | moreover | furthermore | thus
  | in\ addition | accordingly | consequently | therefore | indeed | next | finally | lastly
  | (first|second|third|fourth)(ly)?(\ of\ all)?(?=,) | in\ the\ (first|second|third)\ place
  | as\ a\ preliminary\ (point|matter|remark) | at\ the\ outset | also | nevertheless
  | in\ particular | more\ specifically | further | in\ that\ vein | in\ any\ event
"""
CASE_LAW = r"""
    (the\ |a\ )?(court[’']s\ )?((equally|also)\ )?((settled|consistent|(well.)?established)\ )?
    (line\ of\ )?
    case.law(\ of\ the\ court(\ of\ justice)?)?
"""
HELD = r"""
    (has\ )?((also|already|consistently|repeatedly|previously|thus)\ )*
    (held|ruled|stated|found|pointed\ out|noted|observed|explained|made\ clear)
"""
RECALLING = rf"""
    (according\ to|in\ accordance\ with|pursuant\ to|as\ is\ (apparent|clear)\ from)\ {CASE_LAW},
  | ( it\ (also\ )?(should|must|is\ (important|necessary|appropriate)\ to)\ (also\ |first\ )?
        (be\ (recalled|noted|observed|pointed\ out|borne\ in\ mind|remembered)
        |recall|note|point\ out|bear\ in\ mind)
    | it\ (also\ )?(is|follows)\ (also\ )?((apparent\ |clear\ )?from\ )?{CASE_LAW}
    | the\ court\ {HELD}
    )(,?\ ({CONNECTIVE}),?)*\ that\b(?!\ (case|court|judgment)),?
  | as\ the\ court\ {HELD},
"""
LEAD_IN = re.compile(rf"(?:(?:({CONNECTIVE}),|{RECALLING})\s+)+", re.I | re.X)
COSTS = re.compile(
    r"\b(?:pay|bear|decision on|applied for|its own|their own) (?:the |those )?costs|^Costs "
)


class Sentence(NamedTuple):
    """Its words run from `start` to `end`, and its citations on to `stop`.

    `block` and `block_end` are the bounds of its paragraph. It is `sure` to be the Court's own
    if that paragraph's speaker is known.
    """

    start: int
    end: int
    stop: int
    block: int
    block_end: int
    number: str
    sure: bool


def _blanked(brackets: re.Match[str]) -> str:
    words = brackets[0]
    return " " * len(words) if len(words) > LONGEST_LABEL and AUTHORITY.search(words) else words


def without_authorities(text: str) -> str:
    """With spaces in place of each bracket that cites a case, so that offsets stay as they are."""
    return BRACKETS.sub(_blanked, text.replace("\xa0", " "))


def _cut(judgment: Judgment, block: Block, sure: bool) -> Iterator[tuple[Sentence, str]]:
    text = without_authorities(judgment.quote(block))
    bounds = [0, *(stop.end() for stop in SENTENCE_END.finditer(text)), len(text)]
    for start, stop in pairwise(bounds):
        if lead_in := LEAD_IN.match(text, start, stop):
            start = lead_in.end()
        words = text[start:stop].rstrip(" .\n\r\t")
        if len(words) >= SHORTEST and not ("osts" in words and COSTS.search(words)):
            first, end, last = (block.start + at for at in (start, start + len(words), stop))
            yield Sentence(first, end, last, block.start, block.end, block.number, sure), words


def reasoning(judgment: Judgment) -> Iterator[tuple[Sentence, str]]:
    """Each sentence that may be the Court's, with its words less the cases that it cites."""
    if is_opinion(judgment.id):
        return
    for block, speaker in zip(judgment.blocks, speakers(judgment), strict=True):
        if block.kind == "paragraph" and speaker in (Speaker.COURT, Speaker.UNKNOWN):
            yield from _cut(judgment, block, speaker == Speaker.COURT)
