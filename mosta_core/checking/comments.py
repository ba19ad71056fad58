"""The analyst's own Word file, with the findings as comments. Its text is left as it is."""

import copy
from collections.abc import Iterator
from io import BytesIO
from typing import Any

import docx
from docx.oxml.ns import qn
from docx.text.run import Run

from mosta_core.checking.results import CONFIRMED, FAULT, Check
from mosta_core.checking.table import LIMIT, summary
from mosta_core.corpus.judgment import FICTION_NOTICE, Judgment
from mosta_core.discourse.wording import tidy
from mosta_core.errors import MostaError
from mosta_core.readers.formats.footnotes import raised
from mosta_core.readers.formats.word import Styles, shown_runs

Element = Any
MARKS = (qn("w:footnoteReference"), qn("w:endnoteReference"))
UNCOMMENTED = "Confirmed citations, and provisions that were not compared, have no comment."


def is_word(content: bytes) -> bool:
    """Of a draft that could be read."""
    return content.startswith(b"PK\x03\x04")


def _bare(text: str) -> str:
    """Reading a file changes its white space and raises some digits, but nothing else."""
    return raised("".join(text.split()))


def _runs(file: Any) -> Iterator[Element]:
    styles = Styles(file)
    for paragraph in file.element.body.iter(qn("w:p")):
        yield from shown_runs(paragraph, styles)


def _split(run: Element, letters: int) -> Element | None:
    """Cut a run of plain text after so many letters, and give its second half."""
    texts = run.findall(qn("w:t"))
    if len(texts) != 1 or any(child.tag not in (qn("w:t"), qn("w:rPr")) for child in run):
        return None
    text = texts[0].text
    at = [index for index, letter in enumerate(text) if not letter.isspace()][letters - 1] + 1
    rest = copy.deepcopy(run)
    run.text, rest.text = text[:at], text[at:]
    run.addnext(rest)
    return rest


class _Body:
    """`letters` is the text without spaces. `runs` has the run of each letter."""

    def __init__(self, file: Any) -> None:
        shown = list(_runs(file))
        self.marks = [run for run in shown for child in run if child.tag in MARKS]
        texts = [_bare(run.text) for run in shown]
        self.letters = "".join(texts)
        self.runs = [run for run, text in zip(shown, texts, strict=True) for _ in text]

    def _cut(self, at: int) -> None:
        if not 0 < at < len(self.runs) or (run := self.runs[at]) is not self.runs[at - 1]:
            return
        first, size = self.runs.index(run), len(_bare(run.text))
        if (rest := _split(run, at - first)) is not None:
            self.runs[at : first + size] = [rest] * (first + size - at)

    def covering(self, text: str, start: int, end: int) -> list[Element]:
        """The first and the last run of a span of the text that was read from this file."""
        words, at = _bare(text[start:end]), -1
        for _ in range(_bare(text[:start]).count(words) + 1):
            if (at := self.letters.find(words, at + 1)) < 0:
                return []
        self._cut(at)
        self._cut(at + len(words))
        return [self.runs[at], self.runs[at + len(words) - 1]]


def _comment(draft: Judgment, check: Check) -> str:
    where = f"Footnote {check.footnote}, " if check.footnote else ""
    cited = tidy(draft.text[check.start : check.end])
    return f"{check.verdict.title()}. {where}{cited}\n{check.explanation}"


def commented(content: bytes, draft: Judgment, checks: list[Check], is_fiction: bool) -> bytes:
    """Word shows no comment inside a footnote, so those stand at the footnote's mark."""
    if not is_word(content):
        raise MostaError("Comments can only be added to a Word file (.docx).")
    file = docx.Document(BytesIO(content))
    body = _Body(file)
    opening = body.runs[:1] or body.marks[:1]
    marks = dict(zip((note.block for note in draft.footnotes), body.marks, strict=False))

    def add(runs: list[Element], text: str) -> None:
        file.add_comment([Run(each, file) for each in runs], text, "MOSTA", "M")

    add(opening, f"{summary(checks)} {UNCOMMENTED} {LIMIT} {FICTION_NOTICE * is_fiction}".strip())
    for each in checks:
        if each.verdict == FAULT or (each.verdict != CONFIRMED and each.is_case):
            runs = [run for note, run in marks.items() if note.start <= each.start < note.end]
            runs = runs or body.covering(draft.text, each.start, each.end)
            add(runs or opening, _comment(draft, each))
    file.save(written := BytesIO())
    return written.getvalue()
