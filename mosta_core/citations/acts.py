"""From the number of an act, in any numbering era, to its CELEX number."""

from functools import lru_cache

LETTERS = {
    "directive": "L",
    "regulation": "R",
    "decision": "D",
    "framework": "F",
    "recommendation": "H",
}
KINDS = {letter: kind for kind, letter in LETTERS.items()}
FIRST_YEAR, LAST_YEAR = 1952, 2049
YEAR_FIRST_SINCE = 2015
# Until 1963 regulations had no year in their number. These are the ones that the Court means.
EARLY_REGULATIONS = {"1": 1958, "3": 1958, "4": 1958, "17": 1962, "19": 1962, "26": 1962}
LAST_YEARLESS = 1962
EARLIER_SERIES = {"EC", "EEC", "CE", "CEE", "EG", "EWG"}
TURKEY_DECISIONS = {("2", "76"), ("1", "80"), ("3", "80")}
# These articles of the Sixth VAT Directive are divided into parts with a capital: 13B(d).
SIXTH_DIRECTIVE = "31977L0388"
WITH_PARTS = frozenset({"11", "13", "26a", "26b", "26c", "28b", "28c"})
COAL_AND_STEEL = {"ECSC", "CECA", "EGKS"}


def _year(digits: str) -> int | None:
    year = int(digits) + (1900 if len(digits) == 2 else 0)
    return year if len(digits) in (2, 4) and FIRST_YEAR <= year <= LAST_YEAR else None


def _celex(year: int | None, letter: str, number: str) -> str:
    return f"3{year}{letter}{int(number):04}" if year and int(number) else ""


def early_regulation(number: str) -> str:
    return _celex(EARLY_REGULATIONS.get(number), "R", number) if number.isdigit() else ""


@lru_cache(maxsize=2**14)
def act_root(
    kind: str, first: str, second: str, signed: bool, suffix: str, year: int, series: str = ""
) -> str:
    """The root for "first/second", or "" if no act has that number.

    `signed` says that "No" stands before it, and `year` is that of the citing text, and `series`
    is the "EU" or "EC" in brackets.
    """
    letter = LETTERS[kind]
    if kind == "decision" and (first, second) in TURKEY_DECISIONS and not suffix:
        return f"INT:TURKEY-{first}-{second}"
    leading, trailing = _year(first), _year(second)
    if kind == "regulation":
        leading = leading if leading and YEAR_FIRST_SINCE <= leading <= year else None
        # No regulation of the "EU" series had a number as high as 2015 before the year came first.
        is_late = series.upper().startswith(("EU", "UE")) and series.upper() != "EURATOM"
        is_early = series.upper() in EARLIER_SERIES
        could_be_old = not is_late and (trailing or 0) > LAST_YEARLESS
        number_first = not leading or (could_be_old and (signed or is_early))
    else:
        number_first = signed and kind == "decision" and not (leading and len(first) == 4)
    if trailing and trailing < YEAR_FIRST_SINCE and (number_first or not leading):
        general = kind == "decision" and suffix.upper() in COAL_AND_STEEL
        return "" if kind == "directive" else _celex(trailing, "S" if general else letter, first)
    if not leading and trailing and YEAR_FIRST_SINCE <= trailing <= year:
        # The old order is often kept by habit: "Regulation (EU) 679/2016".
        return _celex(trailing, letter, first) if kind == "regulation" or series else ""
    return _celex(leading, letter, second)


def year_of(root: str) -> int | None:
    return int(root[1:5]) if root[1:5].isdecimal() else None


@lru_cache(maxsize=2**12)
def kind_of(root: str) -> str:
    """The word by which a text would refer back to an instrument."""
    if year_of(root):
        return KINDS.get(root[5], "decision")
    if root == "CHARTER":
        return "charter"
    return "treaty" if root.isalpha() else "other"
