"""Which row of a table is its header, and which field each column holds."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import fields
from statistics import median
from typing import Any

from mosta_core.corpus import identifiers
from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError
from mosta_core.readers.formats import cells

HEADER_WITHIN = 30
SAMPLE = 200
# In characters: a cell this long is neither a header nor a name, and one that long no remark.
PROSE, LONG_PROSE = 300, 1000
_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{2,4}\b")
# Each field's headers, best first, in small letters and without spaces or punctuation.
_HEADERS = {field.name: field.name.replace("_", "") for field in fields(Judgment)} | {
    "id": "id celex celexnumber celexno celexid celexnr numérocelex celexnummer identifier"
    " documentid docid judgmentid caseid",
    "text": "text fulltext judgmenttext textofthejudgment documenttext content body judgment"
    " judgement texts texte testo volltext",
    "title": "title casename name shortname titre titolo titel",
    "date": "date dateofdocument judgmentdate dateofjudgment decisiondate documentdate datum"
    " handeddown delivered dateofdelivery publicationdate",
    "subjects": "subjects subject subjectmatter subjectmatters areaoflaw area",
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


def _is_value(cell: str) -> bool:
    return bool(_DATE.match(cell)) or identifiers.is_celex(cell)


def find_header(rows: Sequence[Any]) -> tuple[int, int]:
    """Its number below any title rows, or 0 if there is none, and how many columns it names.

    A row with a date, a CELEX number or a long text is no header, even if a cell says "Judgment".
    """
    best, number = (0, 0), 0
    for at, row in enumerate(rows[:HEADER_WITHIN], 1):
        filled = [] if isinstance(row, MostaError) else list(filter(None, map(cells.string, row)))
        if any(len(cell) > PROSE for cell in filled):
            if number or len(filled) > 1:
                break
        elif not any(map(_is_value, filled)):
            score = len(guess_columns(row)) if filled else 0, min(2, len(filled))
            if score > best:
                best, number = score, at
    return number, best[0]


def choose_columns(
    header: list[str], rows: Sequence[Any], chosen: Mapping[str, str] | None
) -> tuple[dict[str, int], str]:
    """Each field's column, and a warning if the headers alone did not tell which has the texts.

    The analyst's choice, where this table has such a column, overrides the guess.
    """
    columns = guess_columns(header)
    sample = [row for row in rows[:SAMPLE] if not isinstance(row, MostaError)]
    values = [
        [text for row in sample if at < len(row) and (text := cells.string(row[at]).strip())]
        for at in range(len(header))
    ]
    for at, column in enumerate(values):
        if column and at not in columns.values() and all(map(identifiers.is_celex, column)):
            columns.setdefault("id", at)
    is_chosen = chosen and chosen.get("text") in ("", *header)
    warning = "" if is_chosen else _settle_text(header, values, columns)
    for field, name in (chosen or {}).items():
        if field not in _HEADERS:
            raise MostaError(f"a judgment has no field {field!r}")
        if not name:
            columns.pop(field, None)
        elif name in header:
            columns = {other: at for other, at in columns.items() if header[at] != name}
            columns[field] = header.index(name)
    return columns, warning


def _settle_text(header: list[str], values: list[list[str]], columns: dict[str, int]) -> str:
    """A column called "Judgment" may hold the names of cases, and one called anything the texts."""
    lengths = [median(map(len, column)) if column else 0 for column in values]
    named = columns.get("text")
    if named is not None and lengths[named] >= PROSE:
        return ""
    # A list of CELEX numbers needs no texts, and may well have a column of remarks.
    is_list = "id" in columns and any(map(identifiers.is_celex, values[columns["id"]]))
    least = LONG_PROSE if is_list else PROSE
    free = (at for at, size in enumerate(lengths) if size >= least and at not in columns.values())
    longest = max(free, key=lengths.__getitem__, default=None)
    is_vague = named is not None and _plain(header[named]) in ("judgment", "judgement")
    if named is not None and not is_vague:
        if longest is None:
            return ""
        return f"its texts, in “{header[named]}”, are short, and “{header[longest]}” is much longer"
    if named is not None:
        if longest is None and not is_list:
            return f"its texts, in “{header[named]}”, are as short as names"
        columns.setdefault("title", columns.pop("text"))
    if longest is None:
        return ""
    columns["text"] = longest
    return f"no column is called `text`, so the texts were taken from “{header[longest]}”"
