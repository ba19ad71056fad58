"""Which row of a table is its header, and which field each column holds."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any

from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError

HEADER_WITHIN = 30
# Each field's headers, best first, in small letters and without spaces or punctuation.
_HEADERS = {field.name: field.name.replace("_", "") for field in fields(Judgment)} | {
    "id": "id celex celexnumber celexno celexid celexnr numérocelex celexnummer identifier"
    " documentid docid judgmentid caseid",
    "text": "text fulltext judgmenttext textofthejudgment documenttext content body judgment"
    " judgement texts texte testo volltext",
    "title": "title casename name titre titolo titel",
    "date": "date dateofdocument judgmentdate dateofjudgment decisiondate documentdate datum"
    " publicationdate",
    "subjects": "subjects subject subjectmatter subjectmatters",
    "language": "language lang",
    "court": "court author",
    "ecli": "ecli ecliidentifier",
    "case_numbers": "casenumbers casenumber caseno case",
}


def _plain(header: Any) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", str(header)[:80].lower())


def guess_columns(header: Sequence[Any]) -> dict[str, int]:
    names = [_plain(cell) for cell in header]
    return {
        field: names.index(found)
        for field, spellings in _HEADERS.items()
        if (found := next((each for each in spellings.split() if each in names), None))
    }


def find_header(rows: Sequence[Any]) -> tuple[int, int]:
    """Its position below any title rows, and how many of its columns are known."""
    scores = [
        (len(guess_columns(row)), min(2, sum(cell not in ("", None) for cell in row)))
        if not isinstance(row, MostaError)
        else (0, 0)
        for row in rows[:HEADER_WITHIN]
    ]
    best = max(scores, default=(0, 0))
    return (scores.index(best), best[0]) if scores else (0, 0)


def choose_columns(header: list[str], chosen: Mapping[str, str] | None) -> dict[str, int]:
    """The analyst's choice, where this table has such a column, overrides the guess."""
    columns = guess_columns(header)
    for field, name in (chosen or {}).items():
        if field not in _HEADERS:
            raise MostaError(f"a judgment has no field {field!r}")
        if not name:
            columns.pop(field, None)
        elif name in header:
            columns = {other: at for other, at in columns.items() if header[at] != name}
            columns[field] = header.index(name)
    return columns
