"""The basket as quotations with their citations, and a table of authorities."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mosta_core import curation
from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.corpus.judgment import FICTION_NOTICE
from mosta_core.curation import basket
from mosta_core.discourse.passages import Passage
from mosta_core.discourse.speakers import THE_COURT, Speaker
from mosta_core.discourse.wording import tidy
from mosta_core.errors import MostaError
from mosta_core.explore.quoting import place
from mosta_core.explore.reading import citations_in
from mosta_core.explore.register import held
from mosta_core.explore.trees import cited_nodes, legal_order
from mosta_core.export.report.document import Heading, Paragraph, Part, Run, Table
from mosta_core.export.report.rendering import render
from mosta_core.export.report.scope import Scope
from mosta_core.readers.own_files import REPORT_HEADING


class Quotation(NamedTuple):
    """`row` is -1 if the judgment was removed, and `passage` None if the paragraph is gone."""

    edit: curation.Edit
    row: int
    passage: Passage | None
    words: str

    @property
    def place(self) -> str:
        return place(self.passage.block.kind, self.passage.block.number) if self.passage else ""

    @property
    def warning(self) -> str:
        if self.row < 0:
            return "The judgment was removed from this analysis, so these words are not checked."
        if self.passage is None:
            return "The judgment’s text was replaced, and no longer has these words."
        if self.words != self.edit.words:
            return "The wording has changed since you collected it."
        if self.passage.speaker not in (*THE_COURT, Speaker.UNKNOWN):
            return f"Not the Court’s reasons: {self.passage.speaker.label.lower()}."
        return ""


def quotation(analysis: Analysis, edit: curation.Edit) -> Quotation:
    """A collected paragraph as the analysis has it now."""
    rows = np.flatnonzero(curation.current_ids(analysis) == edit.judgments[0])
    if not len(rows):
        return Quotation(edit, -1, None, edit.words)
    judgment = analysis.corpus.judgments[int(rows[0])]
    passage = basket.locate(judgment, edit)
    words = tidy(judgment.quote(passage.block)) if passage else edit.words
    return Quotation(edit, int(rows[0]), passage, words)


def _quoted(scope: Scope, number: int, each: Quotation) -> Iterator[Part]:
    cited = scope.cite(each.row, each.place) if each.row >= 0 else [Run(each.edit.judgments[0])]
    yield Paragraph([f"{number}. ", *cited], "lead")
    yield Paragraph(f"‘{each.words}’", "quote")
    if each.warning:
        yield Paragraph(each.warning, "notice")
    if scope.notes and each.edit.text:
        yield Paragraph([Run("Note: ", "strong"), each.edit.text], "note")


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, dict.fromkeys(numbers)))


def _authorities(scope: Scope, quoted: list[Quotation]) -> Iterator[Part]:
    cases, provisions = defaultdict(list), defaultdict(list)
    for number, each in enumerate(quoted, start=1):
        if each.passage:
            cases[each.row].append(number)
            cited, block = citations_in(scope.analysis, each.row), each.passage.block
            for node in cited_nodes(cited[cited["start"].between(block.start, block.end)]):
                provisions[node].append(number)

    def places(numbers: list[int]) -> str:
        own = {quoted[number - 1].place for number in numbers} - {""}
        return "; ".join(sorted(own, key=legal_order))

    yield Heading("Table of authorities")
    records = held(scope.analysis)
    order = sorted(cases, key=lambda row: (records[row].name.casefold(), records[row].number))
    yield Table(
        {"Case": 0.58, "Place": 0.27, "Quotation": 0.15},
        [[scope.cite(row), places(cases[row]), _listed(cases[row])] for row in order],
    )
    if provisions:
        yield Table(
            {"Legislation cited in the quotations": 0.85, "Quotation": 0.15},
            [[path_name(n), _listed(provisions[n])] for n in sorted(provisions, key=legal_order)],
        )


def _parts(scope: Scope, collected: dict[str, list[curation.Edit]]) -> Iterator[Part]:
    if scope.analysis.corpus.fictional:
        yield Paragraph(FICTION_NOTICE, "notice")
    quoted: list[Quotation] = []
    for heading, edits in collected.items():
        yield Heading(heading)
        for edit in edits:
            quoted.append(quotation(scope.analysis, edit))
            yield from _quoted(scope, len(quoted), quoted[-1])
    yield from _authorities(scope, quoted)
    yield Heading(REPORT_HEADING, 2)
    yield Paragraph(
        "The analyst chose these paragraphs, which are quoted word for word. A later decision may"
        " have qualified any of them.",
        "quiet",
    )


def basket_report(analysis: Analysis, suffix: str, notes: bool = False) -> bytes:
    collected = basket.headings(analysis.folder)
    if not collected:
        raise MostaError("The basket is empty. Collect paragraphs in the dashboard first.")
    rows = np.arange(len(analysis.corpus))
    scope = Scope(analysis, analysis.clusters(), "Quotations", rows, notes=notes)
    parts = _parts(scope, collected)
    return render(analysis.corpus, scope.title, "Collected paragraphs", parts, suffix)
