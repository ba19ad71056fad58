"""Find what a text quotes: between marks, or set off as a block."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from mosta_core.checking.attribution import Voice, attribution
from mosta_core.checking.layout import Layout
from mosta_core.corpus.blocks import Span
from mosta_core.text.sentences import in_one_sentence, sentence_start

# For each opening mark, all the marks of its family. Typists mix the curly and the straight.
FAMILIES = dict.fromkeys('“"„', '“”"„') | dict.fromkeys("‘'‛", "‘’'‛") | {"«": "«»"}
OPENING = re.compile(r"[“„«]|(?<![^\W_])[‘‛]|(?<![^\s(\[—–:>])[\"'](?=\S)")
MARK = re.compile(r"[“”\"„‘’'‛«»]")
# After "consumers’", these show that the mark closes a quotation and is no possessive.
NO_NOUN = re.compile(
    r"\s+(?:and|or|but|in|is|are|was|were|which|that|to|of|for|as|at|by|on|with|within|under|if"
    r"|the|an?|must|may|has|have|had|does|do|can(?:not)?|should|where|when|while|whereas|since"
    r"|because|so|from|means|before|after|unless|see|per|[A-Z]\w*)\b"
)
LAST_MARK = re.compile(r"(?<=\.).|.(?:\.(?:\s|$)| \((?:emph|[^()]*\d)|\n|$)")
SAYS = re.compile(
    r"\b(?:held|holds|ruled|stated|states|said|says|observed|explained|put (?:it|the \w+)|wrote"
    r"|words|terms|follows|reads|declared|concluded|reasoned|found|noted|thus|this|passage)"
    r"\b[^.:]{0,120}:\s*$"
)
LISTED = re.compile(r"(?:\(?(?:[a-z]|[ivx]+|\d+(?:\.\d+)*)[.)]|[•–—-])\s")
PARAGRAPH_NUMBER = re.compile(r"[>\s]*(?:\[?\d{1,3}[.\]]?\s+(?=[A-Z\[….]))?")
CLOSING_PINPOINT = re.compile(r" ?\([^()]{0,80}(?:\bpara\w*\.? |\[|[§¶] ?)\d[^()]{0,80}\)\.?$")
MOST_PARAGRAPHS = 25
SHORTEST_BLOCK = 6  # words


class Quotation(NamedTuple):
    """`start` and `end` include its marks. An unmarked one that `is_guess` may be a paraphrase."""

    start: int
    end: int
    is_marked: bool = True
    is_guess: bool = False

    @property
    def inner(self) -> Span:
        return self.start + self.is_marked, self.end - self.is_marked


def _role(text: str, at: int) -> str:
    """Whether a mark opens, closes, may close (it may be a possessive), or is an apostrophe."""
    mark, before, after = text[at], text[at - 1], text[at + 1 : at + 2]
    if mark == "“" and not before.isspace() and not after.isalnum() and after not in "[….‘":
        return "closes"
    if OPENING.match(text, at):
        return "opens"
    if mark not in FAMILIES["‘"]:
        return "closes"
    if after.isalnum():
        return ""
    is_before_noun = after == " " and text[at + 2 : at + 3].isalpha()
    may_own = before == "s" and is_before_noun and not NO_NOUN.match(text, at + 1)
    return "may close" if may_own else "closes"


def _marks(text: str, start: int, paragraph_end: int, furthest: int) -> Iterator[tuple[int, str]]:
    """The marks after the one at `start` that are of its family, each with its role."""
    family = FAMILIES[text[start]]
    # Curly marks between straight ones came with the pasted words.
    if text[start] in "'\"" and re.search(rf"{text[start]}(?!\w)", text[start + 1 : paragraph_end]):
        family = text[start]
    for mark in MARK.finditer(text, start + 1, furthest):
        at = mark.start()
        # Each paragraph of a long quotation may open anew.
        is_anew = at > paragraph_end and text[paragraph_end:at].rstrip(" >").endswith("\n")
        if mark[0] in family and not is_anew and (role := _role(text, at)):
            yield at, role


def _last_closing(text: str, start: int, closing: int, paragraph_end: int) -> int:
    """Quoted words may hold the end of an inner quotation without its beginning."""
    later = (
        each for each in _marks(text, start, paragraph_end, paragraph_end) if each[0] > closing
    )
    at, role = next(later, (closing, ""))
    is_stray = role == "closes" and (text[at - 1] != "s" or text[at] in '”"')
    return at if is_stray and in_one_sentence(text, closing, at) else closing


def _closing(text: str, start: int, paragraph_end: int, furthest: int) -> int | None:
    """The end of the quotation that opens at `start`. It may run on to `furthest`."""
    depth, possible, inner = 1, None, None
    for at, role in _marks(text, start, paragraph_end, furthest):
        is_beyond = at >= paragraph_end
        if (is_beyond and (possible or inner)) or (role == "opens" and possible and depth == 1):
            break
        if role == "opens":
            depth += 1
        elif depth > 1:
            depth -= 1
            # If an inner quotation is cut short, this mark is the end of both.
            if not (inner or is_beyond) and LAST_MARK.match(text, at):
                inner = at + 1
        elif role == "closes" and (not is_beyond or LAST_MARK.match(text, at)):
            return _last_closing(text, start, at, paragraph_end) + 1
        elif not is_beyond:
            possible = possible or at + 1
    return min(filter(None, (possible, inner)), default=None)


def marked(text: str, paragraphs: list[Span]) -> Iterator[Quotation]:
    """The outermost quotations between marks."""
    done = 0
    for index, (first, last) in enumerate(paragraphs):
        done = max(done, first)
        while opening := OPENING.search(text, done, last):
            start = opening.start()
            furthest = last
            if text[first:start].rstrip(" >")[-1:] in ("", ":") or text[last - 1] in ".:;":
                furthest = paragraphs[min(index + MOST_PARAGRAPHS, len(paragraphs) - 1)][1]
            if end := _closing(text, start, last, furthest):
                yield Quotation(start, end)
            done = end or opening.end()


def _introduces(text: str, start: int, end: int) -> bool:
    """Whether a paragraph ends by announcing somebody's words."""
    last = text[max(sentence_start(text, end - 1), start) : end]
    if last.endswith(":"):
        return bool(SAYS.search(last)) or attribution(last) == Voice.COURT
    return last.endswith(("as follows.", "these terms.")) and attribution(last) == Voice.COURT


def _blocks(layout: Layout, found: list[Quotation], citations: list[Span]) -> Iterator[Quotation]:
    """Paragraphs that a colon introduces, or that begin with ">". A closing citation is no part."""
    text, calls = layout.text, [note.call for note in layout.notes if note.call is not None]
    goes_on = False
    for (lead, lead_end), (first, end) in pairwise(layout.body):
        is_sure = text[first] == ">" or _introduces(text, lead, lead_end)
        is_indented = text[first - 2 : first] == "  " and text[max(lead - 2, 0) : lead] != "  "
        may_be = is_sure or goes_on or is_indented or text[lead_end - 1] == ":"
        number = PARAGRAPH_NUMBER.match(text, first)
        start, goes_on = number.end() if number else first, False
        opening = next((each for each in found if each.start <= start < each.end - 1), None)
        if not may_be or (opening and not _is_term(text, opening)):
            continue
        is_closed = any(end - 2 <= call <= end for call in calls)
        own = [each for each in citations if start <= each[0] < end]
        if own and not text[own[-1][1] : end].strip(" .)]"):
            end, is_closed = _before_citation(text, start, own), True
        elif pinpoint := CLOSING_PINPOINT.search(text, start, end):
            end, is_closed = pinpoint.start(), True
        if len(text[start:end].split()) >= SHORTEST_BLOCK:
            is_listed = text[first] != ">" and LISTED.match(text, first)
            yield Quotation(start, end, is_marked=False, is_guess=bool(is_listed or not is_sure))
            goes_on = not is_closed


def _is_term(text: str, quotation: Quotation) -> bool:
    """Whether a few words in marks only open a longer passage."""
    is_short = len(text[quotation.start : quotation.end].split()) < SHORTEST_BLOCK
    return is_short and text[quotation.end : quotation.end + 2].strip().islower()


def _before_citation(text: str, start: int, citations: list[Span]) -> int:
    """Where the bracket opens that holds the last of the citations, or else where that begins."""
    last, depth = citations[-1][0], 0
    for at in range(last - 1, start, -1):
        depth += (text[at] == ")") - (text[at] == "(")
        if depth < 0:
            last = at
            break
    return start + len(text[start:last].rstrip(" —–-"))


def find_quotations(layout: Layout, citations: list[Span]) -> list[Quotation]:
    """In order of the text. Only a block that is a guess can hold others."""
    found = [*marked(layout.text, layout.body)]
    for note in layout.paragraphs[len(layout.body) :]:
        found += marked(layout.text, [note])
    blocks = list(_blocks(layout, found, citations))
    sure = [each for each in blocks if not each.is_guess]
    outer = [one for one in found if not any(b.start <= one.start < b.end for b in sure)]
    return sorted(outer + blocks)
