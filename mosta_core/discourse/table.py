"""The blocks of many judgments and their speakers as one table, so that they are found once."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from mosta_core.corpus.blocks import KINDS, Block
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.speakers import Speaker, WithSpeakers, speakers

SPEAKERS = list(Speaker)
TYPES: dict[str, Any] = {
    "row": "int32",
    "kind": pd.CategoricalDtype(KINDS),
    "start": "int32",
    "end": "int32",
    "number": "str",
    "speaker": pd.CategoricalDtype([each.value for each in SPEAKERS]),
}


def tabulate(judgments: Sequence[Judgment], first: int = 0) -> pd.DataFrame:
    """A line for each block of the judgments, whose rows count from `first`."""
    lines = [
        (row, *block, str(speaker))
        for row, judgment in enumerate(judgments, first)
        for block, speaker in zip(judgment.blocks, speakers(judgment), strict=True)
    ]
    return pd.DataFrame(lines, columns=list(TYPES)).astype(TYPES)


class Tabulated(Sequence[Judgment]):
    """Judgments from row `first` on, which take their blocks and speakers from a table.

    A slice keeps its lines as a table, which travels to a worker much faster than blocks do.
    """

    def __init__(self, judgments: Sequence[Judgment], table: pd.DataFrame, first: int = 0) -> None:
        self._judgments, self._table, self._first = judgments, table, first
        rows = np.arange(first, first + len(judgments) + 1, dtype=np.int32)
        self._bounds = table["row"].to_numpy().searchsorted(rows)

    def __len__(self) -> int:
        return len(self._judgments)

    def __getitem__(self, index: Any) -> Any:
        rows = range(len(self))[index]
        if isinstance(rows, int):
            return next(iter(self[rows : rows + 1]))
        lines = self._table.iloc[self._bounds[rows.start] : self._bounds[rows.stop]]
        return Tabulated(self._judgments[index], lines, self._first + rows.start)

    def __iter__(self) -> Iterator[Judgment]:
        blocks = list(map(Block, *(self._table[name].tolist() for name in Block._fields)))
        voices = [SPEAKERS[code] for code in self._table["speaker"].cat.codes.tolist()]
        for judgment, (start, end) in zip(self._judgments, pairwise(self._bounds), strict=True):
            yield WithSpeakers.of(judgment, blocks[start:end], voices[start:end])
