"""Tables with a judgment in each row, and EUR-Lex's search exports, which only list them."""

from collections.abc import Iterator
from itertools import islice
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from mosta_core.corpus import identifiers
from mosta_core.corpus.corpus import Note
from mosta_core.corpus.encoded import Encoded
from mosta_core.corpus.identity import id_from_text
from mosta_core.corpus.language import language_code
from mosta_core.errors import MostaError
from mosta_core.readers.cutting import without_menus
from mosta_core.readers.entries import Document, Entry, complete
from mosta_core.readers.formats import cells
from mosta_core.readers.formats.choice import Choice
from mosta_core.readers.formats.columns import choose_columns, guess_columns
from mosta_core.readers.formats.grids import KEYED, SPREADSHEETS
from mosta_core.readers.formats.sheets import Sheet, is_blank, is_filled, read_sheets
from mosta_core.readers.formats.subjects import SEPARATOR, split_subjects
from mosta_core.readers.own_files import is_result_table

SUFFIXES = (".csv", ".tsv", *KEYED, *SPREADSHEETS)
# The first bytes of a file, which show whether it is a table.
HEAD = 1000
EXCEL_CELL = 32_767
SHOWN_ROWS, SHOWN_LETTERS = 5, 80


class Preview(NamedTuple):
    """How a sheet was read. `header_row` is 0 if it has none, and None if its format has none."""

    title: str
    header_row: int | None
    header: list[str]
    columns: dict[str, str]
    rows: list[list[str]]


def is_table(name: str, content: bytes = b"") -> bool:
    """Search exports also come as XML, and Excel saves tab-separated tables as .txt."""
    suffix = PurePosixPath(name).suffix.lower()
    if suffix == ".txt":
        line = content[:HEAD].replace(b"\0", b"").split(b"\n")[0]
        return len(guess_columns(line.decode("ascii", "ignore").split("\t"))) > 1
    return suffix in SUFFIXES or (suffix == ".xml" and b"<rows>" in content[:200])


def list_columns(content: bytes, name: str) -> tuple[list[str], dict[str, str]]:
    """A table's headers, and the header that each field would be read from."""
    try:
        header = read_sheets(content, name, Choice())[0].header
    except MostaError as error:
        raise MostaError(f"{name}: {error}.") from error
    guess = {field: header[at] for field, at in guess_columns(header).items()}
    return [each for each in header if each], guess


def read_table(
    content: bytes, name: str, choice: Choice
) -> tuple[list[Entry | Note], list[Preview]]:
    """The rows of the chosen sheet, or of all, and a preview of every sheet."""
    found: list[Entry | Note] = []
    previews = []
    for sheet in read_sheets(content, name, choice):
        # A column without a header must still have a name by which to choose it.
        header = [each or f"Column {at}" for at, each in enumerate(sheet.header, 1)]
        sheet = sheet._replace(header=header)
        is_wanted = choice.sheet in ("", sheet.title)
        chosen = choice.columns if is_wanted else None
        columns, warning = choose_columns(sheet.header, sheet.rows, chosen)
        previews.append(_preview(sheet, columns, name.lower().endswith(KEYED)))
        try:
            if not is_wanted:
                raise MostaError("you chose another sheet")
            if not chosen and is_result_table(sheet.header):
                raise MostaError("it is a table of MOSTA's results, not of judgments")
            found += _Reader(sheet, columns).entries()
            found += [Note("warning", sheet.name, warning)] if warning else []
        except MostaError as error:
            found.append(Note("skipped", sheet.name, str(error)))
    return found, previews


def _preview(sheet: Sheet, columns: dict[str, int], is_keyed: bool) -> Preview:
    whole = (row for row in sheet.rows if not isinstance(row, MostaError) and not is_blank(row))
    rows = [
        [cells.label(cells.string(cell)[:SHOWN_LETTERS]) for cell in row[: len(sheet.header)]]
        for row in islice(whole, SHOWN_ROWS)
    ]
    used = {field: sheet.header[at] for field, at in columns.items()}
    return Preview(sheet.title, None if is_keyed else sheet.first - 1, sheet.header, used, rows)


def named_columns(content: bytes, name: str, wanted: list[str]) -> list[list[str]]:
    """The rows of any other table, with just the `wanted` columns."""
    sheet = read_sheets(content, name, Choice())[0]
    header = [each.lower() for each in sheet.header]
    if not set(wanted) <= set(header):
        raise MostaError(f"it needs the columns {' and '.join(wanted)}")
    places, rows = [header.index(each) for each in wanted], []
    for number, row in enumerate(sheet.rows, sheet.first):
        if is_blank(row):
            continue
        if isinstance(row, MostaError) or len(row) <= max(places):
            raise MostaError(f"its row {number} is not whole")
        rows.append([cells.label(row[at]) for at in places])
    return rows


class _Reader:
    def __init__(self, sheet: Sheet, columns: dict[str, int]) -> None:
        self.sheet, self.columns = sheet, columns
        self.day_first = cells.day_first(self._column("date"))
        self.eurlex = (
            "subjects" in columns and "matter" in sheet.header[columns["subjects"]].lower()
        )
        self.separated = any(
            SEPARATOR.search(cell) for cell in self._column("subjects") if isinstance(cell, str)
        )
        ids = (identifiers.tidy_id(cells.label(cell)) for cell in self._column("id"))
        listing = any(map(identifiers.is_celex, ids)) or "ecli" in columns
        if "text" not in columns and not listing:
            names = ", ".join(each[:40] for each in sheet.header[:20] if each)
            raise MostaError(f"it has no `text` column (its columns are: {names})")

    def _column(self, field: str) -> Iterator[Any]:
        at = self.columns.get(field)
        rows = (row for row in self.sheet.rows if not isinstance(row, MostaError))
        return iter(()) if at is None else (row[at] for row in rows if at < len(row))

    def entries(self) -> Iterator[Entry | Note]:
        for number, row in enumerate(self.sheet.rows, self.sheet.first):
            source = f"{self.sheet.name}, row {number}"
            try:
                if isinstance(row, MostaError):
                    raise row
                if not is_blank(row):
                    yield self._entry(row, source)
            except MostaError as error:
                yield Note("skipped", source, str(error))

    def _entry(self, row: Any, source: str) -> Entry:
        if any(map(is_filled, row[len(self.sheet.header) :])):
            raise MostaError("it has more cells than the header; a text may need quotation marks")
        raw = {field: row[at] for field, at in self.columns.items() if at < len(row)}
        stored = raw.pop("text", "")
        text = cells.string(stored)
        if text and text == self.sheet.header[self.columns["text"]]:
            raise MostaError("it repeats the header")
        document = Document(text if is_filled(text) else "")
        document.subjects = self._subjects(raw.pop("subjects", ""))
        for field, cell in raw.items():
            try:
                document.fields[field] = self._value(field, cell, text)
            except ValueError as error:
                document.warning = f"its {field} {cells.string(cell)[:40]!r} {error}"
        if len(text) == EXCEL_CELL:
            document.warning = f"its text seems cut off at Excel's {EXCEL_CELL:,} characters"
        if not document.fields.get("markup"):
            document = without_menus(document)
        named = document.fields.get("id") or document.fields.get("ecli")
        own = named or (id_from_text(text) if document.text else source)
        entry = complete(document, source, own)
        if isinstance(stored, bytes) and entry.judgment.text is text:
            return entry._replace(judgment=Encoded.of(entry.judgment, stored))
        return entry

    def _subjects(self, cell: Any) -> tuple[str, ...]:
        if (items := cells.listed(cell)) is not None:
            return items
        # Where semicolons part the subjects of one row, commas part none in any.
        return split_subjects(cells.string(cell) + ";" * self.separated, self.eurlex)

    def _value(self, field: str, cell: Any, text: str) -> Any:
        if field == "markup":
            return cells.markup(cell, text)
        if not (value := cells.label(cell)):
            return None
        match field:
            case "id":
                return identifiers.tidy_id(value)
            case "date":
                return cells.date(value, self.day_first)
            case "language":
                return language_code(value)
            case "court":
                return next((name for name in identifiers.COURTS.values() if name in value), value)
            case "case_numbers" | "cited_works":
                items = cells.listed(cell)
                return split_subjects(value, eurlex=True) if items is None else items
            case "fictional":
                return value.lower() in ("true", "1", "yes")
        return value
