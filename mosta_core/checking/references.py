"""What a draft claims of each decision that it cites."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from mosta_core.checking.attribution import Voice, attribution
from mosta_core.checking.layout import Layout, overwritten
from mosta_core.checking.names import distinctive, without_asides
from mosta_core.checking.outline import CITATION, Outline
from mosta_core.checking.quotations import Quotation
from mosta_core.citations.citation import UNEXPANDED, Citation
from mosta_core.citations.engine import cite
from mosta_core.citations.find.case_numbers import paragraph_numbers
from mosta_core.citations.find.case_patterns import DATE, patterns
from mosta_core.citations.find.claims import iso_date
from mosta_core.citations.find.grammar import grammar
from mosta_core.citations.find.regex import compiled
from mosta_core.citations.resolve.cases import name_words
from mosta_core.corpus.identifiers import find_ecli

PINPOINT, NAME = "case before", "name alone"
LONGEST_SHORT_NAME = 62
ENGLISH = grammar("en")
BRACKETED = r"\[\d{1,3}\]"
LOOSE_PINPOINT = compiled(
    rf"(?<!\w)(?:(?:{ENGLISH.words.case_paragraph}|¶¶?|§§?) ?(?P<listed>{patterns(ENGLISH).listed})"
    rf"|(?:at |paras?\.? |paragraphs? |(?<=\())"
    rf"(?P<bracketed>{BRACKETED}(?:(?:{patterns(ENGLISH).joint}){BRACKETED})*+))"
)
# What shows a paragraph to be that of the draft itself, of an article, or of another document.
ELSEWHERE = compiled(
    r",? ?\(?(?:above|below|thereof|supra|infra)\b| (?:of|in|to) (?!(?:its|that|the(?: same)?)"
    rf" (?:judgment|ruling|order|decision|grounds)\b(?! (?:under|at issue|for ref|of the G))"
    rf"|{CITATION})"
)
OTHER_DOCUMENT = compiled(
    r"\b(?:articles?|arts?|sections?|clauses?|recitals?|annex|schedule|rules?) \d[^;]{0,40}$"
    r"|\b(?:opinion|advocate general|AG|report|letter|agreement|contract|communication|witness)\b"
)
OPERATIVE = compiled(
    r"[\s,(]*(?:(?:at|in) )?(?:(?:point|para\w*)\.? (?P<first>\d+) of )?(?:the )?"
    r"(?:operative (?:part|paragraph)|dispositif)(?:,? ?(?:point|para\w*)?\.? (?P<last>\d+)\b)?"
)
OF_OPERATIVE = compiled(r" of the (?:operative part|dispositif|ruling)")
BARE_NUMBER = compiled(
    rf"\)?,? (?:at )?(?:pp?\.? ?)?(?P<listed>{patterns(ENGLISH).listed})(?=[.;)\n]|$)"
)
DECIDED = compiled(
    rf"\b(?:(?:judgment|ruling) (?:of|dated)|(?:decided|delivered|handed down) on) (?P<date>{DATE})"
)
FOLLOWING = re.compile(r"\d\]?\s*(?:et seq|ff?\b)|\d\]?,? (?:onwards|and following)")
SAME_CITATION = re.compile(r"[\s,()\[\]]*|,[^.;\d]{0,50}[,)] ?")
NOTE = re.compile(r"\b(?:(?:foot)?note|f?n\.?)\s?(\d{1,3})\b")


@dataclass(eq=False)
class Reference:
    """A citation of a decision. A short form has the `full` one that it points to.

    One that `is_guess` was tied to that by its position alone. `unread` has words beside it that
    look like a part of it.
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
            _point_back(one, references)
            _read_on(layout.text, one)
            references.append(one)
    return references


def _point_back(reference: Reference, earlier: list[Reference]) -> None:
    """Where the engine would not say what a short form means, a quotation may still show it."""
    if reference.rule == "no antecedent":
        meant = earlier[-1:]
    elif reference.rule in ("name without a number", "ambiguous name"):
        name = name_words(without_asides(reference.name))
        meant = [e for e in earlier if e.numbers and name_words(without_asides(e.name)) == name]
    else:
        return
    if meant:
        reference.full, reference.document = meant[-1].origin, meant[-1].document
        is_only = reference.rule != "no antecedent" and len({e.numbers for e in meant}) == 1
        reference.is_guess = not is_only or reference.date not in ("", meant[-1].date)


def _joins_last(text: str, last: Reference, each: Reference) -> bool:
    """An ECLI after the pinpoint is a part of the same citation."""
    is_lone = each.ecli and not (each.numbers or each.name or last.ecli)
    if not is_lone or not SAME_CITATION.fullmatch(text, last.end, each.start):
        return False
    last.end, last.ecli, last.written = each.end, each.ecli, text[last.start : each.end]
    last.paragraphs += each.paragraphs
    return True


def _read_on(text: str, reference: Reference) -> None:
    """Pinpoints in forms that the engine leaves: "operative part, point 2" and "at 55"."""
    if OF_OPERATIVE.match(text, reference.end):
        reference.is_operative = True
    elif reference.paragraphs:
        return
    elif point := OPERATIVE.match(text, reference.end):
        reference.is_operative, reference.end = True, point.end()
        reference.paragraphs = tuple(int(each) for each in point.groups() if each)
    elif number := BARE_NUMBER.match(text, reference.end):
        is_page = re.search(r"\[\d{4}\]|ECR", reference.written) or "p" in number[0]
        numbers = paragraph_numbers(ENGLISH, number["listed"])[0]
        if is_page:
            reference.unread = f"the page “{number['listed']}”"
        elif numbers[0] < 1000:
            reference.paragraphs, reference.end = numbers, number.end()


def outside_quotations(
    layout: Layout, references: list[Reference], quotations: list[Quotation]
) -> list[Reference]:
    """The references once more, since "ibid" never means a case that a quoted passage cites."""
    long = [e.inner for e in quotations if not e.is_guess and e.end - e.start > LONGEST_SHORT_NAME]
    text = overwritten(layout.text, [(start, "x" * (end - start)) for start, end in long])
    own = case_references(layout, cite(replace(layout.draft, text=text)))
    quoted = [each for each in references if text[each.start] != layout.text[each.start]]
    return sorted([*own, *quoted], key=lambda each: each.start)


def named_alone(outline: Outline, references: list[Reference]) -> Iterator[Reference]:
    """ "In Planet49 the Court held", where the draft cites one decision under that name."""
    known: dict[str, list[Reference]] = {}
    for each in references:
        party = re.split(r" v\.? | and Others", each.name)[0]
        for name in {each.name, party, party.partition(" ")[0]}:
            if (each.full or each.numbers) and distinctive(name_words(name)) and len(name) > 2:
                known.setdefault(name, []).append(each.origin)
    if not known:
        return
    names = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    pattern = re.compile(
        rf"(?:\b(?:[Ii]n|[Ss]ee|[Pp]er|[Uu]nder|to|from)\s+(?:the\s)?|\(|(?<=[.\n]) *)"
        rf"(?P<name>{names})(?![\w’'-]| [A-Z]| (?:submit|argue|contend|claim))"
    )
    for found in pattern.finditer(outline.text):
        meant = known[found["name"]]
        if len({each.numbers[:1] for each in meant}) == 1:
            yield Reference(*found.span("name"), NAME, written=found["name"], full=meant[0])


def loose_pinpoints(outline: Outline, references: list[Reference]) -> list[Reference]:
    """ "At paragraph 55 the Court added": a pinpoint away from the citation that it belongs to."""
    layout, found = outline.layout, []
    anchors = sorted(references, key=lambda each: _anchor(layout, each.start))
    places = [_anchor(layout, each.start) for each in anchors]
    for pin in LOOSE_PINPOINT.finditer(outline.text):
        if ELSEWHERE.match(outline.text, pin.end()):
            continue
        at = bisect_left(places, _anchor(layout, pin.start()))
        if meant := _meant(outline, pin, anchors[at - 1] if at else None, anchors[at : at + 1]):
            numbers = paragraph_numbers(ENGLISH, pin["listed"] or pin["bracketed"])[0]
            last, is_guess = meant
            found.append(Reference(*pin.span(), PINPOINT, paragraphs=numbers, written=pin[0]))
            found[-1].full, found[-1].is_guess = last.origin, is_guess
            found[-1].document = last.document
    return found


def _anchor(layout: Layout, offset: int) -> tuple[int, int]:
    """Sorts in the order of reading, in which a footnote comes at its mark."""
    call = layout.call_of(offset)
    return (offset, 0) if call is None else (call - 1, offset)


def _meant(
    outline: Outline, pin: re.Match[str], last: Reference | None, following: list[Reference]
) -> tuple[Reference, bool] | None:
    """The reference whose paragraph this is, and whether that is a guess."""
    layout, text = outline.layout, outline.text
    start, end = outline.sentence_at(pin.start())
    is_in_sentence = last is not None and start <= last.start < end
    if not is_in_sentence:
        for each in following:
            if each.start < end and not each.paragraphs and each.start > start:
                last, is_in_sentence = each, True
    if last is None:
        return None
    between = text[min(last.end, pin.start()) if is_in_sentence else start : pin.start()]
    if OTHER_DOCUMENT.search(between) or ENGLISH.other_decision.search(between):
        return None
    if is_in_sentence:
        return last, False
    here, there = _anchor(layout, pin.start())[0], _anchor(layout, last.start)[0]
    distance = layout.index_at(here) - layout.index_at(there)
    is_whole_note = here != pin.start() and len(between.split()) <= 2
    is_court = attribution(outline.words(start, end)) == Voice.COURT
    is_bare = between.rstrip().endswith(("(", "(at")) or pin["bracketed"]
    if ENGLISH.other_decision.search(text, layout.paragraph_at(here)[0], here):
        return None
    if distance == 0 and (is_whole_note or is_court or is_bare):
        return last, not (is_whole_note or is_court)
    return (last, True) if distance <= 2 and (is_whole_note or is_court) else None


def read_dates(outline: Outline, references: list[Reference]) -> None:
    """ "Case C-1/10 X, decided on 3 May 2011", in a sentence that cites nothing else."""
    for date in DECIDED.finditer(outline.text):
        start, end = outline.sentence_at(date.start())
        own = [each for each in references if start <= each.start < end]
        if len(own) == 1 and not own[0].date:
            gap = outline.text[min(own[0].end, date.end()) : max(own[0].start, date.start())]
            if len(gap.split()) <= 3:
                own[0].date = iso_date(date["date"], "en")
