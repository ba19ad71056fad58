"""Find the cases of the Union's courts that a text cites by number."""

import re

from mosta_core.citations.find.case_names import is_name
from mosta_core.citations.find.case_numbers import COURT, case_numbers
from mosta_core.citations.find.claims import ClaimReader, Claims
from mosta_core.citations.find.regex import compiled

# Slashes are rare, so they lead the search, and the number's beginning is sought from there.
SLASH = re.compile(r"/(?<=\d/)\d\d(?![\d/])")
BEGINNING = compiled(rf"(?:\b(?P<court>{COURT}|[ct]-)|(?<![\w/]))\d{{1,4}}$", 0)
# How a number stands after its name today. Any other may be the end of a longer list.
AFTER_NAME = re.compile(r"[a-z)],\s|\s\(")
NUMBER_START = re.compile(r"(?:\b[CTFct]\W{0,4})?\d")
LINE_END = re.compile(r"[^\S\n]*[,:]?[^\S\n]*\n")
HEAD = 30_000  # summaries can stand before the line that numbers the case
# "Opinion 1/75" has the look of a case's number, and so has "Directive 64/221".
OPINION = compiled(r"\b(?:opinions?|avis|parere|gutachten) $")
AFTER_OLD_NUMBER = compiled(r"[\s,()]*(?:ECLI|EU ?:|\[\d{4}\] ECR)", 0)
# "Costa v ENEL (6/64)", "Dassonville (8/74, paragraph 5)"
IN_BRACKETS = compiled(r"(?:(?P<parties>\sv\.?(?: [A-Z]\S*){1,5})|[A-Z]\w+) \($", 0)
PINPOINT = compiled(r"\)?,? (?:at )?para", 0)


def case_paths(written: str) -> tuple[str, ...]:
    """The bare numbers in "C‑598/14 P", or in a list or range of cases."""
    return tuple(path for path, _ in case_numbers(written).cases)


def numbered_cases(reader: ClaimReader, own: set[str]) -> list[Claims]:
    """Each list of case numbers, with what is claimed of it. The text's `own` numbers grow."""
    text = reader.text
    found: list[Claims] = []
    done = 0
    for slash in SLASH.finditer(text):
        at = slash.start()
        if at < done or not (first := BEGINNING.search(text, max(done, at - 9), at)):
            continue
        if not (listed := _list_at(reader, first, done)):
            continue
        start, numbers = listed
        cases, unexpanded = case_numbers(numbers[0])
        claims = Claims(start, numbers.end(), cases, unexpanded=unexpanded)
        reader.read_after(claims)
        if start < HEAD and claims.end == numbers.end():
            paths = {path for path, _ in cases}
            if own & paths or _numbers_the_case(reader, numbers):
                own |= paths
        reader.read_before(claims, found[-1] if found else None)
        reader.close_bracket(claims)
        found.append(claims)
        done = claims.end
    return found


def _list_at(
    reader: ClaimReader, first: re.Match[str], done: int
) -> tuple[int, re.Match[str]] | None:
    """Where the word "Case", if any, begins, and the list that holds the `first` whole number."""
    text, known = reader.text, reader.known
    start = first.start()
    earliest = max(done, start - 70)
    opening = None
    is_usual = len(first["court"] or "") > 1 and AFTER_NAME.search(text, max(start - 3, 0), start)
    if not is_usual:
        opening = known.opening.search(text, earliest, start)
    word = opening and opening["word"]
    if opening:
        start = opening.start()
        digits = NUMBER_START.search(text, start, first.end())
        begins = digits.start() if digits else start
    elif first["court"]:
        begins = start
        if not is_usual and known.journal.search(text, max(start - 26, 0), start):
            return None
    elif not (plain := known.numbers.match(text, start)):
        return None
    else:
        return (start, plain) if _is_old_case(plain, earliest) else None
    is_plural = bool(word and word[-1] in "sS")
    numbers = None if is_plural or begins < first.start() else known.numbers.match(text, begins)
    if not numbers and (word or begins < first.start()):
        numbers = known.lettered.match(text, begins) or known.numbers.match(text, begins)
    return (start, numbers) if numbers else None


def _is_old_case(number: re.Match[str], earliest: int) -> bool:
    """Whether a number with neither a letter nor the word "Case" is nevertheless a case's."""
    text, (start, end) = number.string, number.span()
    if AFTER_OLD_NUMBER.match(text, end):
        return not OPINION.search(text, earliest, start)
    named = text[start - 1 : start] == "(" and IN_BRACKETS.search(text, earliest, start)
    if not named or not is_name(named[0].rstrip("( ").split()[-1]):
        return False
    return bool(named["parties"] or PINPOINT.match(text, end))


def _numbers_the_case(reader: ClaimReader, numbers: re.Match[str]) -> bool:
    """Whether this is the line "In Case C‑131/12,"."""
    text, start = numbers.string, numbers.start()
    line = text.rfind("\n", max(start - 200, 0), start) + 1
    is_opening = (line or start < 200) and reader.known.own.match(text, line, start)
    return bool(is_opening and LINE_END.match(text, numbers.end()))
