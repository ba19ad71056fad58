"""Ask Cellar which judgments there are, and what it knows about them."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from mosta_core.corpus.identifiers import CELEX, COURTS
from mosta_core.corpus.language import language_name
from mosta_core.errors import MostaError
from mosta_core.readers.cellar import queries
from mosta_core.readers.cellar.client import Client, TooSlow
from mosta_core.readers.cellar.selection import (
    COURT_LETTERS,
    Selection,
    cited_numbers,
    matching_subjects,
)
from mosta_core.runtime import progress

# Cellar sorts no more than 10,000 rows, so a period that fills this limit is split.
LIMIT = 5000
BATCH = 100
DAY = datetime.timedelta(days=1)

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
        asked, count = self.selection, len(self.numbers)
        parts = [
            f"{count:,} judgment{'' if count == 1 else 's'}",
            asked.court and f"of the {COURTS[COURT_LETTERS[asked.court]]}",
            asked.start and f"from {asked.start}",
            asked.end and f"up to {asked.end}",
            self.subjects and f"on {' or '.join(self.subjects)}",
            asked.cites and f"citing {asked.cites}",
        ]
        phrase = " ".join(str(part) for part in parts if part)
        return f"{phrase}, in {language_name(asked.language)}"


def _between(client: Client, patterns: str, start: datetime.date, end: datetime.date) -> list[str]:
    try:
        rows = client.select(queries.judgments(patterns, start, end, LIMIT))
        if len(rows) < LIMIT:
            return [row["celex"] for row in rows]
    except TooSlow:
        if end - start < 31 * DAY:
            raise
    if start == end:
        raise MostaError(f"Cellar lists over {LIMIT:,} judgments on {start}, which cannot be.")
    middle = start + (end - start) // 2
    return _between(client, patterns, start, middle) + _between(client, patterns, middle + DAY, end)


def listing(client: Client, selection: Selection) -> Listing:
    """Find the selection's judgments, the oldest first. No text is fetched."""
    if selection.only_numbers:
        return Listing(selection, tuple(dict.fromkeys(selection.celex)))
    cited = cited_numbers(selection.cites) if selection.cites else ()
    progress.report("Asking Cellar for the list")
    rows = client.select(queries.SUBJECTS) if selection.subjects else []
    known = {row["subject"]: row["name"] for row in rows}
    subjects = {
        address: known[address]
        for typed in selection.subjects
        for address in matching_subjects(typed, known)
    }
    found = _between(client, queries.conditions(subjects, cited), *selection.days)
    named = set(selection.celex)
    numbers = (
        number
        for number in dict.fromkeys(found)
        # Summaries and extracts have the judgment's number with a suffix.
        if CELEX.fullmatch(number)
        and (not selection.court or number[5] == COURT_LETTERS[selection.court])
        and (not named or number in named)
    )
    return Listing(selection, tuple(numbers), tuple(subjects.values()))


def facts(client: Client, numbers: Sequence[str], language: str) -> dict[str, Facts]:
    """What Cellar knows of each number. One that it does not know is absent."""
    found: dict[str, Facts] = {}
    for start in range(0, len(numbers), BATCH):
        progress.report("Asking Cellar for subjects and cited works", start / len(numbers))
        for row in client.select(queries.details(numbers[start : start + BATCH], language)):
            known = found.setdefault(row.pop("celex"), defaultdict(list))
            for name, value in row.items():
                known[name].append(value)
    return found
