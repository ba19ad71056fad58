"""The printed lines of a PDF page, with their places and sizes."""

import math
import re
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_double
from typing import Any, NamedTuple

from pypdfium2 import raw

from mosta_core.readers.formats import footnotes

# PDFium joins the halves of a hyphenated word, and marks the place with U+FFFE.
_FRAGMENT = re.compile(r"[^\s\ufffe](?:[^\r\n\ufffe]*[^\s\ufffe])?\ufffe?")
_LETTER = re.compile(r"[^\W\d_]")


class Printed(NamedTuple):
    """One printed line, in points from the page's bottom left. Raised digits are written raised."""

    text: str
    left: float
    right: float
    baseline: float
    size: float


class _Letters:
    def __init__(self, layer: Any) -> None:
        self._layer, self._last = layer, layer.count_chars() - 1

    def box(self, at: int) -> tuple[float, float, float, float]:
        left, bottom, right, top = self._layer.get_charbox(min(at, self._last), loose=True)
        return left, bottom, right, top

    def baseline(self, at: int) -> float:
        x, y = c_double(), c_double()
        raw.FPDFText_GetCharOrigin(self._layer, min(at, self._last), x, y)
        return y.value

    def size(self, at: int) -> float:
        at, matrix = min(at, self._last), raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._layer, at, matrix)
        return float(raw.FPDFText_GetFontSize(self._layer, at)) * math.hypot(matrix.c, matrix.d)


def printed_lines(page: Any) -> list[Printed]:
    with closing(page), closing(page.get_textpage()) as layer:
        letters = _Letters(layer)
        return [_line(each, letters) for each in _rows(layer.get_text_range(), letters)]


def _rows(text: str, letters: _Letters) -> Iterator[list[re.Match[str]]]:
    """PDFium may start a new line at a raised mark, and another after it."""
    row: list[re.Match[str]] = []
    for fragment in _FRAGMENT.finditer(text):
        if row:
            _, bottom, right, top = letters.box(row[-1].end() - 1)
            left, next_bottom, _, next_top = letters.box(fragment.start())
            overlap = min(top, next_top) - max(bottom, next_bottom)
            if left < right - 2 or overlap < 0.3 * min(top - bottom, next_top - next_bottom):
                yield row
                row = []
        row.append(fragment)
    if row:
        yield row


def _line(row: list[re.Match[str]], letters: _Letters) -> Printed:
    page, start, end = row[0].string, row[0].start(), row[-1].end()
    # The first letter shows the line's size; a footnote's own number may be smaller or larger.
    letter = _LETTER.search(page, start, end)
    first = letter.start() if letter else max(start, end - 1, key=letters.size)
    baseline, size = letters.baseline(first), letters.size(first)
    text = ""
    for before, fragment in zip([None, *row], row, strict=False):
        if (
            before
            and letters.box(fragment.start())[0] - letters.box(before.end() - 1)[2] > size / 8
        ):
            text += " "
        characters = list(fragment[0].replace("\ufffe", "-"))
        for digit in re.finditer("[0-9]", fragment[0]):
            at = fragment.start() + digit.start()
            if letters.baseline(at) > baseline + 0.15 * size and letters.size(at) < 0.9 * size:
                characters[digit.start()] = footnotes.raised(digit[0])
        text += "".join(characters)
    return Printed(text, letters.box(start)[0], letters.box(end - 1)[2], baseline, size)
