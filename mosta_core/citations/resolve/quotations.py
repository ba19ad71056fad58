"""Where a text quotes at length, as after "Article 4 of the directive provides:"."""

import re
from typing import NamedTuple

OPENING = re.compile(r":\s*+([‘‛“\"'«„])")
MARKS = {"‘": "’", "‛": "’", "“": "”", '"': '"', "'": "'", "«": "»", "„": "“"}
# A mark inside a word or a sentence is an apostrophe, or closes an inner quotation.
CLOSINGS = {
    opening: re.compile(rf"{mark}(?:[ .;,)]{{0,3}}+(?:\n(?![^\S\n]+[a-z])|$)|(?<=[.?…]{mark})|\.)")
    for opening, mark in MARKS.items()
}
LONGEST = 12_000


class Quotation(NamedTuple):
    colon: int
    start: int
    end: int


def find_quotations(text: str) -> list[Quotation]:
    found: list[Quotation] = []
    done = 0
    while opening := OPENING.search(text, done):
        start = opening.end()
        closing = CLOSINGS[opening[1]].search(text, start, start + LONGEST)
        done = closing.end() if closing else start + LONGEST
        found.append(Quotation(opening.start(), start, done))
    return found
