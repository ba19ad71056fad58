"""A report's content, whatever file it becomes. All text in it is plain text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

# XML forbids these; the mark that replaces them shows that something stood there.
FORBIDDEN = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return FORBIDDEN.sub("\ufffd", re.sub("[\x0b\x0c]", " ", text))


@dataclass(frozen=True)
class Run:
    text: str
    style: Literal["", "strong", "quiet"] = ""
    link: str = ""


Text = str | Run | Sequence[str | Run]


def runs(text: Text) -> list[Run]:
    pieces = [text] if isinstance(text, str | Run) else text
    return [Run(each) if isinstance(each, str) else each for each in pieces]


@dataclass(frozen=True)
class Heading:
    text: str
    level: Literal[1, 2] = 1


@dataclass(frozen=True)
class Paragraph:
    """A `quote` is the Court's words and a `note` the analyst's; a `lead` introduces one.

    A `source` follows a quote.
    """

    text: Text
    style: Literal["plain", "quiet", "item", "lead", "quote", "source", "note", "notice"] = "plain"


@dataclass(frozen=True)
class Table:
    """`columns` gives each heading its share of the width."""

    columns: dict[str, float]
    rows: Sequence[Sequence[Text]]


@dataclass(frozen=True)
class Picture:
    png: bytes
    caption: str


Part = Heading | Paragraph | Table | Picture


@dataclass(frozen=True)
class Report:
    """`footer` stands on every printed page."""

    title: str
    subtitle: str
    footer: str
    parts: Sequence[Part]
