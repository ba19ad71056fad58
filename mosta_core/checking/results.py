"""What was found for one citation."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mosta_core.corpus.blocks import Span
from mosta_core.discourse.passages import Passage
from mosta_core.explore.register import Decision

CONFIRMED, FAULT, UNCHECKED = "confirmed", "fault", "unchecked"
# The kinds of findings, in a lawyer's words. Of several, the earliest here is a citation's kind.
KINDS = {
    "citation": "Name, number, ECLI or date",
    "no such paragraph": "No such paragraph",
    "misplaced quotation": "Quotation not in the cited paragraph",
    "altered quotation": "Quotation altered",
    "speaker": "Who is speaking",
    "set aside": "Set aside",
    "no such provision": "No such provision",
    "not in collection": "Not in the collection",
    "act not loaded": "Text of the act not loaded",
    "unclear": "Could not be compared",
}


class Piece(NamedTuple):
    """A stretch of a quotation, as the draft and the source have it."""

    draft: str
    source: str
    is_changed: bool


class Place(NamedTuple):
    row: int
    passage: Passage


@dataclass(frozen=True)
class Finding:
    """One comparison, or why it could not be made. `place` is where the reader should look."""

    verdict: str
    kind: str
    message: str
    place: Place | None = None
    pieces: tuple[Piece, ...] = ()

    def doubted(self) -> "Finding":
        """A fault is none for certain if the draft may mean another source."""
        return replace(self, verdict=UNCHECKED) if self.verdict == FAULT else self


def fault(kind: str, message: str, place: Place | None = None) -> Finding:
    return Finding(FAULT, kind, message, place)


def doubt(message: str, kind: str = "unclear", place: Place | None = None) -> Finding:
    return Finding(UNCHECKED, kind, message, place)


def remark(message: str, place: Place | None = None) -> Finding:
    return Finding(CONFIRMED, "", message, place)


@dataclass
class Check:
    """One citation of the draft: of a `decision`, of provisions (`paths`), or of what is unknown.

    `call` is where the mark of its footnote stands in the body. `wanted` is the CELEX number to
    download so that it can be checked. `written` is the full citation as the draft has it.
    """

    start: int
    end: int
    findings: list[Finding]
    decision: Decision | None = None
    paths: tuple[str, ...] = ()
    written: str = ""
    is_case: bool = True
    paragraphs: tuple[int, ...] = ()
    cited: list[Passage] = field(default_factory=list)
    quotations: list[Span] = field(default_factory=list)
    proposition: str = ""
    footnote: str = ""
    call: int | None = None
    wanted: str = ""

    @property
    def verdict(self) -> str:
        verdicts = {each.verdict for each in self.findings}
        return next((each for each in (FAULT, UNCHECKED) if each in verdicts), CONFIRMED)

    @property
    def decisive(self) -> list[Finding]:
        """The findings that give it its verdict."""
        return [each for each in self.findings if each.verdict == self.verdict]

    @property
    def kind(self) -> str:
        kinds = {each.kind for each in self.decisive}
        return next((each for each in KINDS if each in kinds), "")

    @property
    def explanation(self) -> str:
        """Faults, then what was not compared. What agrees is told only if all does."""
        told = [each for each in self.findings if each.verdict == UNCHECKED]
        return " ".join(dict.fromkeys(each.message for each in (*self.decisive, *told)))
