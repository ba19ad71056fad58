"""The citations of many judgments as one table."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from mosta_core.citations.citation import Citation
from mosta_core.citations.engine import canonical_path, cite
from mosta_core.corpus.judgment import Judgment

TEXTS = (
    "kind",
    "path",
    "canonical",
    "rule",
    "detail",
    "ecli",
    "name",
    "date",
    "document",
    "number",
)
TYPES: dict[str, Any] = dict.fromkeys(TEXTS, "str") | {
    "row": "int32",
    "start": "int32",
    "end": "int32",
    "antecedent": "int32",
    "incidental": "bool",
    "paragraphs": pd.ArrowDtype(pa.list_(pa.int64())),
}


def citation_table(judgments: Sequence[Judgment]) -> pd.DataFrame:
    """The fields of each Citation, with the `row` of its judgment and its `canonical` path."""
    columns: dict[str, list] = {name: [] for name in ("row", *Citation._fields, "canonical")}
    for row, judgment in enumerate(judgments):
        found = cite(judgment)
        columns["row"] += [row] * len(found)
        columns["canonical"] += [canonical_path(each, judgment) for each in found]
        for name, values in zip(Citation._fields, zip(*found, strict=True), strict=False):
            columns[name] += values
    return pd.DataFrame({name: _column(name, values) for name, values in columns.items()})


def _column(name: str, values: list) -> pd.Series:
    if name in TEXTS:
        return pd.Series(pa.array(values, pa.large_string()), dtype="str")
    return pd.Series(values, dtype=TYPES[name])


def with_all_columns(stored: pd.DataFrame) -> pd.DataFrame:
    """A table that an earlier version saved, with defaults in the columns that it lacks."""
    absent = {name: value for name, value in Citation._field_defaults.items() if name not in stored}
    whole = stored.assign(**absent)
    return whole.astype({name: TYPES[name] for name in [*absent, "paragraphs"]})


def counted(citations: pd.DataFrame, kind: str) -> pd.DataFrame:
    """The citations of one kind that trees, counts and search go by."""
    return citations[
        (citations["kind"] == kind) & citations["path"].notna() & ~citations["incidental"]
    ]


def of_rows(citations: pd.DataFrame, start: int, stop: int) -> pd.DataFrame:
    """The citations of the judgments from row `start` up to `stop`."""
    rows = citations["row"].to_numpy()
    # Sought as another type, the whole column would first be converted.
    first, last = rows.searchsorted(np.array([start, stop], rows.dtype))
    return citations.iloc[first:last]


def of_some_rows(citations: pd.DataFrame, rows: np.ndarray) -> pd.DataFrame:
    """The citations of some rows, given in ascending order, which are numbered afresh."""
    kept = citations[citations["row"].isin(rows)].reset_index(drop=True)
    return kept.assign(row=np.searchsorted(rows, kept["row"]).astype(kept["row"].dtype))


def under(paths: pd.Series, provisions: Sequence[str]) -> pd.Series:
    """Which of `paths` are one of the provisions, or a part of one."""
    return paths.isin(provisions) | paths.str.startswith(tuple(f"{each}/" for each in provisions))
