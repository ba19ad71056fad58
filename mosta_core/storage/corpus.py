"""A corpus on disk. Texts are read only when they are asked for."""

import json
import threading
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, overload

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from mosta_core.corpus.blocks import Block
from mosta_core.corpus.corpus import Corpus, Note
from mosta_core.corpus.judgment import Judgment
from mosta_core.storage.files import explaining_damage

GROUP = 25
LISTS = ("case_numbers", "cited_works")
TEXTS = pa.schema([("text", pa.large_string()), ("markup", pa.string())])


class StoredJudgments(Sequence[Judgment]):
    def __init__(self, table: pd.DataFrame, path: Path) -> None:
        self._table, self._path = table, path
        self._file = pq.ParquetFile(path, page_checksum_verification=True)
        self._lock = threading.Lock()
        self._group = lru_cache(maxsize=32)(self._read_group)

    def _read_group(self, group: int) -> list[Judgment]:
        with self._lock, explaining_damage(self._path.parents[1]):
            bodies = self._file.read_row_group(group).to_pylist()
        records: Any = self._table.iloc[group * GROUP : (group + 1) * GROUP].to_dict("records")
        judgments = []
        for record, body in zip(records, bodies, strict=True):
            blocks = json.loads(body["markup"])
            markup = None if blocks is None else tuple(Block(*block) for block in blocks)
            judgments.append(Judgment(**record, text=body["text"], markup=markup))
        return judgments

    def __len__(self) -> int:
        return len(self._table)

    def __iter__(self) -> Iterator[Judgment]:
        for group in range(self._file.num_row_groups):
            yield from self._read_group(group)

    @overload
    def __getitem__(self, row: int) -> Judgment: ...
    @overload
    def __getitem__(self, row: slice) -> list[Judgment]: ...
    def __getitem__(self, row: int | slice) -> Judgment | list[Judgment]:
        if isinstance(row, slice):
            return [self[each] for each in range(len(self))[row]]
        group, offset = divmod(range(len(self))[row], GROUP)
        return self._group(group)[offset]


def write_corpus(corpus: Corpus, folder: Path) -> None:
    corpus.table.to_parquet(folder / "judgments.parquet", index=False, write_page_checksum=True)
    corpus.subjects.to_parquet(folder / "subjects.parquet", index=False, write_page_checksum=True)
    (folder / "report.json").write_text(json.dumps(corpus.report), encoding="utf-8")
    options = {"use_dictionary": False, "write_statistics": False, "write_page_checksum": True}
    with pq.ParquetWriter(folder / "texts.parquet", TEXTS, **options) as writer:
        for start in range(0, len(corpus), GROUP):
            group = corpus.judgments[start : start + GROUP]
            columns = [[each.text for each in group], [json.dumps(each.markup) for each in group]]
            writer.write_table(pa.table(columns, schema=TEXTS))


def read_corpus(folder: Path) -> Corpus:
    table = pd.read_parquet(folder / "judgments.parquet", page_checksum_verification=True)
    for name in LISTS:
        table[name] = table[name].map(tuple)
    subjects = pd.read_parquet(folder / "subjects.parquet", page_checksum_verification=True)
    report = tuple(Note(*note) for note in json.loads((folder / "report.json").read_bytes()))
    return Corpus(StoredJudgments(table, folder / "texts.parquet"), table, subjects, report)
