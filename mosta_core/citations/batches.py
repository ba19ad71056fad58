"""Work on judgments together with their citations, a batch at a time."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

import pandas as pd

from mosta_core.citations.table import of_rows
from mosta_core.corpus.judgment import Judgment
from mosta_core.runtime.parallel import Backend, stream

Result = TypeVar("Result")


class Batch(NamedTuple):
    """Consecutive judgments from row `first` on, and their lines of the citation table."""

    judgments: Sequence[Judgment]
    citations: pd.DataFrame
    first: int = 0

    def each(self, columns: list[str]) -> Iterator[tuple[int, Judgment, list[list]]]:
        """Each judgment's row, the judgment, and these columns of its citations."""
        rows = range(self.first, self.first + len(self.judgments) + 1)
        bounds = self.citations["row"].searchsorted(rows)
        lines = self.citations[columns].to_numpy().tolist()
        for at, judgment in enumerate(self.judgments):
            yield rows[at], judgment, lines[bounds[at] : bounds[at + 1]]


def map_cited(
    work: Callable[[Batch], Result],
    judgments: Sequence[Judgment],
    citations: pd.DataFrame | None,
    stage: str,
    first: int = 0,
    prefer: Backend = "processes",
) -> list[Result]:
    """Work on the judgments from row `first` on. Work that reads no citations is given None."""

    def take(part: slice) -> Batch:
        start, stop = first + part.start, first + part.stop
        cited = pd.DataFrame() if citations is None else of_rows(citations, start, stop)
        return Batch(judgments[start:stop], cited, start)

    return list(stream(work, take, len(judgments) - first, stage, prefer))
