"""Footnotes leave the body, so that neither they nor their marks interrupt a sentence."""

import re
import unicodedata
from typing import NamedTuple

from mosta_core.corpus.lines import Role

Pieces = list[tuple[Role, str]]
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_TO_RAISED = str.maketrans("0123456789", RAISED)
# Unicode reserves these two characters for a program's own use. EUR-Lex brackets its marks.
_CALL = re.compile(r" ?\( ?\ufdd0([^\ufdd1]{1,9})\ufdd1 ?\)| ?\ufdd0([^\ufdd1]{1,9})\ufdd1")
_TYPED_NOTE = re.compile(rf"\s*(?:\[\^?(\d{{1,4}})\]:?|([{RAISED}]{{1,4}}))\s*")
_LISTED_NOTE = re.compile(r"\s*[(\[]?(\d{1,4})[.)\]]?\s+")
_HEADING = re.compile(r"[\s#*]*(?:(?:foot|end)?notes|[-_—=]{3,})[\s:*]*", re.IGNORECASE)


class Note(NamedTuple):
    number: str
    text: str


def raised(mark: str) -> str:
    """A raised number stays raised: 93/13² must not become 93/132."""
    return mark if "\ufdd0" in mark else mark.translate(_TO_RAISED)


def lowered(mark: str) -> str:
    return unicodedata.normalize("NFKC", mark)


def call(number: str) -> str:
    """What a reader writes in the place of a mark, and `take_calls` takes out."""
    return f"\ufdd0{number}\ufdd1"


def raised_mark(number: str) -> str:
    """A pattern for this number raised, and not within a longer one."""
    return f"(?<![{RAISED}]){raised(number)}(?![{RAISED}])"


def with_call(mark: re.Match[str], number: str) -> str:
    return mark.string[: mark.start()] + call(number) + mark.string[mark.end() :]


def take_calls(line: str, start: int) -> tuple[str, tuple[tuple[int, str], ...]]:
    """A line that begins at `start` without its marks, and the offset and number of each."""
    text, end = "", 0
    calls: list[tuple[int, str]] = []
    for mark in _CALL.finditer(line):
        between = line[end : mark.start()]
        # The comma in "¹,²" goes with the marks.
        text += "" if calls and between == "," else between
        text = text.lstrip()
        calls.append((start + len(text), mark[1] or mark[2]))
        end = mark.end()
    return (text + line[end:]).lstrip(), tuple(calls)


def typed(pieces: Pieces) -> tuple[Pieces, list[Note]]:
    """The body and its notes, if these are typed at the end and called by [1], [^1] or ¹."""
    end, notes = _typed_notes([text for _, text in pieces])
    body, line, called = pieces[:end], 0, 0
    for note in notes:
        if found := _typed_mark(body, line, note.number):
            line, mark = found
            body[line] = body[line][0], with_call(mark, note.number)
            called += 1
    return (body, notes) if 2 * called > len(notes) else (pieces, [])


def _typed_notes(lines: list[str]) -> tuple[int, list[Note]]:
    """Where the body ends, and the notes 1, 2, 3 from there. Bare numbers need a heading."""
    for start in range(len(lines) - 1, 0, -1):
        if len(lines[start]) < 100 and _HEADING.fullmatch(lines[start]):
            if notes := _numbered(lines[start + 1 :], _LISTED_NOTE):
                return start, notes
        elif lines[start].startswith(("[1]", "[^1]", "¹")) and (
            notes := _numbered(lines[start:], _TYPED_NOTE)
        ):
            return start, notes
    return len(lines), []


def _numbered(lines: list[str], opening: re.Pattern[str]) -> list[Note]:
    notes: list[Note] = []
    for line in lines:
        number = str(len(notes) + 1)
        if (label := opening.match(line)) and lowered(label[label.lastindex or 0]) == number:
            notes.append(Note(number, line[label.end() :]))
        elif notes:
            notes[-1] = Note(notes[-1].number, f"{notes[-1].text} {line.strip()}")
        elif line.strip():
            break
    return notes


def _typed_mark(body: Pieces, first: int, number: str) -> tuple[int, re.Match[str]] | None:
    """A mark clings to the word before it; "Schrems [3]" is more likely a paragraph."""
    clinging = rf"\[\^{number}\]|(?<=\S)\[{number}\]|{raised_mark(number)}"
    for pattern in map(re.compile, (clinging, rf"(?<= )\[{number}\]")):
        for line in range(first, len(body)):
            if mark := pattern.search(body[line][1]):
                return line, mark
    return None
