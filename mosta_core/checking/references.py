"""What a draft claims of each decision that it cites."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from mosta_core.checking.layout import Layout, overwritten
from mosta_core.checking.names import without_asides
from mosta_core.checking.quotations import Quotation
from mosta_core.citations.citation import UNEXPANDED, Citation
from mosta_core.citations.engine import cite
from mosta_core.citations.find.case_numbers import paragraph_numbers
from mosta_core.citations.find.case_patterns import patterns
from mosta_core.citations.find.claims import iso_date
from mosta_core.citations.find.grammar import grammar
from mosta_core.citations.find.regex import compiled
from mosta_core.citations.resolve.cases import name_words
from mosta_core.corpus.identifiers import case_of, document_kind, find_celex, find_ecli

PINPOINT, NAME = "case before", "name alone"
LONGEST_SHORT_NAME = 62
ENGLISH = grammar("en")
OPERATIVE = compiled(
    r"[\s,(]*(?:(?:at|in) )?(?:(?:point|para\w*)\.? (?P<first>\d+) of )?(?:the )?"
    r"(?:operative (?:part|paragraph)|dispositif)(?:,? ?(?:point|para\w*)?\.? (?P<last>\d+)\b)?"
)
OF_OPERATIVE = compiled(r" of the (?:operative part|dispositif|ruling)")
BARE_NUMBER = compiled(
    r"\)?,? (?:at )?(?:(?:(?:paragraph|marginal|margin) )?(?:par|rn|no|nr|recital|ground)s?\.? ?"
    rf"|(?P<other>(?!and\b|in\b|of\b)[a-z]{{1,9}})\.? ?)?"
    rf"(?P<listed>{patterns(ENGLISH).listed})(?=[.;)\n]|$)"
)
ISO_DATE = re.compile(r"\b\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])\b")
FOLLOWING = re.compile(r"\d\]?\s*(?:et seq|ff?\b)|\d\]?,? (?:onwards|and following)")
SAME_CITATION = re.compile(r"[\s,()\[\]]*|,[^.;\d]{0,50}[,)] ?|[^.;\d]{0,50} and ")
NOTE = re.compile(r"\b(?:(?:foot)?note|f?n\.?)\s?(\d{1,3})\b")


@dataclass(eq=False)
class Reference:
    """A citation of a decision. A short form has the `full` one that it points to.

    One that `is_guess` was tied to that by its position alone. `unread` has words beside it that
    look like a part of it. `called` is the name that its sentence gives the case.
    """

    start: int
    end: int
    rule: str
    numbers: tuple[str, ...] = ()
    name: str = ""
    date: str = ""
    ecli: str = ""
    document: str = ""
    paragraphs: tuple[int, ...] = ()
    written: str = ""
    full: "Reference | None" = field(default=None, repr=False)
    is_guess: bool = False
    is_operative: bool = False
    unread: str = ""
    called: str = ""

    @property
    def origin(self) -> "Reference":
        return self.full or self

    @property
    def is_open_ended(self) -> bool:
        return bool(FOLLOWING.search(self.written))

    @property
    def note(self) -> str:
        """The footnote that it points to."""
        number = NOTE.search(self.written) if self.full else None
        return number[1] if number else ""


def read(layout: Layout, text: str) -> list[Citation]:
    # The engine takes no name that runs up to ").", as in "(Case 8/74 Dassonville)."
    return cite(replace(layout.draft, text=re.sub(r"(?<=[^\W\d]\))\.", ";", text)))


def case_references(layout: Layout, citations: list[Citation]) -> list[Reference]:
    """One for each citation that the engine read; joined cases are one."""
    found: dict[int, Reference] = {}
    cases = (each for each in citations if each.kind == "case")
    for start, group in groupby(cases, key=lambda each: each.start):
        first, *rest = lines = list(group)
        written = layout.text[start : first.end]
        found[start] = Reference(
            start,
            first.end,
            first.rule,
            tuple(each.number for each in lines if each.number),
            first.name,
            first.date,
            find_ecli("".join(written.split())),
            first.document or first.detail,
            first.paragraphs,
            written,
            unread="a range too long or backwards" if rest and rest[-1].rule == UNEXPANDED else "",
        )
    for each in citations:
        if each.kind == "case" and each.antecedent >= 0:
            found[each.start].full = found.get(each.antecedent)
    references: list[Reference] = []
    for one in found.values():
        if not (references and _joins_last(layout.text, references[-1], one)):
            _read_identifiers(one)
            _point_back(one, references)
            _read_on(layout.text, one)
            references.append(one)
    return references


def _read_identifiers(reference: Reference) -> None:
    """A CELEX number or a date in figures, which the engine takes for a name."""
    if not reference.numbers and (celex := find_celex(reference.name)):
        reference.numbers, reference.name = (case_of(celex),), ""
        reference.document, reference.rule = document_kind(celex), "case number"
    if not reference.date and (date := ISO_DATE.search(reference.written)):
        reference.date = iso_date(".".join(reversed(date[0].split("-"))), "en")


def _point_back(reference: Reference, earlier: list[Reference]) -> None:
    """Where the engine would not say what a short form means, a quotation may still show it."""
    if reference.rule not in ("name without a number", "ambiguous name"):
        return
    name = name_words(without_asides(reference.name))
    if meant := [e for e in earlier if e.numbers and name_words(without_asides(e.name)) == name]:
        reference.full, reference.document = meant[-1].origin, meant[-1].document
        is_only = len({e.numbers for e in meant}) == 1
        reference.is_guess = not is_only or reference.date not in ("", meant[-1].date)


def _joins_last(text: str, last: Reference, each: Reference) -> bool:
    """An ECLI after the pinpoint is a part of the same citation."""
    # "Tele2 (Netherlands) and Others" is read as two names.
    is_rest = each.ecli or (each.name and not last.paragraphs)
    is_lone = is_rest and not (each.numbers or name_words(each.name) or last.ecli)
    if not is_lone or not SAME_CITATION.fullmatch(text, last.end, each.start):
        return False
    last.end, last.ecli, last.written = each.end, each.ecli, text[last.start : each.end]
    last.paragraphs += each.paragraphs
    return True


def _read_on(text: str, reference: Reference) -> None:
    """Pinpoints in forms that the engine leaves: "operative part, point 2" and "at 55"."""
    if OF_OPERATIVE.match(text, reference.end) or "operative part" in reference.written:
        reference.is_operative = True
        reference.name = reference.name.partition(", operative")[0]
    elif reference.paragraphs:
        return
    elif point := OPERATIVE.match(text, reference.end):
        reference.is_operative, reference.end = True, point.end()
        reference.paragraphs = tuple(int(each) for each in point.groups() if each)
    elif number := BARE_NUMBER.match(text, reference.end):
        is_page = re.search(r"\[\d{4}\]|ECR", reference.written) or number["other"]
        numbers = paragraph_numbers(ENGLISH, number["listed"])[0]
        if is_page:
            reference.unread = f"“{number[0].strip('), ')}”"
        elif numbers[0] < 1000:
            reference.paragraphs, reference.end = numbers, number.end()


def guess_antecedents(references: list[Reference]) -> None:
    """An "ibid" may mean the reference before it, if the engine left it open or missed that one."""
    for last, each in pairwise(one for one in references if one.rule != NAME):
        if each.rule == "no antecedent":
            each.full, each.document, each.is_guess = last.origin, last.document, True
        elif each.rule == "ibid" and last.full and last.origin.numbers != each.origin.numbers:
            each.full, each.document, each.is_guess = last.origin, last.document, True
            if not re.search(r"\d", each.written):
                each.paragraphs = last.paragraphs


def outside_quotations(
    layout: Layout, references: list[Reference], quotations: list[Quotation]
) -> list[Reference]:
    """The references once more, since "ibid" never means a case that a quoted passage cites."""
    long = [e.inner for e in quotations if not e.is_guess and e.end - e.start > LONGEST_SHORT_NAME]
    text = overwritten(layout.text, [(start, "x" * (end - start)) for start, end in long])
    own = case_references(layout, read(layout, text))
    quoted = [each for each in references if text[each.start] != layout.text[each.start]]
    return sorted([*own, *quoted], key=lambda each: each.start)
