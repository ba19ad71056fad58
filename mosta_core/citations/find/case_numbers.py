"""The numbers of cases and of paragraphs, with their lists and ranges expanded."""

import re
from functools import lru_cache
from typing import NamedTuple

from mosta_core.citations.find.grammar import HYPHEN, Grammar
from mosta_core.citations.find.pins import between, in_full, is_unexpanded
from mosta_core.citations.find.regex import compiled

COURT = rf"[CTF](?: ?{HYPHEN}{{1,2}} ?|(?=\d))"
SUFFIX = (
    rf"(?-i:(?:(?:{HYPHEN}| ?)(?:P ?\([RI]\)|(?:PPU|RENV|DEP|RE[CV]|AJ|RX|OP|INTP|TO|P|R|I+)\b"
    r"(?![&.]\w|\s&|(?:\s\([^()]{3,60}\))?\sv\b)|SA\b(?!\s[A-Z]))){0,3})"
)
TOKEN = compiled(
    rf"(?:(?P<court>[CTF]) ?{HYPHEN}* ?)?(?P<number>\d{{1,4}})(?:/(?P<year>\d\d))?"
    rf"(?P<suffix>{SUFFIX})|(?P<through>\b(?:to|à|a|bis)\b|{HYPHEN})"
)
SUFFIX_PART = re.compile(r"P\s*\([RI]\)|[A-Z]+")


class Numbers(NamedTuple):
    """`cases` holds each path with its number as the Court writes it."""

    cases: tuple[tuple[str, str], ...]
    unexpanded: bool


def year_lodged(path: str) -> int:
    return int(path[-2:]) + (1900 if path[-2:] >= "53" else 2000)


@lru_cache(maxsize=2**14)
def case_numbers(written: str) -> Numbers:
    """In "T-68, 77 and 78/89 P" one letter, year and suffix serve for all."""
    cases: dict[str, str] = {}
    waiting: list[str] = []
    court = last = last_year = ""
    through = unexpanded = False
    for token in TOKEN.finditer(written):
        if token["number"]:
            number, year = str(int(token["number"])), token["year"]
            court = (token["court"] or court).upper()
            if through and last:
                same_year = bool(waiting) or year == last_year
                number = in_full(last, number) if same_year else number
                waiting += between(last, number) if same_year else []
                unexpanded |= not same_year or is_unexpanded(last, number)
            waiting.append(last := number)
            if year:
                # Until 1989 a case had no letter.
                letter = "" if not token["court"] and court == "C" and _is_old(year) else court
                letter = letter or ("" if year_lodged(year) < 1990 else "C")
                suffix = [part.replace(" ", "") for part in SUFFIX_PART.findall(token["suffix"])]
                for each in waiting:
                    spelt = " ".join([f"{letter}-{each}/{year}".lstrip("-"), *suffix])
                    cases.setdefault(f"{letter or 'C'}-{each}/{year}", spelt)
                waiting, last_year = [], year
        through = bool(token["through"])
    return Numbers(tuple(cases.items()), unexpanded)


def _is_old(year: str) -> bool:
    return year_lodged(year) < 1988


@lru_cache(maxsize=2**12)
def paragraph_numbers(grammar: Grammar, written: str) -> tuple[tuple[int, ...], bool]:
    """The paragraphs of "41–3 and 50", and whether a range of them was left unexpanded."""
    numbers: list[str] = []
    through = unexpanded = False
    for token in grammar.label.finditer(re.sub(r"\(\w+\)", "", written)):
        if (number := token[0]).isdecimal():
            if through and numbers:
                number = in_full(numbers[-1], number)
                unexpanded |= is_unexpanded(numbers[-1], number)
                numbers += between(numbers[-1], number)
            numbers.append(number)
        through = bool(token["through"])
    return tuple(dict.fromkeys(map(int, numbers))), unexpanded
