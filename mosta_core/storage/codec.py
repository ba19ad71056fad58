"""Write a result as NumPy, Parquet and JSON files, and read it back by its type. No pickle."""

import json
import weakref
from collections.abc import Iterator
from dataclasses import MISSING, Field, fields, is_dataclass
from pathlib import Path
from typing import Any, BinaryIO, get_origin, get_type_hints

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from scipy.sparse import csr_matrix

SPARSE_PARTS = ("data", "indices", "indptr", "shape")
# Such lists stay in Arrow. As a Python object each, they would take ten times the room.
NUMBERS = pa.list_(pa.field("element", pa.int64()))


def _parts(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    if is_dataclass(value):
        for field in fields(value):
            yield from _parts(f"{name}.{field.name}", getattr(value, field.name))
    else:
        yield name, value


def write(result: Any, folder: Path) -> None:
    """A result is an array, CSR matrix, data frame or JSON value, or a dataclass of these."""
    folder.mkdir(parents=True)
    arrays: dict[str, Any] = {}
    values: dict[str, Any] = {}
    for name, value in _parts("result", result):
        if isinstance(value, np.ndarray):
            arrays[name] = value
        elif isinstance(value, csr_matrix):
            arrays.update({f"{name}.{part}": getattr(value, part) for part in SPARSE_PARTS})
        elif isinstance(value, pd.DataFrame):
            value.to_parquet(folder / f"{name}.parquet", index=False, write_page_checksum=True)
        else:
            values[name] = value
    np.savez(folder / "arrays.npz", allow_pickle=False, **arrays)
    (folder / "values.json").write_text(json.dumps(values), encoding="utf-8")


class Files(dict[str, BinaryIO]):
    """A result's files by name. Being open, they can be read even after a refit removes them."""

    def __init__(self, folder: Path) -> None:
        for path in filter(Path.is_file, folder.iterdir()):
            self[path.name] = file = path.open("rb")
            weakref.finalize(self, file.close)


def read(kind: Any, files: Files, name: str = "result") -> Any:
    """A `name` such as "result.digests" reads only that field."""
    for file in files.values():
        file.seek(0)
    values = json.load(files["values.json"])

    def is_later(field: Field[Any], name: str) -> bool:
        """A plain value with a default may be newer than the files."""
        return field.default_factory is not MISSING and name not in values

    def get(name: str, kind: Any) -> Any:
        if np.ndarray in (kind, get_origin(kind)):
            return arrays[name]
        if kind is csr_matrix:
            *cells, shape = (arrays[f"{name}.{part}"] for part in SPARSE_PARTS)
            matrix = csr_matrix(tuple(cells), shape=tuple(shape))
            # Folders travel between analysts, and SciPy trusts indices unless asked.
            matrix.check_format(full_check=True)
            return matrix
        if kind is pd.DataFrame:
            table = pq.read_table(files[f"{name}.parquet"], page_checksum_verification=True)
            return table.to_pandas(types_mapper={NUMBERS: pd.ArrowDtype(NUMBERS)}.get)
        if isinstance(kind, type) and is_dataclass(kind):
            hints = get_type_hints(kind)
            saved = [f.name for f in fields(kind) if not is_later(f, f"{name}.{f.name}")]
            return kind(**{each: get(f"{name}.{each}", hints[each]) for each in saved})
        return tuple(values[name]) if get_origin(kind) is tuple else values[name]

    with np.load(files["arrays.npz"], allow_pickle=False) as arrays:
        return get(name, kind)
