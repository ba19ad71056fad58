"""A judgment as a run of lines, each with the part that it plays where that is known."""

import re
from dataclasses import dataclass
from typing import Literal

# `grounds` is the line before the first paragraph, `ruling` the first line of the operative part,
# and `end` the first line after it.
Role = Literal[
    "", "keywords", "grounds", "heading", "paragraph", "unnumbered", "ruling", "end", "footnote"
]

MARKER = r"(?:[‘“«„]?\(?(?:\d{1,4}|[A-Za-z]|[IVXivx]{2,5})[.)]|\d{1,4}|[-–—])"
# A number or dash alone belongs with the next line, and an indented line with the one before.
_LINE = re.compile(rf"(?:{MARKER}[^\S\n]*\n\s*)?\S[^\n]*(?:\n[ \t]{{3,}}(?![\d\s])[^\n]+)*")
# Pages from before 2004, saved as text, may have two spaces where a line ended.
_OLD_LINE = re.compile(r"\S(?:[^ \n]+| (?! ))*")
_OLD_PAGE = "Avis juridique important"


@dataclass(slots=True)
class Line:
    start: int
    text: str
    role: Role = ""
    # The offset in the whole text and the number of each footnote that is called in this line.
    calls: tuple[tuple[int, str], ...] = ()

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def split_lines(text: str, start: int = 0) -> list[Line]:
    pattern = _OLD_LINE if _OLD_PAGE in text[:100] else _LINE
    return [Line(match.start(), match[0].rstrip()) for match in pattern.finditer(text, start)]
