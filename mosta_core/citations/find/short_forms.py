"""Find references to cases that give no number: "Altmark, paragraph 87", "ibid [5]", an ECLI."""

import re
from bisect import bisect_right
from functools import cache

from mosta_core.citations.find.case_names import name_after, tidy
from mosta_core.citations.find.case_patterns import Patterns
from mosta_core.citations.find.claims import ClaimReader, Claims, document_of
from mosta_core.citations.find.regex import compiled
from mosta_core.citations.find.scanning import Scanner, Words
from mosta_core.citations.languages.language import NEVER

# What stands between a name and the word that gave the reference away.
SEPARATOR = re.compile(
    r"(?:\s+(?:judgment|ruling|case|decision))?(?:[\s,(]|\b(?:at|in|see|ECLI:))*$"
)
SLASHED = re.compile(r"/(?<=\d/)[^;()]*$")
POSSESSIVE = re.compile(r"['’]s\b|['’]\s")


class Cues:
    def __init__(self, known: Patterns) -> None:
        words = known.grammar.words
        stems = ("EU:C", "EU:T", "EU:F", *words.short_cues)
        self.scanner = Scanner(stems, compiled(rf"EU:[CTF]:\d|{words.short_form}", 0))
        self.ibid = compiled(rf"(?:{words.ibid})(?!\w)")
        self.pin_of = compiled(
            rf"(?:{words.case_paragraph}) ?{known.listed} (?:{words.of}) (?:(?:{words.the}) )?"
            rf"(?:(?:{known.ruling})(?: (?:{words.ruling_filler}))*? (?:{words.in_case}) )?"
            r"(?-i:(?=[^\W\da-z]))"
        )
        self.unnamed = compiled(
            rf"(?:{words.case_paragraph}) ?(?P<paragraphs>{known.listed})"
            rf" (?:{words.that_ruling}) (?:{known.ruling})\b"
        )
        self.noun_after = compiled(rf" (?:{words.rulings.get('judgment', NEVER)})\b")


cues = cache(Cues)


def short_forms(reader: ClaimReader, words: Words, numbered: list[Claims]) -> list[Claims]:
    """The references outside the citations that are `numbered`, in order of the text."""
    starts = [each.start for each in numbered]
    found: list[Claims] = []
    scanner = cues(reader.known).scanner
    for at in scanner.starts(words):
        index = bisect_right(starts, at)
        last = numbered[index - 1] if index else None
        if found and (not last or found[-1].end > last.end):
            last = found[-1]
        if (last and at < last.end) or not scanner.pattern.match(reader.text, at):
            continue
        claims = _ibid(reader, at) or _name_first(reader, at, last)
        claims = claims or _pin_first(reader, at) or _unnamed(reader, at)
        if claims and (index == len(starts) or claims.end <= starts[index]):
            reader.close_bracket(claims)
            found.append(claims)
    return found


def _ibid(reader: ClaimReader, at: int) -> Claims | None:
    if not (word := cues(reader.known).ibid.match(reader.text, at)):
        return None
    claims = Claims(at, word.end(), ibid=True)
    reader.read_tail(claims, word.end())
    return claims


def _name_first(reader: ClaimReader, at: int, last: Claims | None) -> Claims | None:
    text = reader.text
    earliest = last.end if last else 0
    near = max(earliest, at - 24)
    is_ecli = text.startswith("EU:", at)
    if not is_ecli and not _may_end_a_name(text[near:at]):
        return None
    # A report after a slash belongs to a number that could not be read.
    if text[at] == "[" and SLASHED.search(text, max(earliest, at - 100), at):
        return None
    separator = SEPARATOR.search(text, near, at)
    assert separator
    start = at - 5 if text.endswith("ECLI:", 0, at) else at
    claims = Claims(start, start)
    is_bracketed = "(" in separator[0]
    if not reader.read_tail(claims, at - 1 if is_bracketed and text[at - 1] == "(" else start):
        return None
    if is_ecli:
        reader.read_before(claims, last)
        return claims
    if "\n" in separator[0] and "," not in separator[0]:
        return None
    claims.start = separator.start() + 1
    reader.read_before(claims, last)
    if not claims.name:
        claims.start = at
    if "judgment" in separator[0]:
        claims.document = claims.document or "judgment"
    claims.is_set_off = bool(separator[0].strip())
    return claims if claims.name or claims.note else None


def _may_end_a_name(before: str) -> bool:
    *_, other, word = "", "", *before.split()
    if not word or word[-1] in ",()]" or word == "(see" or not word.islower():
        return True
    return word == "at" or (word == "in" and other.endswith(","))


def _pin_first(reader: ClaimReader, at: int) -> Claims | None:
    """As in "paragraph 87 of the judgment in Altmark"."""
    text, known = reader.text, cues(reader.known)
    if not (lead := known.pin_of.match(text, at)):
        return None
    start = lead.end()
    end = name_after(text, start, may_be_subject=True)
    if end == start or POSSESSIVE.match(text, end):
        return None
    claims = Claims(start, end, name=tidy(text[start:end]))
    if noun := known.noun_after.match(text, end):
        claims.end, claims.document = noun.end(), "judgment"
    reader.read_tail(claims, claims.end)
    if claims.paragraphs:
        return None
    reader.read_before(claims, None)
    return claims if claims.paragraphs else None


def _unnamed(reader: ClaimReader, at: int) -> Claims | None:
    """A pinpoint alone in brackets, or "paragraph 81 of that judgment"."""
    text, claims = reader.text, Claims(at, at, unnamed=True)
    if that := cues(reader.known).unnamed.match(text, at):
        claims.end, claims.document = that.end(), document_of(that)
        reader.read_pinpoint(claims, that["paragraphs"])
    elif (
        not text.endswith(("(", "(at "), 0, at)
        or not reader.read_tail(claims, at)
        or not text.startswith(")", claims.end)
    ):
        return None
    return claims if claims.paragraphs else None
