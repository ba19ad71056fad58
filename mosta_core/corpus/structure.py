"""The parts of a judgment. What markup does not show is recognised from the wording."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from mosta_core.corpus.blocks import Block
from mosta_core.corpus.keywords import keyword_blocks
from mosta_core.corpus.lines import MARKER, Line, split_lines
from mosta_core.corpus.operative import find_ruling, operative_points
from mosta_core.corpus.preface import judgment_start

# "12 Text", "12. Text" or, in the 1970s, "12TEXT".
_NUMBER = re.compile(r"(\d{1,4})(?:( ?\.)?\s+(?=\S)|(?=[A-Z][A-Za-z]))")
_ENUMERATED = re.compile(rf"{MARKER}\s+")
_GROUNDS = re.compile(
    r"(?:Judgment|Order|Grounds|Arrêt|Ordonnance|Motifs de l.arrêt|Sentenza|Ordinanza|Urteil"
    r"|Motivazione della sentenza|Beschluss|Sentencia|Acórdão|Arrest|Wyrok)(?:\s*\(.{1,5}\))?$"
)
_CLOSERS = {"‘": "’", "‛": "’", "“": "”", "«": "»", "„": "“”", '"': '"', "'": "'"}
_BODY = ("paragraph", "unnumbered")
_OLD_HEADINGS = ("Decision on costs", "Operative part")
LONGEST_HEADING = 400
# Most operative parts lie within this many characters of the end.
TAIL = 3000


def recognise(text: str) -> tuple[Block, ...]:
    return outline(text, split_lines(text))


def recognise_operative(text: str) -> tuple[Block, ...]:
    """The operative points that `recognise` gives, mostly from the end of the text alone."""
    size, earliest = TAIL, max(judgment_start(text), len(text) // 4)
    while len(text) - size > earliest:
        # The first two lines may be pieces of earlier ones.
        lines = split_lines(text, len(text) - size)[2:]
        if (ruling := find_ruling(lines)) is not None:
            return tuple(operative_points(lines[ruling:]))
        size *= 4
    lines = _after_head(text, split_lines(text), keyword_blocks(text))
    ruling = find_ruling(lines)
    return () if ruling is None else tuple(operative_points(lines[ruling:]))


def outline(text: str, lines: list[Line]) -> tuple[Block, ...]:
    """The blocks of a text whose lines may already have roles. Calls of footnotes come last."""
    body = [line for line in lines if line.role != "footnote"]
    footnotes = [_footnote(line) for line in lines[len(body) :]]
    calls = [Block("call", at, at, number) for line in body for at, number in line.calls]
    return (*_body(text[: lines[len(body)].start] if footnotes else text, body), *footnotes, *calls)


def _footnote(line: Line) -> Block:
    raised = line.text.partition(" ")[0]
    start = min(line.start + len(raised) + 1, line.end)
    return Block("footnote", start, line.end, unicodedata.normalize("NFKC", raised))


def _after_head(text: str, lines: list[Line], keywords: Sequence[Block]) -> list[Line]:
    start = max(judgment_start(text), keywords[-1].end if keywords else 0)
    return lines[bisect_left(lines, start, key=lambda line: line.start) :]


def _body(text: str, lines: list[Line]) -> tuple[Block, ...]:
    marked = [Block("keywords", each.start, each.end) for each in lines if each.role == "keywords"]
    keywords = marked[:1] or keyword_blocks(text)
    lines = _after_head(text, lines, keywords)
    ruling = find_ruling(lines)
    grounds = lines[:ruling]
    first = next((index for index, line in enumerate(grounds) if line.role in _BODY), None)
    if first is None:
        grounds = _recognise_grounds(grounds)
    else:
        # Of the headings above the first paragraph, the topmost only says "Judgment".
        while first > 1 and grounds[first - 1].role == grounds[first - 2].role == "heading":
            first -= 1
        grounds = grounds[first:]
    _settle_headings(grounds, marked=first is not None)
    points = operative_points(lines[ruling:]) if ruling is not None else []
    return (*keywords, *_paragraphs(grounds), *points)


def _paragraphs(lines: list[Line]) -> list[Block]:
    blocks = []
    starts = [index for index, line in enumerate(lines) if line.role or line.text in _OLD_HEADINGS]
    for index, following in zip(starts, [*starts[1:], len(lines)], strict=False):
        line = lines[index]
        if line.role == "heading":
            blocks.append(Block("heading", line.start, line.end))
        elif line.role == "paragraph" and (number := _NUMBER.match(line.text)):
            end = lines[following - 1].end
            blocks.append(Block("paragraph", line.start + number.end(), end, number[1]))
        elif line.role in _BODY:
            blocks.append(Block("paragraph", line.start, lines[following - 1].end))
    return blocks


def _recognise_grounds(lines: list[Line]) -> list[Line]:
    """Give roles to the paragraphs, and leave out the lines before them."""
    first = _opening(lines)
    lines = lines[first:]
    if numbered := _numbered(lines, opened=first > 0):
        for index in numbered:
            lines[index].role = "paragraph"
    else:
        _mark_unnumbered(lines, headings=first > 0)
    return lines


def _opening(lines: list[Line]) -> int:
    """The line after "gives the following / Judgment", or 0."""
    found = [i for i, line in enumerate(lines) if line.role == "grounds"] or [
        i for i, line in enumerate(lines) if len(line.text) < 30 and _GROUNDS.match(line.text)
    ]
    # A page's table of contents also says "Grounds", and is followed by another entry.
    real = [i for i in found[:4] if i + 1 < len(lines) and lines[i + 1].text not in _OLD_HEADINGS]
    start = real[0] + 1 if real else 0
    return start + (start - 1 in real and start in real)


class _Run(NamedTuple):
    score: float
    line: int
    earlier: "_Run | None"


def _numbered(lines: list[Line], opened: bool) -> list[int]:
    """The lines of the best run of numbers in one style. Quoted provisions have numbers too."""
    runs: dict[tuple[bool, int], _Run] = {}
    closer, introduced = "", False
    for index, line in enumerate(lines):
        if line.text[0].isdigit() and (match := _NUMBER.match(line.text)):
            dotted, number = bool(match[2]), int(match[1])
            doubtful = bool(closer) or introduced or line.text[match.end()].islower()
            # One missing number must not end the run.
            before = filter(None, (runs.get((dotted, number - step)) for step in (1, 2)))
            earlier = max(before, key=lambda run: run.score, default=None)
            run = _Run((earlier.score if earlier else 0) + 1 - doubtful / 2, index, earlier)
            if run.score >= runs.get((dotted, number), run).score:
                runs[dotted, number] = run
        closer = closer or _CLOSERS.get(line.text[0], "")
        if closer and line.text.rstrip(".;").endswith(tuple(closer)):
            closer = ""
        introduced = line.text[-1] == ":"
    best = max(runs.values(), key=lambda run: run.score, default=None)
    found = []
    while best:
        found.append(best.line)
        best = best.earlier
    found.reverse()
    return found if _covers(lines, found, opened) else []


def _covers(lines: list[Line], found: list[int], opened: bool) -> bool:
    """A numbered list within unnumbered grounds is no numbering of paragraphs."""
    if len(found) >= 15 and not opened:
        return True
    if not found:
        return False
    first, last = lines[found[0]], lines[found[-1]]
    before = first.start - lines[0].start if opened else 0
    after = lines[-1].end - last.end
    within = last.end - first.start
    from_one = first.text[0] == "1" and not first.text[1].isdigit()
    return (from_one or len(found) > 2) and before + after <= within and (opened or len(found) > 1)


def _is_heading(text: str) -> bool:
    if len(text) > LONGEST_HEADING or text[-1] in ".,;:?…!" or text[0] in "‘“«„\"'[…":
        return False
    words = text
    for _ in range(2):
        words = words[marker.end() :] if (marker := _ENUMERATED.match(words)) else words
    return words[0].isupper() and not text.endswith(
        (".’", "?’", "…’", ";’", ".»", ".”", '."', "]’")
    )


def _settle_headings(lines: list[Line], marked: bool) -> None:
    """Markup leaves some short or lettered headings unmarked, and marks those within quotations."""
    for index in range(len(lines) - 1, 0, -1):
        above, role = lines[index - 1], lines[index].role
        if above.role == "heading" and not role:
            above.role = ""
        elif role == "paragraph" and not above.role and (not marked or _may_be_missed(above.text)):
            _mark_headings_above(lines, index)


def _may_be_missed(text: str) -> bool:
    return len(text) < 100 or bool(_ENUMERATED.match(text))


def _mark_headings_above(lines: list[Line], paragraph: int) -> None:
    index = paragraph
    while index > max(0, paragraph - 6):
        line = lines[index - 1]
        if line.role or not _is_heading(line.text) or line.text in _OLD_HEADINGS:
            break
        index -= 1
    # What follows a colon is a list or a table.
    if index == 0 or not lines[index - 1].text.endswith(":"):
        for line in lines[index:paragraph]:
            line.role = "heading"


def _mark_unnumbered(lines: list[Line], headings: bool) -> None:
    """Each line is a paragraph, but quotations and lists stay with what introduces them."""
    previous = "."
    for line in lines:
        text = line.text
        closed = previous.rstrip("’”»\"') ").endswith((".", "?", "!", "…"))
        if text in _OLD_HEADINGS:
            text = "."
        elif headings and closed and len(text) < 200 and _is_heading(text):
            line.role, text = "heading", "."
        elif previous == "." or (closed and text[0].isupper()):
            line.role = "unnumbered"
        previous = text
