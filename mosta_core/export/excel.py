"""A table as an Excel workbook. What exceeds Excel's limits runs on, and is never cut off."""

import datetime
from io import BytesIO
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
from xlsxwriter import Workbook

MOST_ROWS = 1_048_575
MOST_LINKS = 65_530
LONGEST_CELL = 32_000
WIDEST_COLUMN = 70


def _columns(frame: pd.DataFrame) -> dict[str, list[Any]]:
    """A text that is too long for a cell continues in further columns at the end."""
    columns = {str(name): frame[name].tolist() for name in frame}
    for name, cells in list(columns.items()):
        longest = max((len(cell) for cell in cells if isinstance(cell, str)), default=0)
        if longest <= LONGEST_CELL:
            continue
        for part, start in enumerate(range(0, longest, LONGEST_CELL)):
            columns[f"{name} (continued {part})" if part else name] = [
                cell[start : start + LONGEST_CELL] if isinstance(cell, str) else None
                for cell in cells
            ]
    return columns


def _write_text(sheet: Any, row: int, column: int, text: str) -> None:
    # XlsxWriter would take this for XML of its own making, unless it is made so.
    if text.startswith("<r>") and text.endswith("</r>"):
        sheet.write_rich_string(row, column, *text.partition("r")[:2], text[2:])
    else:
        sheet.write_string(row, column, text)


def _write_cell(sheet: Any, row: int, column: int, cell: Any) -> None:
    if pd.isna(cell) or cell == "":
        return
    if isinstance(cell, datetime.date) and cell.year > 1900:
        sheet.write_datetime(row, column, cell)
    elif isinstance(cell, Real) and np.isfinite(float(cell)):
        sheet.write(row, column, cell)
    else:
        _write_text(sheet, row, column, str(cell))


def _write_sheet(book: Workbook, columns: dict[str, list[Any]], rows: slice) -> None:
    sheet, links = book.add_worksheet(), 0
    sheet.set_row(0, None, book.add_format({"bold": True, "bottom": 1}))
    sheet.freeze_panes(1, 0)
    for column, (name, cells) in enumerate(columns.items()):
        widest = max(len(str(cell)) for cell in [name, *cells[:200]])
        # Unless it wraps a cell, Excel runs its lines together.
        wrap = book.add_format({"text_wrap": any("\n" in str(cell) for cell in cells)})
        sheet.set_column(column, column, min(widest + 3, WIDEST_COLUMN), wrap)
        _write_text(sheet, 0, column, name)
        for row, cell in enumerate(cells[rows], start=1):
            # Past Excel's limit on links, an address is plain text.
            if name.endswith("link") and str(cell).startswith("https://") and links < MOST_LINKS:
                sheet.write_url(row, column, cell)
                links += 1
            else:
                _write_cell(sheet, row, column, cell)


def workbook(frame: pd.DataFrame) -> bytes:
    """Rows that do not fit on one sheet continue on the next."""
    buffer, columns = BytesIO(), _columns(frame)
    options = {"in_memory": True, "default_date_format": "yyyy-mm-dd"}
    with Workbook(buffer, options) as book:
        for start in range(0, max(len(frame), 1), MOST_ROWS):
            _write_sheet(book, columns, slice(start, start + MOST_ROWS))
    return buffer.getvalue()
