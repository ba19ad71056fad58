"""A download as one table, which reads back with its subjects and structure."""

import json
from pathlib import Path

import pandas as pd

from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.records import records
from mosta_core.errors import MostaError
from mosta_core.export.writers import table_bytes
from mosta_core.storage.files import replace_file


def destination(out: Path) -> Path:
    """The file that `out` means, checked before the download. A folder gets a table inside it."""
    path = out / "judgments.parquet" if out.is_dir() or not out.suffix else out
    if path.suffix.lower() not in (".parquet", ".jsonl", ".csv"):
        raise MostaError(f"{out} must be a .parquet, .jsonl or .csv file, or a folder.")
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def save_table(corpus: Corpus, path: Path) -> None:
    rows = list(records(corpus))
    match path.suffix.lower():
        case ".parquet":
            content = pd.DataFrame(rows).to_parquet(index=False)
        case ".jsonl":
            content = "".join(f"{json.dumps(row)}\n" for row in rows).encode()
        case _:
            cells = pd.DataFrame(rows).map(
                lambda cell: json.dumps(cell) if isinstance(cell, list | tuple) else cell
            )
            content = table_bytes(cells)
    replace_file(path, content)
