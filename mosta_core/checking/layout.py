"""A draft's paragraphs and footnotes. Cleaning it never moves an offset."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from mosta_core.corpus.blocks import Block, Footnote, Span
from mosta_core.corpus.judgment import Judgment
from mosta_core.readers.formats.footnotes import RAISED

LINE = re.compile(r"\S(?:[^\n]*\S)?")
NOTE_LABEL = re.compile(
    r"(?m)^[^\S\n]*(?:fn ?)?[(\[]?\^?(\d{1,3})(?:[.)\]]:?)?[^\S\n]+(?=\S)", re.I
)
ITEM = re.compile(rf"\s*(?:[(\[]?\^?\d{{1,3}}[.)\]]:?\s+[A-Z‘“\"'i]|[>•*-]\s|[{RAISED}])")
# Markdown's emphasis, raised numbers, and spaces of other widths.
BLANKED = re.compile(rf"[*{RAISED}\xa0\u2007\u2009\u200b\u202f\r\t]|(?<![^\W_])_|_(?![^\W_])")
WIDEST_WRAP, FULL_LINE, LEAST_WRAPPED = 130, 0.85, 2


def overwritten(text: str, changes: Iterable[tuple[int, str]]) -> str:
    """The text with other characters from each of these offsets on."""
    letters = list(text)
    for start, new in changes:
        letters[start : start + len(new)] = new
    return "".join(letters)


def _cleaned(text: str) -> str:
    """An indent would tell the engine that a line was only wrapped, so none is made."""
    text = re.sub(rf"(?m)^[*_{RAISED}]+ ?", lambda label: "\n" * len(label[0]), text)
    text = BLANKED.sub(" ", text)
    # Two spellings that the engine does not know in a short form.
    return text.replace(" and others", " and Others").replace("cited supra", "      supra")


def _unwrapped(text: str) -> str:
    """Spaces for the line breaks that only keep a paragraph within a margin."""
    lines = text.split("\n")
    lengths = sorted(len(line) for line in lines if line.strip())
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    breaks, end, run_on = [], -1, 0
    for line, following in pairwise(lines):
        end += len(line) + 1
        if not (line.strip() and following.strip()) or ITEM.match(following):
            continue
        if len(line) + len(following.split()[0]) >= FULL_LINE * width:
            breaks.append((end, " "))
            run_on += line.rstrip()[-1].isalpha() and following.lstrip()[0].islower()
    return overwritten(text, breaks) if width <= WIDEST_WRAP and run_on >= LEAST_WRAPPED else text


def _pasted_notes(text: str) -> tuple[str, list[Block]]:
    """Numbered lines at the end whose marks lost their height in pasting: "…held.”3 It"."""
    labels = list(NOTE_LABEL.finditer(text))
    first = next((at for at in reversed(range(len(labels))) if labels[at][1] == "1"), len(labels))
    labels, blocks, marks, done = labels[first:], [], [], 0
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        number = label[1]
        end = len(text[: following.start() if following else None].rstrip())
        blocks.append(Block("footnote", label.end(), end, number))
        mark = re.compile(
            rf"(?:(?<=[^\d\s][.,;:])|(?<=[’”\"')a-z]))\^?{number}(?=\s|[.,;]\s)"
            rf"| ?[\[(](?:\^|fn ?)?{number}[\])]",
            re.IGNORECASE,
        ).search(text, done, labels[0].start())
        if mark:
            done = mark.end()
            marks.append((mark.start(), " " * len(mark[0])))
            blocks.append(Block("call", mark.start(), mark.start(), number))
    return (overwritten(text, marks), blocks) if 2 * len(marks) > len(labels) else (text, [])


class Layout:
    """`draft` has the cleaned text. A footnote is one of the `paragraphs`."""

    def __init__(self, draft: Judgment) -> None:
        text = _unwrapped(draft.text)
        markup = [each for each in draft.markup or () if each.kind in ("footnote", "call")]
        if not markup:
            text, markup = _pasted_notes(text)
        # The engine skips a text's own case, but a note on a case is headed by it and cites it.
        self.draft = replace(
            draft, id="", case_numbers=(), ecli="", text=_cleaned(text), markup=(*markup,)
        )
        self.text = self.draft.text
        self.notes = self.draft.footnotes
        body_end = text.rfind("\n", 0, self.notes[0].block.start) if self.notes else len(text)
        self.body: list[Span] = [each.span() for each in LINE.finditer(self.text, 0, body_end)]
        self.paragraphs = self.body + [(note.block.start, note.block.end) for note in self.notes]

    def index_at(self, offset: int) -> int:
        return max(bisect_right(self.paragraphs, offset, key=lambda each: each[0]) - 1, 0)

    def paragraph_at(self, offset: int) -> Span:
        return self.paragraphs[self.index_at(offset)]

    def note_at(self, offset: int) -> Footnote | None:
        index = self.index_at(offset) - len(self.body)
        return self.notes[index] if index >= 0 else None

    def call_of(self, offset: int) -> int | None:
        """Where the mark stands of the footnote that holds an offset."""
        note = self.note_at(offset)
        return note.call if note else None
