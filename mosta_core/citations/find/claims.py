"""What a citation says of a decision besides its number: name, date, kind, ECLI and paragraphs."""

import datetime
import re
from dataclasses import dataclass
from functools import lru_cache

from mosta_core.citations.find.case_names import LONGEST, is_name, name_after, name_before, tidy
from mosta_core.citations.find.case_numbers import paragraph_numbers, year_lodged
from mosta_core.citations.find.case_patterns import Patterns
from mosta_core.corpus.dates import written_date

DOCUMENTS = ("opinion", "order", "judgment")
NAME_START = re.compile(r"\]?[^\S\n]*+(,?)(?:[–—-](?=\s))?(?:[^\S\n]|\n(?=[^\S\n]))*+")
YEAR = re.compile(r"[12][09]\d\d")
LAST_YEAR = re.compile(r"(?s:.*)[12][09]\d\d(?!\])")
MONTH = re.compile(r"[^\W\d_]{3,}")
DIGIT = re.compile(r"\d")
LONGEST_LEAD = 110
MOST_NAME_ENDS = 5
LONGEST_CASE = 12  # years from lodging to report


@dataclass(slots=True)
class Claims:
    """One reference to a decision. `cases` holds paths with their numbers as written."""

    start: int
    end: int
    cases: tuple[tuple[str, str], ...] = ()
    name: str = ""
    alias: str = ""  # a short name that the text gives it
    date: str = ""
    document: str = ""
    ecli: str = ""
    paragraphs: tuple[int, ...] = ()
    unexpanded: bool = False
    reported: bool = False  # whether a law report is given
    note: str = ""  # the footnote that it points to
    ibid: bool = False
    unnamed: bool = False  # "(at [81])", "paragraph 81 of that judgment"
    is_set_off: bool = False  # whether a comma or bracket stands between a name and its pinpoint
    inherited: str = ""  # for "ibid", the kind of document that was cited just before


@lru_cache(maxsize=2**13)
def iso_date(written: str, language: str) -> str:
    day, *others, year = map(int, re.findall(r"\d+", written))
    word = MONTH.search(written)
    try:
        month = _month(word[0], language) if word else others[0]
        return datetime.date(year, month, day).isoformat()
    except (ValueError, IndexError):
        return ""


@lru_cache(maxsize=2**9)
def _month(word: str, language: str) -> int:
    date = written_date(f"1 {word} 2000", language)
    return date.month if date else 0


def document_of(match: re.Match[str]) -> str:
    kinds = match.re.groupindex
    return next((kind for kind in DOCUMENTS if kind in kinds and match[kind]), "")


@lru_cache(maxsize=2**14)
def _may_lead(known: Patterns, word: str) -> bool:
    bare = word.strip(",:([])")
    return (not bare.islower() and not bare[-1:].isdigit()) or bool(known.lead_word.fullmatch(bare))


@lru_cache(maxsize=2**13)
def _lead_in(known: Patterns, words: str) -> tuple[int, str] | None:
    lead = known.lead.search(words)
    return (len(lead[0]), document_of(lead)) if lead else None


@lru_cache(maxsize=2**13)
def _name_between(known: Patterns, words: str) -> str | None:
    """The name, if any, between a date and a number. None if other words stand there."""
    rest = known.after_date.match(words)
    name = tidy(rest["name"]) if rest else ""
    return name if not name or is_name(name, expected=True) else None


@dataclass
class ClaimReader:
    """Widens a reference, from its number or name outwards, to the whole citation."""

    text: str
    language: str
    known: Patterns

    def read_tail(self, claims: Claims, start: int) -> bool:
        """Read the ECLI, report, date and pinpoint that begin at `start`, if there are any."""
        tail = self.known.tail.match(self.text, start)
        assert tail
        if tail.end() == start:
            return False
        end = tail.start("pin") if tail["elsewhere"] else tail.end()
        if end == start:
            return False
        if tail["ecli"]:
            claims.ecli = "ECLI:" + "".join(tail["ecli"].upper().split())
        if not tail["elsewhere"] and (pin := tail["paragraphs"] or tail["bracketed"]):
            self.read_pinpoint(claims, pin)
        if date := tail["date"] or tail["late_date"]:
            claims.date, claims.document = iso_date(date, self.language), document_of(tail)
        if tail["advocate"] or tail["closing"]:
            claims.document = "opinion"
        claims.end, claims.alias, claims.note = end, tail["alias"] or "", tail["note"] or ""
        if claims.paragraphs and (late := self.known.late_alias.match(self.text, end)):
            claims.alias = late["alias"]
        if (
            (called := tail["called"])
            and is_name(called)
            and not self.known.bench.fullmatch(called)
        ):
            claims.alias = claims.alias or called
        claims.reported = bool(tail["report"])
        return True

    def read_pinpoint(self, claims: Claims, written: str) -> None:
        claims.paragraphs, unexpanded = paragraph_numbers(self.known.grammar, written)
        claims.unexpanded |= unexpanded

    def read_after(self, claims: Claims) -> None:
        """What follows a number, with or without a name in between."""
        text, number_end = self.text, claims.end
        if self.read_tail(claims, number_end):
            return
        opening = NAME_START.match(text, number_end)
        assert opening
        start, has_comma = opening.end(), bool(opening[1])
        if start == number_end or not (
            text[start : start + 1].isalnum() or text.startswith(("(", "*"), start)
        ):
            return
        if has_comma and self.known.contrast.search(text, max(claims.start - 20, 0), claims.start):
            return
        ends = self.known.name_end.finditer(text, start + 1, start + LONGEST)
        for _, stop in zip(range(MOST_NAME_ENDS), ends, strict=False):
            if (stop[0].strip(" \xa0,([¶§") and not stop[0].isspace()) or stop[0] == "\n":
                break
            name = tidy(text[start : stop.start()])
            # "Case 26/62 (Van Gend en Loos [1963] ECR 1)"
            name = name[1:].strip() if name[:1] == "(" and ")" not in name else name
            if not is_name(name):
                continue
            if has_comma and self._is_another_report(claims, stop.start()):
                return
            if self.read_tail(claims, stop.start()):
                claims.name = name
                return
        if (end := name_after(text, start)) > start:
            claims.name, claims.end = tidy(text[start:end]), end

    def _is_another_report(self, claims: Claims, start: int) -> bool:
        """Whether the case could not have been reported in the year that follows."""
        tail = self.known.tail.match(self.text, start)
        year = YEAR.search(tail["report"] or "") if tail else None
        if not year or not claims.cases:
            return False
        return not 0 <= int(year[0]) - year_lodged(claims.cases[0][0]) <= LONGEST_CASE

    def read_before(self, claims: Claims, last: Claims | None) -> None:
        """The name, date, kind and pinpoint that lead up to a number. `last` is the one before."""
        earliest = max(last.end if last else 0, claims.start - LONGEST - 60)
        if not self._read_date(claims, earliest, last):
            is_led = self.read_kind(claims, earliest)
            # "the Google Spain judgment (C-131/12)"
            if not claims.name and (not is_led or self.text.startswith("judgment (", claims.start)):
                self.read_name(claims, earliest)
                is_led = is_led or (bool(claims.name) and self.read_kind(claims, earliest))
            if not is_led and last and self._is_listed(last, claims.start):
                claims.document = claims.document or last.document
        self.read_lead_pin(claims, earliest)
        # "C-131/12, EU:C:2014:317 (Google Spain)", but not "(‘the judgment under appeal’)"
        if not claims.name and claims.alias and is_name(claims.alias):
            claims.name = claims.alias

    def read_name(self, claims: Claims, earliest: int) -> None:
        before = self.text[earliest : claims.start]
        end = earliest + len(before.rstrip(" \xa0,("))
        if end < claims.start and (start := name_before(self.text, earliest, end)) < end:
            claims.start, claims.name = start, tidy(self.text[start:end])

    def read_kind(self, claims: Claims, earliest: int) -> bool:
        if lead := self._lead(earliest, claims.start):
            claims.start, claims.document = lead[0], claims.document or lead[1]
        return bool(lead)

    def _lead(self, earliest: int, end: int) -> tuple[int, str] | None:
        """Where "order of the Court of" begins, if it ends at `end`, and the kind of document."""
        before = rest = self.text[max(earliest, end - LONGEST_LEAD) : end]
        while (words := rest.rsplit(None, 1)) and _may_lead(self.known, words[-1]):
            rest = words[0] if len(words) > 1 else ""
        lead = _lead_in(self.known, before[len(rest) :])
        return (end - lead[0], lead[1]) if lead else None

    def _is_listed(self, last: Claims, start: int) -> bool:
        """Whether a plural such as "orders" before the last citation also covers this one."""
        first_word = self.text[last.start : last.start + 12].split()[0].lower()
        is_singular = first_word in ("judgment", "order", "opinion", "ag", "advocate", "view")
        return not is_singular and bool(self.known.next_case.fullmatch(self.text, last.end, start))

    def _read_date(self, claims: Claims, earliest: int, last: Claims | None) -> bool:
        text, known = self.text, self.known
        if not (date := self._last_date(earliest, claims.start)):
            return False
        name = _name_between(known, text[date.end() : claims.start])
        if name is None:
            return False
        start = date.start("date")
        if lead := self._lead(earliest, start):
            start, document = lead
        elif last and last.date and known.next_date.fullmatch(text, last.end, start):
            document = last.document
        elif name and claims.ecli and text.startswith(",", date.end()):
            document = ""
        else:
            return False
        claims.start, claims.name = start, claims.name or name
        claims.date = iso_date(date["date"], self.language)
        claims.document = claims.document or document
        return True

    def _last_date(self, earliest: int, end: int) -> re.Match[str] | None:
        while year := LAST_YEAR.match(self.text, earliest, end):
            end = year.end()
            if date := self.known.date.search(self.text, max(end - 20, earliest), end + 1):
                return date
            end -= 4
        return None

    def read_lead_pin(self, claims: Claims, earliest: int) -> None:
        """As in "paragraph 56 of the judgment in …"."""
        earliest = max(earliest, claims.start - 70)
        if claims.paragraphs or not DIGIT.search(
            self.text, max(earliest, claims.start - 24), claims.start
        ):
            return
        if pin := self.known.lead_pin.search(self.text, earliest, claims.start):
            claims.start = pin.start()
            self.read_pinpoint(claims, pin["paragraphs"])

    def close_bracket(self, claims: Claims) -> None:
        text, start, end = self.text, claims.start, claims.end
        if text.startswith(")", end) and text.count("(", start, end) > text.count(")", start, end):
            claims.end += 1
