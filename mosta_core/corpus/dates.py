"""Dates as judgments write them, in any of the Union's languages."""

import datetime
import re
from functools import cache
from os.path import commonprefix

# Not strftime's, which follow the computer's language.
MONTHS = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
)  # fmt: skip
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
# A number after an asterisk or in brackets is a footnote.
_DAY = re.compile(r"(?<![\d*(])(?<![(*] )\d\d?(?![\d/])")
_WORD = re.compile(r"[^\W\d_]{3,}")


@cache
def _months(language: str) -> list[str]:
    if language == "en":
        return [name.lower() for name in MONTHS]
    from babel.dates import get_month_names

    names = get_month_names("wide", locale=language)
    return [names[month].lower().split()[-1] for month in range(1, 13)]


def _month(words: list[str], language: str) -> int | None:
    """Months are declined and abbreviated, so the name that shares most with a word wins."""
    shared, month = max(
        (
            (length + (word == name), month)
            for month, name in enumerate(_months(language), 1)
            for word in words
            if word[:3] == name[:3]
            if (length := len(commonprefix([word, name]))) >= min(len(word), len(name) - 2)  # noqa: RUF071
        ),
        default=(0, 0),
    )
    return month if shared else None


def written_date(line: str, language: str) -> datetime.date | None:
    """The date in a short line, such as "5 December 2023 (*1)" or "2020. gada 16. jūlijā"."""
    year, day = _YEAR.search(line), _DAY.search(line)
    if not (year and day):
        return None
    words = _WORD.findall(line.lower())
    month = _month(words, language) or _month(words, "en")
    try:
        return datetime.date(int(year[0]), month, int(day[0])) if month else None
    except ValueError:
        return None


def long_date(date: datetime.date) -> str:
    return f"{date.day} {MONTHS[date.month - 1]} {date.year}"
