"""Tables as files, in which a judgment's text stays text."""

from io import BytesIO

import pandas as pd

from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import FICTION_NOTICE
from mosta_core.errors import MostaError

FORMATS = (".csv", ".tsv", ".xlsx", ".parquet", ".json", ".jsonl")
FORMULA_START = ("=", "+", "-", "@", "\t", "\r")


def mark_fiction(frame: pd.DataFrame, corpus: Corpus) -> pd.DataFrame:
    return frame.assign(notice=FICTION_NOTICE) if corpus.fictional else frame


def _without_formulas(frame: pd.DataFrame) -> pd.DataFrame:
    """A leading apostrophe keeps a spreadsheet from running a cell."""

    def defuse(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_START) else cell

    texts = frame.select_dtypes(exclude=["number", "bool"]).columns
    return frame.assign(**{name: frame[name].map(defuse) for name in texts})


def table_bytes(frame: pd.DataFrame, suffix: str = ".csv") -> bytes:
    """The table in one of FORMATS."""
    buffer = BytesIO()
    match suffix.lower():
        case ".csv" | ".tsv" as kind:
            _without_formulas(frame).to_csv(
                buffer, sep="," if kind == ".csv" else "\t", index=False
            )
        case ".xlsx":
            options = {"strings_to_formulas": False, "strings_to_urls": False}
            frame.to_excel(
                buffer, index=False, engine="xlsxwriter", engine_kwargs={"options": options}
            )
        case ".parquet":
            frame.to_parquet(buffer, index=False)
        case ".json" | ".jsonl" as kind:
            lines = kind == ".jsonl"
            frame.to_json(buffer, orient="records", lines=lines, date_format="iso")
        case _:
            raise MostaError(f"Cannot write a {suffix!r} file. Use one of: {', '.join(FORMATS)}.")
    return buffer.getvalue()
