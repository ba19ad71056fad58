"""Read files into a corpus."""

from os import PathLike
from pathlib import Path

import pandas as pd

from mosta_core.corpus.corpus import Corpus, Note
from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError


def _frame(path: Path) -> pd.DataFrame:
    try:
        match path.suffix.lower():
            case ".parquet":
                return pd.read_parquet(path)
            case ".csv":
                return pd.read_csv(path, dtype=str, keep_default_na=False)
            case ".jsonl":
                return pd.read_json(path, lines=True, dtype=False)
    except (OSError, ValueError) as error:
        raise MostaError(f"{path} cannot be read: {error}") from error
    raise MostaError(f"{path} is not a Parquet, CSV or JSON Lines table.")


def read(*inputs: str | PathLike[str]) -> Corpus:
    """Read tables with the columns `id` and `text`, and optionally `title` and `subjects`."""
    judgments, subjects, report = [], {}, []
    for path in map(Path, inputs):
        frame = _frame(path)
        if missing := [name for name in ("id", "text") if name not in frame]:
            raise MostaError(f"{path} has no `{missing[0]}` column.")
        for record in frame.to_dict("records"):
            id_, text, known = str(record["id"]), record["text"], record.get("subjects", ())
            if not isinstance(text, str) or not text.strip():
                report.append(Note("skipped", f"{path.name}: {id_}", "it has no text"))
                continue
            judgments.append(Judgment(id_, text, record.get("title", ""), source=path.name))
            subjects[id_] = known.split(";") if isinstance(known, str) else known
    if not judgments:
        raise MostaError("The input holds no judgments.")
    return Corpus.of(judgments, subjects, report)
