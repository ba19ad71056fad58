"""A judgment's words around its citations."""

from bisect import bisect_right
from typing import NamedTuple

from mosta_core.corpus.blocks import Block
from mosta_core.corpus.judgment import Judgment
from mosta_core.text.sentences import SENTENCE_END

LONGEST_HALF = 1500


class Reference(NamedTuple):
    """The words that cite one provision, or a list of them. `paths` are canonical."""

    start: int
    end: int
    paths: tuple[str, ...]
    detail: str
    incidental: bool


def tidy(text: str) -> str:
    """The same words, without the line breaks of their layout."""
    text = text.replace("\xa0", " ")
    # Splitting is slow and seldom needed. No white space is printable but the plain space.
    return text.strip() if text.isprintable() and "  " not in text else " ".join(text.split())


def block_at(judgment: Judgment, at: int) -> int | None:
    """The position in `judgment.blocks` of the block that holds an offset."""
    index = bisect_right(judgment.blocks, at, key=lambda block: block.start) - 1
    return index if index >= 0 and at < judgment.blocks[index].end else None


def sentence_around(judgment: Judgment, start: int, end: int) -> Block:
    """The sentence that holds a span, with the kind and number of its block."""
    text, index = judgment.text, block_at(judgment, start)
    if index is None:
        line_end = text.find("\n", end)
        line = text.rfind("\n", 0, start) + 1, line_end if line_end >= 0 else len(text)
        block = Block("paragraph", *line)
    else:
        block = judgment.blocks[index]
    first, last = max(block.start, start - LONGEST_HALF), min(block.end, end + LONGEST_HALF)
    first = max([first, *(stop.end() for stop in SENTENCE_END.finditer(text, first, start + 1))])
    stop = SENTENCE_END.search(text, end, last)
    return block._replace(start=first, end=stop.end() if stop else max(last, end))
