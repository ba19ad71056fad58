"""The citations of many judgments as one table."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
import pandas as pd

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
TYPES = dict.fromkeys(TEXTS, "str") | {
    "start": "int32",
    "end": "int32",
    "antecedent": "int32",
    "incidental": "bool",
}


def citation_table(judgments: Sequence[Judgment]) -> pd.DataFrame:
    """The fields of each Citation, with the `row` of its judgment and its `canonical` path."""
    found = [cite(judgment) for judgment in judgments]
    columns = list(zip(*chain.from_iterable(found), strict=True)) or [()] * len(Citation._fields)
    table = pd.DataFrame(
        {
            name: pd.Series(values, dtype=TYPES.get(name, object))
            for name, values in zip(Citation._fields, columns, strict=True)
        }
    )
    table.insert(0, "row", np.repeat(np.arange(len(found), dtype="int32"), list(map(len, found))))
    table["canonical"] = [
        canonical_path(one, judgment)
        for each, judgment in zip(found, judgments, strict=True)
        for one in each
    ]
    return table.astype({"canonical": "str"})


def with_all_columns(stored: pd.DataFrame) -> pd.DataFrame:
    """A table that an earlier version saved, with defaults in the columns that it lacks."""
    absent = {name: value for name, value in Citation._field_defaults.items() if name not in stored}
    return stored.assign(**absent).astype({name: TYPES[name] for name in absent})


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


def under(paths: pd.Series, provisions: Sequence[str]) -> pd.Series:
    """Which of `paths` are one of the provisions, or a part of one."""
    return paths.isin(provisions) | paths.str.startswith(tuple(f"{each}/" for each in provisions))
