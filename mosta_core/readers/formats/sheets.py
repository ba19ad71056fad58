"""A table's sheets, each as a header and the rows below it."""

from pathlib import PurePosixPath
from typing import Any, NamedTuple

from mosta_core.errors import MostaError
from mosta_core.readers.formats import cells
from mosta_core.readers.formats.choice import Choice
from mosta_core.readers.formats.columns import find_header, guess_columns
from mosta_core.readers.formats.decoding import explaining_faults
from mosta_core.readers.formats.grids import KEYED, Row, read_grids


class Sheet(NamedTuple):
    """`title` is its own name in the workbook, and `name` what the reading report calls it."""

    title: str
    name: str
    header: list[str]
    rows: list[Row]
    # The number by which a spreadsheet or an editor shows the first of `rows`.
    first: int


def read_sheets(content: bytes, name: str, choice: Choice) -> list[Sheet]:
    """Those that are not empty, the most promising first."""
    suffix = PurePosixPath(name).suffix.lower()
    with explaining_faults():
        grids = read_grids(content, suffix, choice.encoding)
    sheets = []
    for title, rows in grids.items():
        if suffix in KEYED:
            above = 1
        elif choice.header is not None and choice.sheet in ("", title):
            above = choice.header
        else:
            above = find_header(rows)[0]
        if not all(map(is_blank, rows[above:])):
            label = f"{name}, sheet {title}" if len(grids) > 1 else name
            first = 1 if suffix in KEYED else above + 1
            sheets.append(Sheet(title, label, _header(rows, above), rows[above:], first))
    if not sheets:
        raise MostaError("the table is empty: it has no rows below a header")
    return sorted(sheets, key=lambda sheet: -len(guess_columns(sheet.header)))


def _header(rows: list[Row], number: int) -> list[str]:
    if not number:
        width = max((len(row) for row in rows if not isinstance(row, MostaError)), default=0)
        return [""] * width
    if isinstance(top := rows[number - 1], MostaError):
        raise top
    return [cells.label(cell) for cell in top]


def is_blank(row: Row) -> bool:
    return not isinstance(row, MostaError) and not any(map(is_filled, row))


def is_filled(cell: Any) -> bool:
    text = cells.string(cell)
    return bool(text) and not text.isspace()
