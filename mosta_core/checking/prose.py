"""Parts of a citation that a draft spreads over its sentence: a name, a date, a pinpoint."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from mosta_core.checking.attribution import Voice, attribution
from mosta_core.checking.layout import Layout
from mosta_core.checking.names import distinctive
from mosta_core.checking.outline import CITATION, QUOTATION, Outline
from mosta_core.checking.references import ENGLISH, NAME, PINPOINT, Reference
from mosta_core.citations.find.case_names import name_after
from mosta_core.citations.find.case_numbers import paragraph_numbers
from mosta_core.citations.find.case_patterns import DATE, patterns
from mosta_core.citations.find.claims import ClaimReader, Claims, iso_date
from mosta_core.citations.find.regex import compiled
from mosta_core.citations.resolve.cases import name_words
from mosta_core.corpus.blocks import Span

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
LONGEST_GAP = 6  # words
DECIDED = compiled(
    rf"(?:\b(?:(?:judgment|ruling) (?:of|dated)|(?:decided|delivered|handed down|given) on)"
    rf"|(?<={CITATION})[,)]?|\bon(?= {DATE},? the (?:court|cjeu|ecj|grand chamber)\b))"
    rf" \(?(?P<date>{DATE})"
)
THAT_JUDGMENT = compiled(r" of (?:that|the same) judgment")
SAME_JUDGMENT = compiled(
    r"\b(?:that|the same|this) (?:judgment|ruling|case)\b|\bit (?:\w+ )?(?:said|added)"
)
AS_A_CASE = re.compile(r"(?:\b(?:[Ii]n|[Ss]ee|[Pp]er|[Uu]nder|from)\s+(?:the\s)?|[(\n] *)$")
NAME_LEAD = re.compile(
    r"\b[Ii]n (?:its |the )?(?:(?:judgment|ruling|case) (?:in|of) )? ?(?=[A-ZÀ-Ž])"
)
NAME_FOLLOWER = re.compile(
    rf"[\s,]*(?:judgment|ruling|case\b|{CITATION}|the (?:Court|CJEU|ECJ|Grand))"
)


def named_alone(outline: Outline, references: list[Reference]) -> Iterator[Reference]:
    """ "In Planet49 the Court held", where the draft cites one decision under that name."""
    known: dict[str, list[Reference]] = {}
    for each in references:
        party = re.split(r" v\.? | and Others", each.name)[0]
        for name in {each.name or each.called, party, party.partition(" ")[0]}:
            if (each.full or each.numbers) and (" v " in name or distinctive(name_words(name))):
                known.setdefault(name, []).append(each.origin)
    if not known:
        return
    names = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    reader = ClaimReader(outline.text, "en", patterns(ENGLISH))
    for found in re.finditer(rf"(?<!\w)(?:{names})(?![\w’'-]| [A-Z])", outline.text):
        meant, claims = known[found[0]], Claims(*found.span())
        if len({each.numbers[:1] for each in meant}) > 1:
            continue
        reader.read_tail(claims, claims.end)
        reader.read_lead_pin(claims, 0)
        if claims.paragraphs or claims.note:
            written = outline.text[claims.start : claims.end]
            yield Reference(
                claims.start,
                claims.end,
                "case name",
                paragraphs=claims.paragraphs,
                document=claims.document,
                written=written,
                full=meant[0],
            )
        elif len(found[0]) > 2 and AS_A_CASE.search(
            outline.text, max(found.start() - 20, 0), found.start()
        ):
            yield Reference(*found.span(), NAME, written=found[0], full=meant[0])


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
    words = outline.words(start, end)
    is_court = attribution(words) in (Voice.COURT, Voice.NOTES) or SAME_JUDGMENT.search(words)
    is_bare = between.rstrip().endswith(("(", "(at")) or pin["bracketed"]
    if ENGLISH.other_decision.search(text, layout.paragraph_at(here)[0], here):
        return None
    if distance <= 1 and THAT_JUDGMENT.match(text, pin.end()):
        return last, False
    if distance == 0 and (is_whole_note or is_court or is_bare):
        return last, not (is_whole_note or is_court)
    return (last, True) if distance <= 3 and (is_whole_note or is_court) else None


def _only(outline: Outline, references: list[Reference], span: Span) -> Reference | None:
    """The one citation of a sentence, its footnotes included."""
    start, end = span
    own = [each for each in references if start <= _anchor(outline.layout, each.start)[0] < end]
    own = own or [each for each in references if start <= each.start < end]
    return own[0] if len(own) == 1 else None


def read_dates(outline: Outline, references: list[Reference]) -> None:
    """ "Case C-1/10 X, decided on 3 May 2011", in a sentence that cites nothing else."""
    for date in DECIDED.finditer(outline.text):
        if (own := _only(outline, references, outline.sentence_at(date.start()))) and not own.date:
            at = _anchor(outline.layout, own.start)[0]
            gap = outline.words(min(at, date.end()), max(at, date.start()))
            if len(gap.split()) <= LONGEST_GAP and "under appeal" not in gap:
                own.date = iso_date(date["date"], "en")


def read_names(outline: Outline, references: list[Reference]) -> None:
    """ "In Bosman the Court held", with the number in a footnote or at the sentence's end."""
    text = outline.text
    for lead in NAME_LEAD.finditer(text):
        end = name_after(text, lead.end(), may_be_subject=True)
        name = re.split(f"[{CITATION}{QUOTATION}]", text[lead.end() : end])[0].strip()
        is_case = name and NAME_FOLLOWER.match(text, lead.end() + len(name))
        if is_case and (own := _only(outline, references, outline.sentence_at(lead.start()))):
            own.called = name
    for each in references:
        if each.numbers and not each.name and each.written[-1] in "0123456789PU":
            rest = re.split(rf"[)\n{CITATION}{QUOTATION}]", text[each.end : each.end + 200])[0]
            rest = rest.removeprefix(" The")
            if not each.paragraphs or each.written[0] in "Pp":
                each.called = rest[1 : name_after(rest, 1, may_be_subject=True)] or each.called
