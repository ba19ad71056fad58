"""A download as one table, which reads back with its subjects and structure."""

import json
from pathlib import Path

import pandas as pd

from mosta_core.corpus.corpus import Corpus, Note
from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError
from mosta_core.export.outputs import INSIST, like_table, refuse_analysis_file
from mosta_core.export.writers import table_bytes
from mosta_core.readers.cellar.catalogue import Listing
from mosta_core.readers.entries import Entry
from mosta_core.readers.reading import gather
from mosta_core.readers.records import record, records
from mosta_core.storage.files import replace_file


def destination(out: Path) -> Path:
    """The file that `out` means, checked before the download. A folder gets a table inside it."""
    path = out / "judgments.parquet" if out.is_dir() or not out.suffix else out
    if path.suffix.lower() not in (".parquet", ".jsonl", ".csv"):
        raise MostaError(f"{out} must be a .parquet, .jsonl or .csv file, or a folder.")
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def earlier_download(path: Path, listed: Listing) -> list[Entry]:
    """What the file holds already. It must not hold anything that this download would lose."""
    refuse_analysis_file(path)
    if not path.is_file() or not (content := path.read_bytes()):
        return []
    columns = list(record(Judgment("", "")))
    if not like_table(path.name, columns)(content):
        raise MostaError(f"{path} exists, and is not as MOSTA downloads it. {INSIST}")
    found = gather([(path.name, content)]).found
    held = [each for each in found if isinstance(each, Entry)]
    languages = [listed.selection.language, *(["fr"] if listed.selection.or_french else [])]
    wanted = {(number, language) for number in listed.numbers for language in languages}
    asked_for = sum((each.judgment.id, each.judgment.language) in wanted for each in held)
    if others := len(found) - asked_for:
        raise MostaError(f"{path} holds judgments that this download lacks ({others:,}). {INSIST}")
    return held


def with_earlier(found: list[Entry | Note], earlier: list[Entry]) -> list[Entry | Note]:
    """What has arrived now, but the earlier row of a judgment that has not, or only in part."""
    noted = {each.source for each in found if isinstance(each, Note)}
    kept = {each.judgment.id: each for each in earlier if each.judgment.id in noted}
    return [
        kept.get(each.source, each) if isinstance(each, Note) else each
        for each in found
        if isinstance(each, Note) or each.judgment.id not in kept
    ]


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
