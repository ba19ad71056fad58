"""A corpus on disk. Texts are read only when they are asked for."""

import json
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any, overload

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from mosta_core.corpus.blocks import Block
from mosta_core.corpus.corpus import Corpus, Note
from mosta_core.corpus.judgment import Judgment
from mosta_core.storage.files import explaining_damage

GROUP = 25
# In characters.
LARGEST_LOOSE = 50_000_000
LISTS = ("case_numbers", "cited_works")
TEXTS = pa.schema([("text", pa.large_string()), ("markup", pa.string())])


def _as_lists(table: pd.DataFrame) -> dict[str, list[Any]]:
    return {name: table[name].tolist() for name in table.columns}


def _judgment(columns: dict[str, list[Any]], at: int, body: dict[str, str]) -> Judgment:
    blocks = json.loads(body["markup"])
    markup = None if blocks is None else tuple(Block(*block) for block in blocks)
    record = {name: column[at] for name, column in columns.items()}
    return Judgment(**record, text=body["text"], markup=markup)


class _Slice(Sequence[Judgment]):
    """Judgments that stay as tables until they are used, perhaps by another process."""

    def __init__(self, table: pd.DataFrame, bodies: pa.Table) -> None:
        self._table, self._bodies = table, bodies
        self._decoded: list[Judgment] | None = None

    def decode(self) -> list[Judgment]:
        columns, bodies = _as_lists(self._table), self._bodies.to_pylist()
        return [_judgment(columns, at, body) for at, body in enumerate(bodies)]

    def __len__(self) -> int:
        return len(self._table)

    def __getitem__(self, index: Any) -> Any:
        if self._decoded is None:
            self._decoded = self.decode()
        return self._decoded[index]


class StoredJudgments(Sequence[Judgment]):
    """`texts` is a Parquet file or buffer; `folder` is what a message about damage names."""

    def __init__(self, table: pd.DataFrame, texts: Path | pa.Buffer, folder: Path) -> None:
        self._table, self._folder = table, folder
        self.buffer = None if isinstance(texts, Path) else texts
        self._file = pq.ParquetFile(texts, page_checksum_verification=True)
        self._lock = threading.Lock()
        self._group = lru_cache(maxsize=16)(self._read_groups)
        self._one = lru_cache(maxsize=500)(self._read_one)

    def _read_groups(self, *groups: int) -> pa.Table:
        with self._lock, explaining_damage(self._folder):
            return self._file.read_row_groups(groups, use_threads=False)

    def take(self, rows: np.ndarray) -> _Slice:
        groups, places = np.unique(rows // GROUP, return_inverse=True)
        bodies = self._read_groups(*groups.tolist())
        if len(rows) < len(bodies) or (np.diff(rows) != 1).any():
            bodies = bodies.take(places * GROUP + rows % GROUP)
        return _Slice(self._table.iloc[rows], bodies)

    @cached_property
    def _columns(self) -> dict[str, list[Any]]:
        return _as_lists(self._table)

    def _read_one(self, row: int) -> Judgment:
        body = self._group(row // GROUP).slice(row % GROUP, 1).to_pylist()[0]
        return _judgment(self._columns, row, body)

    def __len__(self) -> int:
        return len(self._table)

    def __iter__(self) -> Iterator[Judgment]:
        return map(self._read_one, range(len(self)))

    @overload
    def __getitem__(self, row: int) -> Judgment: ...
    @overload
    def __getitem__(self, row: slice) -> Sequence[Judgment]: ...
    def __getitem__(self, row: int | slice) -> Judgment | Sequence[Judgment]:
        if isinstance(row, slice):
            return self.take(np.arange(*row.indices(len(self))))
        return self._one(range(len(self))[row])


class Chosen(Sequence[Judgment]):
    """Some rows of other judgments. Their texts stay on disk until they are read."""

    def __init__(self, judgments: Sequence[Judgment], rows: np.ndarray) -> None:
        self._judgments, self._rows = judgments, rows

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, at: Any) -> Any:
        if not isinstance(at, slice):
            return self._judgments[int(self._rows[at])]
        if isinstance(self._judgments, StoredJudgments):
            return self._judgments.take(self._rows[at])
        return [self._judgments[row] for row in self._rows[at].tolist()]


def _write_texts(judgments: Sequence[Judgment], sink: Path | pa.NativeFile) -> None:
    options = {"use_dictionary": False, "write_statistics": False, "write_page_checksum": True}
    with pq.ParquetWriter(sink, TEXTS, compression="zstd", **options) as writer:
        for start in range(0, len(judgments), GROUP):
            group = judgments[start : start + GROUP]
            # Given a str, Arrow would leave a UTF-8 copy attached to it.
            texts = [each.text.encode() for each in group]
            markup = [json.dumps(each.markup) for each in group]
            writer.write_table(pa.table([texts, markup], schema=TEXTS))


def packed(corpus: Corpus) -> Corpus:
    """A large corpus with its texts compressed in memory, where they take a seventh of the room."""
    sizes = accumulate(len(each.text) for each in corpus.judgments)
    if all(size <= LARGEST_LOOSE for size in sizes):
        return corpus
    _write_texts(corpus.judgments, sink := pa.BufferOutputStream())
    return replace(corpus, judgments=StoredJudgments(corpus.table, sink.getvalue(), Path()))


def write_corpus(corpus: Corpus, folder: Path) -> None:
    corpus.table.to_parquet(folder / "judgments.parquet", index=False, write_page_checksum=True)
    corpus.subjects.to_parquet(folder / "subjects.parquet", index=False, write_page_checksum=True)
    (folder / "report.json").write_text(json.dumps(corpus.report), encoding="utf-8")
    if isinstance(texts := corpus.judgments, StoredJudgments) and texts.buffer is not None:
        (folder / "texts.parquet").write_bytes(texts.buffer)
    else:
        _write_texts(texts, folder / "texts.parquet")


def read_corpus(folder: Path) -> Corpus:
    table = pd.read_parquet(folder / "judgments.parquet", page_checksum_verification=True)
    for name in LISTS:
        table[name] = table[name].map(tuple)
    subjects = pd.read_parquet(folder / "subjects.parquet", page_checksum_verification=True)
    report = tuple(Note(*note) for note in json.loads((folder / "report.json").read_bytes()))
    return Corpus(
        StoredJudgments(table, folder / "texts.parquet", folder.parent), table, subjects, report
    )
