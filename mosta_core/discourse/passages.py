"""A judgment's whole text as passages, each with its speaker."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from mosta_core.corpus.blocks import Block
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.speakers import Speaker, speakers

LINE = re.compile(r"\S[^\n]*(?:\n[ \t]+\S[^\n]*)*")


class Passage(NamedTuple):
    block: Block
    speaker: Speaker

    @property
    def anchor(self) -> str:
        """What a link calls it: a paragraph's number, or else its place in the text."""
        numbered = self.block.kind == "paragraph" and self.block.number
        return numbered or anchor_at(self.block.start)


def anchor_at(offset: int) -> str:
    return f"at{offset}"


def _between(text: str, start: int, end: int, number: str) -> Iterator[Passage]:
    """The lines that belong to no block, such as the parties, but for the next block's number."""
    for line in LINE.finditer(text, start, end):
        if not number or normalize("NFKC", line[0]).strip(" .()\t\r") != number:
            yield Passage(Block("paragraph", *line.span()), Speaker.UNKNOWN)


def passages(judgment: Judgment) -> list[Passage]:
    """Its blocks and whatever stands between them, in order."""
    found: list[Passage] = []
    end = 0
    for block, speaker in zip(judgment.blocks, speakers(judgment), strict=True):
        found += [*_between(judgment.text, end, block.start, block.number), Passage(block, speaker)]
        end = block.end
    return [*found, *_between(judgment.text, end, len(judgment.text), "")]


def passage_at(among: Sequence[Passage], offset: int) -> Passage:
    return among[max(bisect_right(among, offset, key=lambda each: each.block.start) - 1, 0)]


def anchored(among: Sequence[Passage], anchor: str) -> Passage | None:
    if among and (offset := re.fullmatch(r"at(\d{1,10})", anchor)):
        return passage_at(among, int(offset[1]))
    return next((each for each in among if each.anchor == anchor), None)
