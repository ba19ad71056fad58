"""The draft as it is shown: each paragraph with its footnotes, its marks and its checks."""

from itertools import pairwise
from typing import NamedTuple

from mosta_core.checking.layout import Layout
from mosta_core.checking.results import Check
from mosta_core.corpus.blocks import Span
from mosta_core.corpus.judgment import Judgment
from mosta_core.readers.formats.footnotes import raised

QUOTED = "quoted"


class Stretch(NamedTuple):
    """`mark` is a citation's verdict, QUOTED for a quotation that belongs to one, or empty."""

    words: str
    mark: str = ""


class Section(NamedTuple):
    paragraph: list[Stretch]
    notes: list[list[Stretch]]
    checks: list[Check]


def _stretches(
    text: str, span: Span, marks: dict[Span, str], calls: dict[int, str]
) -> list[Stretch]:
    """Of marks that overlap, the later in `marks` is shown."""
    first, last = span
    own = {each: mark for each, mark in marks.items() if each[0] < last and first < each[1]}
    cuts = {first, last, *calls, *(at for each in own for at in each)}
    found = []
    for start, end in pairwise(sorted(at for at in cuts if first <= at <= last)):
        mark = next((own[each] for each in reversed(own) if each[0] <= start < each[1]), "")
        found += [Stretch(text[start:end], mark), Stretch(calls.get(end, ""))]
    return [each for each in found if each.words]


def sections(draft: Judgment, checks: list[Check]) -> list[Section]:
    """In order of reading. A footnote that nothing calls goes with the last paragraph."""
    layout, text = Layout(draft), draft.text
    marks = {span: QUOTED for each in checks for span in each.quotations}
    marks |= {(each.start, each.end): each.verdict for each in checks}
    # A pasted mark is still in the text.
    calls: dict[int, str] = {}
    for block, call in draft.footnotes:
        if call is not None:
            calls[call] = f"{calls.get(call, '')} {raised(block.number)}".strip()
    found = [Section(_stretches(text, span, marks, calls), [], []) for span in layout.body]
    found = found or [Section([], [], [])]

    def section_at(offset: int) -> Section:
        call = layout.call_of(offset)
        return found[min(layout.index_at(offset if call is None else call), len(found) - 1)]

    for block, _ in layout.notes:
        words = _stretches(text, (block.start, block.end), marks, {})
        section_at(block.start).notes.append([Stretch(f"{raised(block.number)} "), *words])
    for each in sorted(checks, key=lambda each: (each.call or each.start, each.start)):
        section_at(each.start).checks.append(each)
    return found
