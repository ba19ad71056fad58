"""Recognise the parts of a judgment in plain text."""

import re

from mosta_core.corpus.blocks import Block

HEAD = 3000
DASH = re.compile(r"\s[-–—−]\s")
LINE = re.compile(r"[^\n]+(?:\n[ \t]+\S[^\n]*)*")
NUMBER = re.compile(r"^(\d{1,4})\.?\s+", re.MULTILINE)
OPERATIVE = re.compile(r"^On those grounds, the Court[^\n]*\n", re.MULTILINE)


def keyword_blocks(text: str) -> tuple[Block, ...]:
    lines = LINE.finditer(text, 0, HEAD)
    return tuple(
        Block("keywords", *line.span()) for line in lines if len(DASH.findall(line[0])) > 1
    )


def split_keywords(line: str) -> list[str]:
    phrases = (" ".join(part.split()).strip("()‘’‛'\"“”«» .") for part in DASH.split(line))
    return [phrase for phrase in phrases if phrase]


def recognise(text: str) -> tuple[Block, ...]:
    keywords = keyword_blocks(text)[:1]
    ruling = OPERATIVE.search(text)
    end = ruling.start() if ruling else len(text)
    numbers: list[re.Match[str]] = []
    for number in NUMBER.finditer(text, keywords[0].end if keywords else 0, end):
        if int(number[1]) == len(numbers) + 1:
            numbers.append(number)
    ends = [*(number.start() for number in numbers[1:]), end]
    paragraphs = [Block("paragraph", n.end(), e, n[1]) for n, e in zip(numbers, ends, strict=False)]
    operative = [Block("operative", ruling.end(), len(text))] if ruling else []
    return (*keywords, *paragraphs, *operative)
