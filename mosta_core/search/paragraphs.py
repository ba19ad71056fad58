"""Every passage of the collection, with its speaker and its place in the word index."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.corpus.blocks import positions
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.passages import passages
from mosta_core.discourse.speakers import Speaker
from mosta_core.runtime.cache import cached
from mosta_core.runtime.parallel import map_batches
from mosta_core.search.index import word_index
from mosta_core.search.words import words_of

SPEAKERS = pd.CategoricalDtype([each.value for each in Speaker])


def _read_batch(judgments: Sequence[Judgment]) -> tuple[list[int], pd.DataFrame]:
    sizes, speakers, columns = [], [], []
    for judgment in judgments:
        among, words = passages(judgment), words_of(judgment.text)
        spans = np.array([(each.block.start, each.block.end) for each in among], int).reshape(-1, 2)
        first, stop = np.searchsorted(words.starts, spans.T)
        place = np.append(words.positions, words.extent - 1)
        columns.append(np.column_stack([spans[:, 0], place[first], place[stop], stop - first]))
        speakers += [each.speaker.value for each in among]
        sizes.append(len(among))
    names = ["start", "first", "stop", "length"]
    table = pd.DataFrame(np.concatenate(columns).astype(np.int32), columns=names)
    return sizes, table.assign(speaker=pd.Categorical(speakers, dtype=SPEAKERS))


@derived("search-passages", built_from=[word_index])
def passage_table(analysis: Analysis) -> pd.DataFrame:
    """Columns row, start (in the text), first and stop (in the index), length and speaker."""
    ends = word_index(analysis).lexicon.ends
    parts = map_batches(_read_batch, analysis.corpus.judgments, "Finding who speaks, once only")
    table = pd.concat([part for _, part in parts], ignore_index=True)
    sizes = [size for own, _ in parts for size in own]
    table["row"] = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
    before = np.repeat(np.r_[0, ends[:-1]], sizes)
    for name in ("first", "stop"):
        table[name] = (table[name] + before).astype(np.uint32)
    return table


@cached
def _starts(analysis: Analysis) -> np.ndarray:
    table = passage_table(analysis)
    return positions(table["row"], table["start"])


def count_stretches(analysis: Analysis, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
    """How many of these stretches of the word index lie wholly in each passage."""
    table = passage_table(analysis)
    holders = np.searchsorted(table["first"].to_numpy(), firsts, "right") - 1
    inside = (holders >= 0) & (lasts < table["stop"].to_numpy()[holders])
    return np.bincount(holders[inside], minlength=len(table))


def count_offsets(analysis: Analysis, rows: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """How many of these places in judgments' texts lie in each passage."""
    holders = np.searchsorted(_starts(analysis), positions(rows, offsets), "right") - 1
    return np.bincount(holders[holders >= 0], minlength=len(_starts(analysis)))
