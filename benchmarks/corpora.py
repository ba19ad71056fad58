"""Inputs of any size."""

import re
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from benchmarks.common import shared

KEPT = Path(tempfile.gettempdir()) / "mosta-benchmarks"
PARAGRAPH_END = re.compile(r"\n(?=\S)")
HEAD, TAIL = 25, 5


def _recombine(real: pd.DataFrame, size: int, path: Path) -> None:
    """A real head and ruling, around paragraphs drawn from judgments on the same subject."""
    chance = np.random.default_rng(0)
    paragraphs = [PARAGRAPH_END.split(text) for text in real["text"]]
    subjects = real["subjects"].explode()
    bodies = {
        subject: [each for row in rows for each in paragraphs[row][HEAD:-TAIL]]
        for subject, rows in subjects.groupby(subjects).groups.items()
    }

    def judgment(number: int) -> dict:
        row = chance.integers(len(real))
        own, known = paragraphs[row], real["subjects"][row]
        # The narrowest of its subjects that has paragraphs enough.
        pool = min((bodies[s] for s in known), key=lambda each: (len(each) < 2000, len(each)))
        drawn = chance.integers(max(len(pool), 1), size=len(own[HEAD:-TAIL]))
        text = "\n".join([*own[:HEAD], *(pool[at] for at in drawn), *own[HEAD:][-TAIL:]])
        return {"id": f"recombined-{number}", "text": text, "subjects": list(known)}

    schema = pa.schema({"id": pa.string(), "text": pa.string(), "subjects": pa.list_(pa.string())})
    with pq.ParquetWriter(partial := path.with_suffix(".partial"), schema) as writer:
        for start in range(0, size, 1000):
            rows = [judgment(number) for number in range(start, min(size, start + 1000))]
            writer.write_table(pa.Table.from_pylist(rows, schema))
    partial.rename(path)


def table_of(size: int) -> Path:
    """Real judgments up to 4,000, the smaller ones from the intact set; recombined beyond."""
    real = shared("data/cjeu/judgments-2007-2018.parquet")
    if size == 4000:
        return real
    KEPT.mkdir(exist_ok=True)
    if not (path := KEPT / f"{size}.parquet").exists():
        if size <= 400:
            intact = pd.read_parquet(shared("data/cjeu/intact-2017-2018.parquet"))
            intact.sample(size, random_state=0).to_parquet(path, index=False)
        else:
            _recombine(pd.read_parquet(real), size, path)
    return path


def mixed_table(size: int, path: Path) -> Path:
    """Recombined from intact and damaged judgments, about half each. Intact ones cite more."""
    if not path.exists():
        names = ("judgments-2007-2018", *["intact-2017-2018"] * 9)
        tables = [pd.read_parquet(shared(f"data/cjeu/{name}.parquet")) for name in names]
        real = pd.concat(tables)
        _recombine(real[real["subjects"].map(len) > 0].reset_index(drop=True), size, path)
    return path
