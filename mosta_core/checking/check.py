"""Check every citation of a draft. Nothing of the draft is saved."""

import re
from collections import defaultdict
from dataclasses import replace

from mosta_core.analysis.model import Analysis
from mosta_core.checking import prose
from mosta_core.checking import references as reading
from mosta_core.checking.appeals import set_aside_findings
from mosta_core.checking.attribution import attribution
from mosta_core.checking.identity import Identity, compare, identify, lacking
from mosta_core.checking.layout import Layout
from mosta_core.checking.outline import CITATION, Outline
from mosta_core.checking.pairing import Pairing, Quoted
from mosta_core.checking.propositions import better_paragraph
from mosta_core.checking.provisions import check_provisions
from mosta_core.checking.quotations import MARK, OPENING, find_quotations
from mosta_core.checking.quoting import OUTSIDERS, Target, best_match, compare_quotation
from mosta_core.checking.references import NAME, PINPOINT, Reference
from mosta_core.checking.results import CONFIRMED, Check, Finding, doubt, fault, remark
from mosta_core.checking.source import Source
from mosta_core.checking.speaking import WHAT, speaker_finding
from mosta_core.corpus.blocks import Span
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.passages import Passage
from mosta_core.discourse.wording import tidy
from mosta_core.explore.register import Decision
from mosta_core.runtime import progress

# "Et seq." is taken to reach this many paragraphs further.
FOLLOWING = 15
LIKE_A_NOTE = re.compile(rf"[(\[]?\d{{1,3}}[.)\]]? *(?:(?:See|Cf|also)\W+)*{CITATION}+[.;]")


def check_draft(analysis: Analysis, draft: Judgment) -> list[Check]:
    """One check for each citation, in order of the text."""
    layout = Layout(draft)
    citations = reading.read(layout, layout.text)
    references = reading.case_references(layout, citations)
    quotations = find_quotations(layout, _spans(references))
    references = reading.outside_quotations(layout, references, quotations)
    outline = Outline(layout, _spans(references), quotations)
    prose.read_dates(outline, references)
    prose.read_names(outline, references)
    for find in (prose.named_alone, prose.loose_pinpoints):
        references = sorted([*references, *find(outline, references)], key=lambda e: e.start)
        outline = Outline(layout, _spans(references), quotations)
    reading.guess_antecedents([each for each in references if not outline.is_quoted(each.start)])
    pairing = Pairing(outline, references, quotations)
    quoted = [each for each in map(pairing.quoted, quotations) if each.tokens]
    checks = _Cases(analysis, pairing, references, quoted).checks()
    checks += check_provisions(analysis, outline, citations, quoted)
    for each in checks:
        if note := layout.note_at(each.start):
            each.footnote, each.call = note.block.number, note.call
    return sorted(checks, key=lambda each: each.start)


def _spans(references: list[Reference]) -> list[Span]:
    return [(each.start, each.end) for each in references]


def _cited(reference: Reference, source: Source) -> tuple[list[Passage], list[Finding]]:
    """The passages that a pinpoint names, and whether they all exist."""
    kind, word = ("operative", "point") if reference.is_operative else ("paragraph",) * 2
    known, wanted = source.numbered(kind), reference.paragraphs
    if not wanted:
        points = known.values() if reference.is_operative else ()
        return [one for each in points for one in each], []
    if not known:
        return [], [doubt(f"The collection’s text of it has no numbered {word}s.")]
    further = range(wanted[-1] + 1, wanted[-1] + FOLLOWING) if reference.is_open_ended else ()
    cited = [one for number in (*wanted, *further) for one in known.get(number, ())]
    if not (absent := [number for number in wanted if number not in known]):
        return cited, [remark("The pinpoint exists.")]
    named = f"{word} {absent[0]}" if len(absent) == 1 else f"{word}s {absent[0]} to {absent[-1]}"
    last = [*known][-1]
    if all(0 < number < last for number in absent):
        return cited, [doubt(f"The collection’s text of it lacks {named}.")]
    whole = "operative part" if reference.is_operative else "decision"
    told = f"The {whole} has {last} {word}{'s' if last > 1 else ''}, and no {named}."
    return cited, [fault("no such paragraph", told)]


class _Cases:
    def __init__(
        self,
        analysis: Analysis,
        pairing: Pairing,
        references: list[Reference],
        quoted: list[Quoted],
    ) -> None:
        self.analysis, self.pairing, self.references = analysis, pairing, references
        self.outline, self.layout = pairing.outline, pairing.layout
        self.quoted = quoted
        self._sources: dict[int, Source] = {}
        self._identities: dict[Reference, Identity] = {}

    def _source(self, decision: Decision | None) -> Source | None:
        if not decision or not decision.held:
            return None
        if (row := decision.index) not in self._sources:
            self._sources[row] = Source(row, self.analysis.corpus.judgments[row])
        return self._sources[row]

    def _has_its_words(self, reference: Reference, decision: Decision | None) -> bool:
        """Whether a decision has what the draft quotes from this citation, or its short forms."""
        if not (source := self._source(decision)):
            return False
        whole = Target(Reference(0, 0, ""), Identity(decision), source, [])
        return any(
            best_match(self.layout.text, each.tokens, whole).alignment.is_exact
            for each in self.quoted
            if each.is_claimed and not each.is_term and each.sources[0].origin is reference
        )

    def _identity(self, reference: Reference) -> Identity:
        if reference not in self._identities:
            find = self._of_short_form if reference.full else self._of_full
            self._identities[reference] = find(reference)
        return self._identities[reference]

    def _of_full(self, reference: Reference) -> Identity:
        """Where a citation fits two decisions, what is quoted from it decides."""
        found = identify(self.analysis, reference)
        if (found.rival or found.is_guess) and self._has_its_words(reference, found.decision):
            return replace(found, is_guess=False)
        if found.rival and self._has_its_words(reference, found.rival):
            return Identity(found.rival, compare(self.analysis, reference, found.rival))
        return found

    def _of_short_form(self, reference: Reference) -> Identity:
        full = self._identity(reference.origin)
        decision = full.decision
        kind = decision.kind if decision else reference.origin.document or "judgment"
        if reference.document not in ("", kind, reference.origin.document):
            other = replace(reference, numbers=reference.origin.numbers, name="", full=None)
            return identify(self.analysis, other)
        if not decision or not decision.held:
            unknown = lacking(self.analysis, replace(reference, document=kind), decision)
            return replace(unknown, wanted=full.wanted)
        found = compare(self.analysis, reference, decision)
        found = [each.doubted() for each in found] if reference.is_guess else found
        return Identity(decision, found, is_guess=full.is_guess)

    def _start(self, reference: Reference) -> tuple[Target, Check]:
        identity = self._identity(reference)
        source = self._source(identity.decision)
        cited, found = _cited(reference, source) if source else ([], [])
        if reference.unread:
            found.append(doubt(f"MOSTA did not compare {reference.unread}."))
        check = Check(reference.start, reference.end, found, identity.decision, cited=cited)
        check.paragraphs, check.wanted = reference.paragraphs, identity.wanted
        check.written = tidy(reference.origin.written)
        return Target(reference, identity, source, cited), check

    def checks(self) -> list[Check]:
        targets, checks = {}, {}
        for done, each in enumerate(self.references):
            progress.report("Checking citations", done / len(self.references))
            targets[each], checks[each] = self._start(each)
        proved = set()
        for quoted in self.quoted:
            if not quoted.sources:
                self._doubt_within(quoted, checks)
                continue
            own = [targets[each] for each in quoted.sources]
            target, found, is_there = compare_quotation(
                self.analysis, self.layout.text, quoted, own, self.layout.draft.language
            )
            checks[target.reference].findings += found
            if is_there or (quoted.is_claimed and quoted.is_passage):
                checks[target.reference].quotations.append(quoted.quotation[:2])
            if is_there:
                proved.add(target.reference)
            elif not quoted.is_term:
                self._doubt_within(quoted, checks)
        # A case's name in passing is a citation only where something is quoted from it.
        checks = {
            each: check for each, check in checks.items() if each.rule != NAME or check.quotations
        }
        for each, check in checks.items():
            self._finish(targets[each], check, each in proved)
        self._appeals(checks)
        self._share_pinpoints(checks)
        return list(checks.values())

    def _doubt_within(self, quoted: Quoted, checks: dict[Reference, Check]) -> None:
        """A mark that is never closed can swallow citations, and their quotations too."""
        start, end = quoted.quotation.inner
        may_swallow = not quoted.quotation.is_marked or MARK.search(self.layout.text, start, end)
        if may_swallow and not quoted.quotation.is_guess:
            for each, check in checks.items():
                if start <= (self.layout.call_of(each.start) or each.start) < end:
                    check.findings.append(doubt("It stands in a quotation that was not compared."))

    def _finish(self, target: Target, check: Check, is_proved: bool) -> None:
        reference, identity = target.reference, target.identity
        if target.source and not check.quotations and not self.outline.is_quoted(reference.start):
            check.findings += self._proposition(target, check)
        is_open = reference.is_guess or (identity.is_guess and check.verdict != CONFIRMED)
        if is_open and identity.decision and not is_proved:
            taken = doubt(f"This was taken to mean {identity.decision.label}.")
            check.findings = [taken, *(each.doubted() for each in check.findings)]
        check.findings = [*identity.findings, *check.findings, *self._stale_note(reference)]

    def _proposition(self, target: Target, check: Check) -> list[Finding]:
        source, cited = target.source, target.cited
        assert source
        start, end = self.pairing.proposition(target.reference)
        found = [remark("What the draft says of it was not judged.")]
        if any(start <= each.quotation.start < end and not each.is_term for each in self.quoted):
            return found
        if self._is_adrift(target.reference):
            return [doubt("MOSTA cannot tell which sentence or quotation this note is for.")]
        if OPENING.search(self.outline.text, start, end):
            return [doubt("A quotation mark in its sentence is never closed.")]
        check.proposition = tidy(self.layout.text[start:end])
        if not cited or len(cited) < len(target.reference.paragraphs):
            return found
        words = self.outline.words(start, end)
        speaking = [source.speaking(each) for each in cited]
        if all(each.speaker in WHAT for each in speaking):
            voice = attribution(words)
            least = min(speaking, key=lambda each: each.is_sure)
            found.append(speaker_finding(voice, least, source, cited, is_quoted=False))
        if words.count(CITATION) > 1 or self.pairing.is_one_of_several(target.reference):
            return found
        return found + better_paragraph(words, source, cited)

    def _is_adrift(self, reference: Reference) -> bool:
        """Whether this is in a note whose mark was lost, while some quotation lacks its source."""
        if self.layout.call_of(reference.start) is not None:
            return False
        first = self.layout.paragraph_at(reference.start)[0]
        is_note = self.layout.note_at(first) or LIKE_A_NOTE.match(self.outline.text, first)
        return bool(is_note) and any(
            each.is_passage and not each.is_closed and each.voice not in OUTSIDERS
            for each in self.quoted
        )

    def _stale_note(self, reference: Reference) -> list[Finding]:
        """ "Bosman (n 3)" is found by its name, but the reader goes to footnote 3."""
        if not reference.note or not self.layout.notes:
            return []
        numbers = [
            note.block.number
            for each in self.references
            if set(each.origin.numbers) & set(reference.origin.numbers)
            if each is not reference and (note := self.layout.note_at(each.start))
        ]
        if reference.note in numbers or not numbers:
            return []
        return [doubt(f"Footnote {reference.note} does not cite it; footnote {numbers[0]} does.")]

    def _around(self, reference: Reference) -> str:
        """Its sentence, the next if that cites nothing, and the sentence that it supports."""
        start, end = self.outline.sentence_at(reference.start)
        further = min(self.outline.sentence_at(end + 2)[1], self.layout.paragraph_at(start)[1])
        if not any(end < stand.start <= further for stand in self.pairing.stands):
            end = further
        supported = self.outline.words(*self.pairing.proposition(reference))
        return f"{self.outline.words(start, end)} {supported}"

    def _appeals(self, checks: dict[Reference, Check]) -> None:
        groups = defaultdict(list)
        for reference, check in checks.items():
            if check.decision:
                groups[check.decision].append(reference)
        for decision, references in groups.items():
            words = " ".join(map(self._around, references))
            for found in set_aside_findings(self.analysis, decision, words):
                for each in references:
                    checks[each].findings.append(found.doubted() if each.is_guess else found)

    def _share_pinpoints(self, checks: dict[Reference, Check]) -> None:
        """A citation and a pinpoint later in its sentence are one claim, with one verdict."""
        for pin, check in checks.items():
            if pin.rule != PINPOINT:
                continue
            start, end = self.outline.sentence_at(pin.start)
            for each, other in checks.items():
                if each.origin is pin.origin and not each.paragraphs and start <= each.start < end:
                    other.findings += [one for one in check.findings if one.verdict != CONFIRMED]
