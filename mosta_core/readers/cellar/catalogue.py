"""Ask Cellar which judgments there are, and what it knows about them."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from mosta_core.corpus.identifiers import CELEX
from mosta_core.errors import MostaError
from mosta_core.readers.cellar import queries
from mosta_core.readers.cellar.client import PATIENTLY, QUERY_TIMEOUT, Client, NoAnswer, Rows
from mosta_core.readers.cellar.selection import (
    COURT_LETTERS,
    Selection,
    cited_numbers,
    matching_subjects,
)

# Cellar sorts no more than 10,000 rows, so a period that fills this limit is split.
LIMIT = 5000
# Cellar refuses a query of over 8,192 bytes, which these many numbers and subjects stay below.
BATCH = 50
MOST_SUBJECTS = 50
# The seconds that a query over several years gets, before they are listed one by one.
FIRST_TRY = 20
# After this many single judgments in a row without an answer, the catalogue is left alone.
MOST_FAILURES = 3
DAY = datetime.timedelta(days=1)
LATE_SUBJECTS = (
    "EUR-Lex often adds a judgment's subjects months after its delivery, so a selection by"
    " subject may lack the newest."
)

# The values of "date", "ecli", "title", "subject" and "cited" that one work has.
Facts = dict[str, list[str]]


@dataclass(frozen=True)
class Listing:
    """The CELEX numbers of a selection's judgments, and the subjects as EUR-Lex names them."""

    selection: Selection
    numbers: tuple[str, ...]
    subjects: tuple[str, ...] = ()

    def describe(self) -> str:
        """ "12 judgments of the General Court from 2015-01-01 on Value added tax, in English"."""
        count, asked = len(self.numbers), replace(self.selection, subjects=self.subjects)
        return f"{count:,} judgment{'' if count == 1 else 's'} {asked.describe()}"

    @property
    def caution(self) -> str:
        is_recent = datetime.date.today() - self.selection.days[1] < 365 * DAY
        return LATE_SUBJECTS if self.subjects and is_recent else ""


def _between(client: Client, patterns: str, start: datetime.date, end: datetime.date) -> Rows:
    """A period that is too long for one query is listed by year, and a year by halves."""
    query, is_long = queries.judgments(patterns, start, end, LIMIT), start.year < end.year
    if end - start < 31 * DAY:
        rows: Rows | None = client.select(query)
    else:
        rows = client.select_in_time(query, FIRST_TRY if is_long else QUERY_TIMEOUT)
    if rows is not None and len(rows) < LIMIT:
        return rows
    if start == end:
        raise MostaError(f"Cellar lists over {LIMIT:,} judgments on {start}, which cannot be.")
    if not is_long:
        middle = start + (end - start) // 2
        first = _between(client, patterns, start, middle)
        return first + _between(client, patterns, middle + DAY, end)
    rows, years = [], range(start.year, end.year + 1)
    for at, year in enumerate(years):
        client.report("Asking Cellar for the list, year by year", at / len(years))
        days = max(start, datetime.date(year, 1, 1)), min(end, datetime.date(year, 12, 31))
        rows += _between(client, patterns, *days)
    return rows


def _subjects(client: Client, typed: tuple[str, ...]) -> dict[str, str]:
    """Addresses and names."""
    rows = client.select(queries.SUBJECTS) if typed else []
    known = {row["subject"]: row["name"] for row in rows}
    found = {each: known[each] for name in typed for each in matching_subjects(name, known)}
    if len(found) > MOST_SUBJECTS:
        raise MostaError(
            f"That matches {len(found)} subjects, and Cellar takes {MOST_SUBJECTS} at a time."
            " Name fewer, or spell them out."
        )
    return found


def listing(client: Client, selection: Selection) -> Listing:
    """Find the selection's judgments, the oldest first. No text is fetched."""
    if selection.only_numbers:
        return Listing(selection, tuple(dict.fromkeys(selection.celex)))
    cited = cited_numbers(selection.cites) if selection.cites else ()
    client.report("Asking Cellar for the list", 0)
    subjects = _subjects(client, selection.subjects)
    rows = _between(client, queries.conditions(subjects, cited), *selection.days)
    named = set(selection.celex)
    numbers = (
        number
        # An extract can be all that is published of a judgment. A summary has another suffix.
        for number in dict.fromkeys(row["celex"].removesuffix(queries.EXTRACT) for row in rows)
        if CELEX.fullmatch(number)
        and (not selection.court or number[5] == COURT_LETTERS[selection.court])
        and (not named or number in named)
    )
    return Listing(selection, tuple(numbers), tuple(subjects.values()))


def _batch(client: Client, numbers: Sequence[str], language: str) -> dict[str, Facts]:
    query = queries.details(
        [each + end for each in numbers for end in ("", queries.EXTRACT)], language
    )
    found: dict[str, Facts] = defaultdict(lambda: defaultdict(list))
    # A batch that fails is halved at once, so only a single judgment needs patience.
    for row in client.select(query, PATIENTLY if len(numbers) == 1 else ()):
        known = found[row.pop("celex")]
        for name, value in row.items():
            known[name].append(value)
    return {each: found[each + queries.EXTRACT] | found[each] for each in numbers}


def facts(client: Client, numbers: Sequence[str], language: str) -> Iterator[tuple[str, Facts]]:
    """What Cellar knows of each number. One for which it gives no answer is left out."""
    batches = [numbers[start : start + BATCH] for start in range(0, len(numbers), BATCH)]
    failures = 0
    while batches and failures < MOST_FAILURES:
        done = 1 - sum(map(len, batches)) / len(numbers)
        client.report("Asking Cellar for subjects and cited works", done)
        batch = batches.pop(0)
        try:
            yield from _batch(client, batch, language).items()
            failures = 0
        except NoAnswer:
            if half := len(batch) // 2:
                batches[:0] = batch[:half], batch[half:]
            else:
                failures += 1
