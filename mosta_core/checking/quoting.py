"""Compare a quotation with the decisions that the draft cites for it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from mosta_core.analysis.model import Analysis
from mosta_core.checking.alignment import CHANGE, Alignment, Token, Wording, align, negations
from mosta_core.checking.attribution import Voice
from mosta_core.checking.identity import Identity
from mosta_core.checking.pairing import LONGEST_TERM, Quoted
from mosta_core.checking.references import Reference
from mosta_core.checking.results import FAULT, Finding, Piece, Place, doubt, fault, remark
from mosta_core.checking.source import Source, place_name
from mosta_core.checking.speaking import speaker_finding
from mosta_core.discourse.passages import Passage
from mosta_core.discourse.speakers import THE_COURT
from mosta_core.explore.register import decision
from mosta_core.search.locating import places_of

# Words that are said to be these people's need not be in a judgment that is cited beside them.
OUTSIDERS = (Voice.LEGISLATION, Voice.OTHER)
SHORTEST_SOUGHT, SHORTEST_SENTENCE, LONGEST = 5, 8, 1500
MOST_CHANGES_TOLD = 4
SLIGHT = 2  # changed words
# An unmarked passage is taken for a quotation if at most this share of it differs.
UNMARKED_CHANGES = 0.1


@dataclass
class Target:
    """A reference with its decision, its text if that is held, and the passages that it cites."""

    reference: Reference
    identity: Identity
    source: Source | None
    cited: list[Passage]


class Match(NamedTuple):
    """`verbatim` is another place in the judgment that has the words as they are quoted."""

    target: Target
    alignment: Alignment
    is_at_pinpoint: bool
    verbatim: Alignment | None = None

    @property
    def is_right(self) -> bool:
        return self.alignment.is_exact and self.is_at_pinpoint

    @property
    def rank(self) -> tuple[bool, bool, int]:
        """The less the better."""
        return not self.is_right, not self.alignment.is_like, self.alignment.changes


def best_match(text: str, tokens: list[Token], target: Target) -> Match:
    """In the cited paragraphs, unless another place in the judgment is nearer to it."""
    assert target.source
    there = None
    if target.cited:
        spans = sorted({each.block[1:3] for each in target.cited})
        there = align(text, tokens, Wording(target.source.judgment.text, spans))
        if there.is_exact or len(tokens) <= LONGEST_TERM:
            return Match(target, there, True)
    wording = target.source.wording
    # The Court often repeats a party's words or the question, so its own passages come first.
    own = [each.block[1:3] for each in target.source.passages if each.speaker in THE_COURT]
    anywhere = align(text, tokens, wording, wording.within(own))
    if not anywhere.is_exact:
        whole = align(text, tokens, wording)
        anywhere = min(anywhere, whole, key=lambda each: each.changes)
    # A holding without its "not" is word for word the question that was asked.
    if there and there.is_like and there.changes <= anywhere.changes + SLIGHT:
        return Match(target, there, True, anywhere if anywhere.is_exact else None)
    # Where the text lacks its numbers, nothing shows that the pinpoint is wrong.
    last = max(target.source.numbered("paragraph"), default=math.inf)
    return Match(
        target, anywhere, not target.cited and max(target.reference.paragraphs, default=0) <= last
    )


def changes_told(pieces: tuple[Piece, ...], source: str = "the judgment") -> str:
    told = []
    for ours, theirs, _ in (each for each in pieces if each.is_changed):
        if ours and theirs:
            told.append(f"has “{ours}” where {source} has “{theirs}”")
        else:
            told.append(f"adds “{ours}”" if ours else f"leaves out “{theirs}”")
    more = len(told) - MOST_CHANGES_TOLD
    told[MOST_CHANGES_TOLD:] = [f"and {more} more"] if more > 0 else []
    return f"The draft {'; '.join(told)}."


def _opening(text: str, quoted: Quoted) -> str:
    shown = quoted.tokens[:6]
    more = "…" if len(quoted.tokens) > len(shown) else ""
    return f"“{' '.join(text[shown[0].start : shown[-1].end].split())}{more}”"


def _elsewhere(analysis: Analysis, tokens: list[Token], text: str, row: int) -> Place | None:
    """Another judgment that has the quotation's longest unbroken run of words."""
    runs: list[list[Token]] = [[]]
    for token in tokens:
        if "*" not in token.word:
            runs[-1].append(token)
        if "*" in token.word or token.passing < CHANGE:
            runs.append([])
    run = max(runs, key=len)
    if len(run) < SHORTEST_SOUGHT:
        return None
    for place in places_of(analysis, text[run[0].start : run[-1].end], limit=5):
        source = Source(place.row, analysis.corpus.judgments[place.row])
        at = source.passages.index(place.passage)
        near = [each.block[1:3] for each in source.passages[max(at - 3, 0) : at + 4]]
        if place.row != row and align(text, tokens, Wording(source.judgment.text, near)).is_exact:
            return Place(place.row, place.passage)
    return None


def _found(text: str, quoted: Quoted, match: Match) -> list[Finding]:
    """The words are in the judgment, perhaps altered, perhaps in another paragraph."""
    target, alignment, source = match.target, match.alignment, match.target.source
    assert source
    among = source.holding(alignment.matched)
    where, place, words = place_name(among), Place(source.row, among[0]), _opening(text, quoted)
    found = []
    if not match.is_at_pinpoint:
        is_partly = not set(among).isdisjoint(target.cited)
        told = f"The quotation {words} {'runs over' if is_partly else 'is in'} {where}"
        told += "." if is_partly else ", not in the place cited."
        is_meant = quoted.is_claimed or quoted.voice == Voice.COURT
        make = fault("misplaced quotation", told, place) if is_meant else doubt(told, place=place)
        found.append(make)
    if not alignment.is_exact:
        told = f"The quotation differs from {where}. {changes_told(alignment.pieces)}"
        found.append(Finding(FAULT, "altered quotation", told, place, alignment.pieces))
    if match.verbatim:
        other = source.holding(match.verbatim.matched)
        told = f"The words as quoted are in {place_name(other)} ({other[0].speaker.label.lower()})."
        found.append(
            fault(
                "altered quotation",
                told.replace("the court", "the Court"),
                Place(source.row, other[0]),
            )
        )
    said = source.judgment.text[alignment.span[0] : alignment.span[1] + 60]
    if alignment.is_exact and negations(text[slice(*quoted.quotation.inner)]) > negations(said):
        found.append(doubt("The words in square brackets add a negation.", place=place))
    if alignment.left_out:
        found.append(doubt(f"An ellipsis leaves out “{alignment.left_out}”.", place=place))
    found.append(remark(f"The quotation {words} is in {where}.", place))
    main = max(
        among, key=lambda e: sum(e.block.start <= at < e.block.end for at in alignment.matched)
    )
    span = max(alignment.span[0], main.block.start), min(alignment.span[1], main.block.end)
    speaking = source.speaking(main, span)
    return [*found, speaker_finding(quoted.voice, speaking, source, [main], is_quoted=True)]


def _absent(
    analysis: Analysis, text: str, quoted: Quoted, target: Target, is_sure: bool
) -> Finding:
    assert target.source
    told = f"The quotation {_opening(text, quoted)} is not in this judgment."
    if place := _elsewhere(analysis, quoted.tokens, text, target.source.row):
        other = decision(analysis, place.row)
        told += f" It is in {place_name([place.passage])} of {other.label}."
    elif is_sure:
        told += " It was not found word for word in any other here."
    if is_sure:
        return fault("misplaced quotation", told, place)
    return doubt(f"{told} The draft may not mean that it is.", place=place)


def _term(text: str, quoted: Quoted, match: Match) -> list[Finding]:
    """A few words in marks are as often a term of art as a quotation, so they make no fault."""
    words = _opening(text, quoted)
    if match.is_right:
        return [remark(f"{words} is there.")]
    is_said = quoted.is_claimed and (quoted.voice == Voice.COURT or quoted.is_closed)
    if is_said and (not quoted.is_named or len(quoted.tokens) >= SHORTEST_SOUGHT):
        return [doubt(f"{words} is not in the place cited; it may be a term, and no quotation.")]
    return [remark(f"{words} was taken for a term, and no quotation.")] if quoted.is_claimed else []


def _narrowed(targets: list[Target]) -> list[Target]:
    """A mention without a pinpoint must not excuse a wrong pinpoint to the same decision."""
    pinned = {each.source for each in targets if each.reference.paragraphs}
    return [e for e in targets if e.reference.paragraphs or not e.source or e.source not in pinned]


class Outcome(NamedTuple):
    """The citation that a quotation belongs to, and whether its words are in that decision."""

    target: Target
    findings: list[Finding]
    is_there: bool = False


def _best(text: str, quoted: Quoted, targets: list[Target]) -> Match | None:
    """What follows "see also" counts only if the citations before it have nothing like it."""
    matches = []
    for each in filter(lambda target: target.source, targets):
        matches.append(best_match(text, quoted.tokens, each))
        if matches[-1].is_right and each.reference not in quoted.indirect:
            break
    direct = [
        e for e in matches if e.target.reference not in quoted.indirect and e.alignment.is_like
    ]
    return min(direct or matches, key=lambda each: each.rank, default=None)


def _of_outsider(text: str, quoted: Quoted, first: Target) -> list[Finding]:
    told = f"{_opening(text, quoted)} is given as the words of {quoted.voice}, not of this case."
    if quoted.is_closed and not quoted.indirect and first.cited:
        return [doubt(f"{told} It is not in the place cited.")]
    return [remark(told)] if quoted.is_claimed else []


def compare_quotation(
    analysis: Analysis, text: str, quoted: Quoted, targets: list[Target], language: str
) -> Outcome:
    targets = _narrowed(targets)
    first, is_guess = targets[0], quoted.quotation.is_guess
    if len(quoted.tokens) > LONGEST:
        return Outcome(first, [doubt(f"A quotation of over {LONGEST:,} words is not compared.")])
    match = _best(text, quoted, targets)
    if match and quoted.is_term:
        return Outcome(match.target, _term(text, quoted, match))
    if match and match.is_right:
        return Outcome(match.target, _found(text, quoted, match), True)
    if not match or not first.source:
        return Outcome(first, [])
    alignment = match.alignment
    if quoted.voice in OUTSIDERS and not (alignment.is_like and quoted.is_closed):
        return Outcome(first, _of_outsider(text, quoted, first))
    # It may be from a decision that is cited with this one, and that the collection lacks.
    has_unread = any(not e.source and e.reference not in quoted.indirect for e in targets)
    is_loose = is_guess or not (quoted.is_claimed or quoted.voice == Voice.COURT)
    is_near = alignment.changes <= max(UNMARKED_CHANGES * alignment.size, 1)
    if alignment.is_like and (is_near or not is_loose):
        found = _found(text, quoted, match)
        is_open = has_unread or (is_guess and not alignment.is_exact)
        return Outcome(match.target, [e.doubted() if is_open else e for e in found], True)
    if is_guess or (is_loose and (len(quoted.tokens) < SHORTEST_SENTENCE or quoted.voice)):
        return Outcome(first, [])
    if first.source.judgment.language != language:
        return Outcome(first, [doubt("The judgment is in another language than the draft.")])
    is_direct = quoted.is_closed and first.reference not in quoted.indirect
    is_sure = quoted.is_claimed and (quoted.voice == Voice.COURT or is_direct) and not has_unread
    return Outcome(first, [_absent(analysis, text, quoted, first, is_sure)])
