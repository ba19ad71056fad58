"""A table's cells as the values of a judgment's fields."""

import ast
import datetime
import json
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from mosta_core.corpus.blocks import KINDS, Block
from mosta_core.corpus.dates import written_date

_ISO = re.compile(r"(\d{4})[-/.]?(\d\d?)[-/.]?(\d\d?)(?:$|[T ])")
_NUMERIC = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?:$|[, ])")
_SERIAL = re.compile(r"[1-5]\d{4}(?:\.\d+)?")
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\u200b\ufeff]")
_EXCEL_EPOCH = datetime.date(1899, 12, 30)


def string(cell: Any) -> str:
    """Spreadsheets hold whole numbers as floats, and data frames hold gaps as NaN."""
    if isinstance(cell, str):
        return cell
    if cell is None or cell != cell:
        return ""
    if isinstance(cell, bytes):
        return cell.decode(errors="replace")
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def label(cell: Any) -> str:
    """A short cell on one line, without the control codes that copying leaves in it."""
    return unicodedata.normalize("NFC", " ".join(_CONTROL.sub("", string(cell)).split()))


def listed(cell: Any) -> tuple[str, ...] | None:
    """The items of a list, or of one that was saved as its text. None for any other cell."""
    cell = string(cell) if isinstance(cell, bytes) else cell
    if isinstance(cell, str) and cell.startswith("[") and len(cell) < 100_000:
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            # NumPy prints its arrays without commas.
            cell = ast.literal_eval(re.sub(r"""(['"])\s+(['"])""", r"\1, \2", cell))
    if isinstance(cell, list | tuple):
        return tuple(item for each in cell if (item := label(each)))
    return None


def markup(cell: Any, text: str) -> tuple[Block, ...] | None:
    """Saved blocks, or None if they do not fit the text."""
    try:
        blocks = tuple(Block(*block) for block in json.loads(cell))
    except (TypeError, ValueError):
        return None
    end = 0
    for block in blocks:
        if list(map(type, block)) != [str, int, int, str] or block.kind not in KINDS:
            return None
        if not (0 if block.kind == "call" else end) <= block.start <= block.end <= len(text):
            return None
        end = max(end, block.end)
    return blocks


def day_first(column: Iterable[Any]) -> bool | None:
    """Whether 01/02/2024 is in February, by the column's other dates. None if none can tell."""
    dates = [match for cell in column if (match := _NUMERIC.match(string(cell).strip()))]
    days = any(int(each[1]) > 12 or each[2] == "." for each in dates)
    months = any(int(each[3]) > 12 for each in dates)
    return None if days == months else days


def date(cell: str, is_day_first: bool | None) -> datetime.date:
    """Raises ValueError, saying why, if the cell is no date or could be either of two."""
    if _SERIAL.fullmatch(cell):
        return _EXCEL_EPOCH + datetime.timedelta(int(float(cell)))
    if match := _NUMERIC.match(cell):
        first, second, year = int(match[1]), int(match[3]), int(match[4])
        if is_day_first is None and first != second and max(first, second) <= 12:
            raise ValueError("could have its day or its month first; write it as YYYY-MM-DD")
        year += 0 if year > 99 else 1900 if year >= 53 else 2000
        day, month = (first, second) if is_day_first or first > 12 else (second, first)
        parts = year, month, day
    elif match := _ISO.match(cell):
        parts = int(match[1]), int(match[2]), int(match[3])
    elif found := written_date(cell, "en"):
        return found
    else:
        parts = 0, 0, 0
    try:
        return datetime.date(*parts)
    except ValueError:
        raise ValueError("is not understood; write it as YYYY-MM-DD") from None
