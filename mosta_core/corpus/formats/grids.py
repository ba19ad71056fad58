"""The cells of a table, whatever its format."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from io import BytesIO, StringIO
from itertools import islice
from typing import Any
from zipfile import ZipFile, is_zipfile

from mosta_core.corpus import limits
from mosta_core.corpus.formats.columns import HEADER_WITHIN, find_header
from mosta_core.corpus.formats.decoding import decode
from mosta_core.errors import MostaError

# A row that cannot be read stands as the error that says why.
Row = Sequence[Any] | MostaError
SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
# JSON can spell half of a surrogate pair, which cannot be saved. Group 1 is what stays.
_HALF_CHARACTER = re.compile(r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..", re.IGNORECASE)
DELIMITERS = ",;\t|"


def read_grids(content: bytes, suffix: str) -> dict[str, list[Row]]:
    """The rows, with the header among them, of each sheet. Most formats have one, named ""."""
    if suffix in SPREADSHEETS:
        return _sheets(content)
    if suffix == ".parquet":
        return {"": _parquet(content)}
    text = decode(content) if content else ""
    if suffix in (".json", ".jsonl", ".ndjson"):
        return {"": _json(text)}
    return {"": _xml(text) if suffix == ".xml" else _delimited(text)}


def _sheets(content: bytes) -> dict[str, list[Row]]:
    from python_calamine import CalamineWorkbook

    if is_zipfile(BytesIO(content)):
        limits.check_archive(ZipFile(BytesIO(content)), limits.room_for(len(content)))
    book = CalamineWorkbook.from_filelike(BytesIO(content))
    sheets = {
        name: book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names
    }
    return {name: list(sheet.to_python(skip_empty_area=False)) for name, sheet in sheets.items()}


def _parquet(content: bytes) -> list[Row]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    file = pq.ParquetFile(pa.BufferReader(content))
    groups = map(file.metadata.row_group, range(file.num_row_groups))
    limits.check_size(sum(group.total_byte_size for group in groups), limits.UNPACKED)
    rows: list[Row] = [file.schema_arrow.names]
    for batch in file.iter_batches(batch_size=256):
        rows += zip(*(column.to_pylist() for column in batch.columns), strict=True)
    return rows


def _json(text: str) -> list[Row]:
    """JSON Lines, one list of objects, or objects that an editor spread over several lines."""
    items = list(_json_values(_HALF_CHARACTER.sub(lambda match: match[1] or "?", text)))
    if len(items) == 1 and isinstance(items[0], list):
        items = items[0]
    names = list({name: None for item in items if isinstance(item, dict) for name in item})
    fault = MostaError("it is not a valid JSON object")
    return [names, *([i.get(n) for n in names] if isinstance(i, dict) else fault for i in items)]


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
    from mosta_core.corpus.formats.formex import parse_xml

    return [["".join(col.itertext()) for col in row] for row in parse_xml(text).iter("row")]


def _delimited(text: str) -> list[Row]:
    csv.field_size_limit(limits.DOCUMENT)

    def fit(delimiter: str) -> tuple[int, int]:
        top = list(
            islice(
                csv.reader(StringIO(text[:100_000], newline=None), delimiter=delimiter),
                HEADER_WITHIN,
            )
        )
        at, known = find_header(top)
        return known, len(top[at]) if top else 0

    delimiter = max(DELIMITERS, key=fit)
    # Tab-separated files are often written without quoting, so a stray quote is no fault there.
    strict = delimiter != "\t"
    reader = csv.reader(
        StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    rows: list[Row] = []
    while True:
        line = reader.line_num + 1
        try:
            rows.append(next(reader))
        except StopIteration:
            return rows
        except csv.Error:
            span = f"lines {line} to {reader.line_num}" if reader.line_num > line else "its line"
            rows.append(MostaError(f"a quotation mark is not closed or not doubled in {span}"))
