"""The cells of a table, whatever its format."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO, StringIO
from itertools import chain, islice
from typing import Any, TextIO
from zipfile import ZipFile, is_zipfile

from mosta_core.corpus import limits
from mosta_core.errors import MostaError
from mosta_core.readers.formats.columns import HEADER_WITHIN, find_header
from mosta_core.readers.formats.decoding import decode, text_stream

# A row that cannot be read stands as the error that says why.
Row = Sequence[Any] | MostaError
SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
# Formats that name their columns themselves, and so have no header row.
KEYED = (".parquet", ".json", ".jsonl", ".ndjson")
_PADDED = re.compile(rb'formatCode="0{2,}"')
# JSON can spell half of a surrogate pair, which cannot be saved. Group 1 is what stays.
_HALF_CHARACTER = re.compile(r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..", re.IGNORECASE)
DELIMITERS = ",;\t|"
# In characters: what a table's long cells may take as `str`, and what counts as long.
ROOMY, LONG_CELL = 200_000_000, 5000


def read_grids(content: bytes, suffix: str, encoding: str = "") -> dict[str, list[Row]]:
    """The rows, with the header among them, of each sheet. Most formats have one, named ""."""
    if suffix in SPREADSHEETS:
        return _sheets(content)
    if suffix == ".parquet":
        return {"": _compact(_parquet(content))}
    if suffix == ".xml":
        return {"": _xml(decode(content, encoding))}
    text = text_stream(content, encoding)
    return {"": _json(text) if suffix in KEYED else _compact(_delimited(text))}


def _is_long(cell: Any) -> bool:
    return isinstance(cell, str) and len(cell) > LONG_CELL


def _compact(rows: Iterable[Row]) -> list[Row]:
    """The long cells of a very large table are kept in UTF-8, which takes half the room."""
    kept, size = [], 0
    for row in rows:
        if not isinstance(row, MostaError):
            size += sum(map(len, filter(_is_long, row)))
            if size > ROOMY:
                row = [cell.encode() if _is_long(cell) else cell for cell in row]
        kept.append(row)
    return kept


def _sheets(content: bytes) -> dict[str, list[Row]]:
    from python_calamine import CalamineWorkbook

    if is_zipfile(BytesIO(content)):
        limits.check_archive(ZipFile(BytesIO(content)), limits.room_for(len(content)))
    book = CalamineWorkbook.from_filelike(BytesIO(content))
    sheets = {
        name: book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names
    }
    grids: Any = {name: sheet.to_python(skip_empty_area=False) for name, sheet in sheets.items()}
    for name, row, column, shown in _padded_numbers(content):
        grids[name][row][column] = shown
    return dict(grids)


def _padded_numbers(content: bytes) -> Iterator[tuple[str, int, int, str]]:
    """The cells that Excel shows as 007. Calamine knows no formats, and openpyxl is slow."""
    archive = ZipFile(BytesIO(content)) if is_zipfile(BytesIO(content)) else None
    if not archive or "xl/styles.xml" not in archive.namelist():
        return
    if not _PADDED.search(archive.read("xl/styles.xml")):
        return
    from openpyxl import load_workbook

    for sheet in load_workbook(BytesIO(content), read_only=True, data_only=True):
        for cell in chain.from_iterable(sheet.iter_rows()):
            if type(cell.value) is int and set(cell.number_format) == {"0"}:
                shown = str(cell.value).zfill(len(cell.number_format))
                yield sheet.title, cell.row - 1, cell.column - 1, shown


def _parquet(content: bytes) -> Iterator[Row]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    file = pq.ParquetFile(pa.BufferReader(content))
    yield file.schema_arrow.names
    # The file's own sizes count a repeated text only once.
    size, room = 0, limits.room_for(len(content))
    for batch in file.iter_batches(batch_size=256):
        limits.check_unpacked(size := size + batch.nbytes, room)
        yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)


def _json(text: TextIO) -> list[Row]:
    """JSON Lines, one list of objects, or objects that an editor spread over several lines."""
    whole = (_HALF_CHARACTER.sub(lambda match: match[1] or "?", each) for each in _records(text))
    items = [value for record in whole for value in _json_values(record)]
    if len(items) == 1 and isinstance(items[0], list):
        items = items[0]
    names = list({name: None for item in items if isinstance(item, dict) for name in item})
    fault = MostaError("it is not a valid JSON object")
    return [names, *([i.get(n) for n in names] if isinstance(i, dict) else fault for i in items)]


def _records(text: TextIO) -> Iterator[str]:
    """Cut where a line closes an object and the next opens one: no JSON value is like that."""
    lines: list[str] = []
    for line in text:
        if line.startswith("{") and lines and lines[-1].endswith("}\n"):
            yield "".join(lines)
            lines = []
        lines.append(line)
    yield "".join(lines)


def _json_values(text: str) -> Iterator[Any]:
    decoder, at = json.JSONDecoder(), 0
    while at < len(text):
        if text[at].isspace() or text[at] == ",":
            at += 1
            continue
        try:
            value, at = decoder.raw_decode(text, at)
        except ValueError:
            value, at = None, text.find("\n{", at) + 1 or len(text)
        yield value


def _xml(text: str) -> list[Row]:
    from mosta_core.readers.formats.formex import parse_xml

    return [["".join(col.itertext()) for col in row] for row in parse_xml(text).iter("row")]


def _delimited(text: TextIO) -> Iterator[Row]:
    csv.field_size_limit(limits.DOCUMENT)
    head = text.read(100_000)
    text.seek(0)

    def fit(delimiter: str) -> tuple[int, int]:
        top = list(islice(csv.reader(StringIO(head), delimiter=delimiter), HEADER_WITHIN))
        number, known = find_header(top)
        return known, len(top[max(0, number - 1)]) if top else 0

    delimiter = max(DELIMITERS, key=fit)
    # Tab-separated files are often written without quoting, so a stray quote is no fault there.
    strict = delimiter != "\t"
    reader = csv.reader(text, delimiter=delimiter, skipinitialspace=True, strict=strict)
    while True:
        line = reader.line_num + 1
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            if "field limit" in str(error):
                raise MostaError(
                    f"a cell from line {line} on is larger than the limit of"
                    f" {limits.DOCUMENT / limits.MB:.0f} MB, or a quotation mark is not closed"
                ) from None
            span = f"lines {line} to {reader.line_num}" if reader.line_num > line else "its line"
            yield MostaError(f"a quotation mark is not closed or not doubled in {span}")
