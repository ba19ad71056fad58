"""The table of blocks that all features share. The first to need it makes it as it reads."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

import pandas as pd

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.citations.batches import Batch, map_cited
from mosta_core.discourse.speakers import WithSpeakers, speakers
from mosta_core.discourse.table import Tabulated, tabulate

Result = TypeVar("Result")
STAGE = "Finding paragraphs and who speaks in them"


def _tabulate(batch: Batch) -> pd.DataFrame:
    return tabulate(batch.judgments, batch.first)


def _with_added(analysis: Analysis, before: pd.DataFrame, first: int) -> pd.DataFrame:
    added = map_cited(_tabulate, analysis.corpus.judgments, None, STAGE, first)
    return pd.concat([before, *added], ignore_index=True)


@derived("blocks", extend=_with_added)
def block_table(analysis: Analysis) -> pd.DataFrame:
    """The row, kind, start, end, number and speaker of every block, in the order of the texts."""
    return _with_added(analysis, tabulate([]), 0)


def _with_table(work: Callable[[Batch], Result], batch: Batch) -> tuple[pd.DataFrame, Result]:
    read = [WithSpeakers.of(each, each.blocks, speakers(each)) for each in batch.judgments]
    return tabulate(read, batch.first), work(batch._replace(judgments=read))


def map_with_speakers(
    work: Callable[[Batch], Result],
    analysis: Analysis,
    stage: str,
    citations: pd.DataFrame | None = None,
    first: int = 0,
) -> list[Result]:
    """As `map_cited`, on judgments that know their blocks and speakers."""
    if first or block_table.ready(analysis):
        judgments = Tabulated(analysis.corpus.judgments, block_table(analysis))
        return map_cited(work, judgments, citations, stage, first)
    parts = map_cited(partial(_with_table, work), analysis.corpus.judgments, citations, stage)
    block_table.keep(analysis, pd.concat([table for table, _ in parts], ignore_index=True))
    return [result for _, result in parts]
