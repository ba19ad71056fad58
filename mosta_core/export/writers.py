"""Tables as files, in which a judgment's text stays text."""

import re
from codecs import BOM_UTF8
from io import BytesIO

import numpy as np
import pandas as pd

from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import FICTION_NOTICE
from mosta_core.errors import MostaError

FORMATS = (".csv", ".tsv", ".xlsx", ".parquet", ".json", ".jsonl")
FORMULA_START = re.compile(r"\s*[=+\-@]|[\t\r]")


def check_format(suffix: str) -> None:
    if suffix.lower() not in FORMATS:
        raise MostaError(f"Cannot write a {suffix!r} file. Use one of: {', '.join(FORMATS)}.")


def mark_fiction(frame: pd.DataFrame, corpus: Corpus) -> pd.DataFrame:
    return frame.assign(notice=FICTION_NOTICE) if corpus.fictional else frame


def file_name(title: str, suffix: str, corpus: Corpus) -> str:
    """A name that is safe in a header and on any file system."""
    words = " ".join(re.sub(r"[^\w\- ]", " ", title).split())[:80].strip(" -") or "MOSTA"
    return f"{words}{' (fictional)' if corpus.fictional else ''}{suffix}"


def _flat(frame: pd.DataFrame) -> pd.DataFrame:
    """A spreadsheet has no cells that hold lists."""

    def join(cell: object) -> object:
        return "; ".join(map(str, cell)) if isinstance(cell, list | tuple | np.ndarray) else cell

    return frame.assign(**{n: frame[n].map(join) for n in frame if frame[n].dtype == object})


def _defuse(cell: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running a cell."""
    if not isinstance(cell, str):
        return cell
    # A lone carriage return is not quoted, and would start a row.
    lines = cell.replace("\r\n", "\n").replace("\r", "\n")
    return "'" + lines if FORMULA_START.match(cell) else lines


def _delimited(frame: pd.DataFrame, separator: str) -> bytes:
    texts = frame.select_dtypes(exclude=["number", "bool", "datetime"]).columns
    frame = _flat(frame)
    # As objects, the cells are not copied into Arrow only to be taken out again.
    cells = {name: list(map(_defuse, frame[name].tolist())) for name in texts}
    defused = frame.assign(**{n: pd.Series(each, frame.index, object) for n, each in cells.items()})
    return defused.to_csv(sep=separator, index=False).encode()


def table_bytes(frame: pd.DataFrame, suffix: str | None = None) -> bytes:
    """The table as a file in one of FORMATS or, without a suffix, as CSV for a pipe."""
    buffer = BytesIO()
    match suffix and suffix.lower():
        case None:
            return _delimited(frame, ",")
        case ".csv" | ".tsv" as kind:
            content = _delimited(frame, "," if kind == ".csv" else "\t")
            # Without this mark Excel garbles accents.
            return content if content.isascii() else BOM_UTF8 + content
        case ".xlsx":
            from mosta_core.export.excel import workbook

            return workbook(_flat(frame))
        case ".parquet":
            frame.to_parquet(buffer, index=False)
        case kind:
            check_format(kind)
            frame.to_json(buffer, orient="records", lines=kind == ".jsonl", date_format="iso")
    return buffer.getvalue()
