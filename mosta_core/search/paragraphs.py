"""Every passage of the collection, with its speaker and its place in the word index."""

import numpy as np
import pandas as pd

from mosta_core.analysis.blocks import block_table, map_with_speakers
from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.citations.batches import Batch
from mosta_core.corpus.blocks import positions
from mosta_core.discourse.passages import passages
from mosta_core.discourse.table import TYPES
from mosta_core.runtime.cache import cached
from mosta_core.search.index import word_index
from mosta_core.search.words import words_of


def _read_batch(batch: Batch) -> pd.DataFrame:
    """Each text's positions count from its own start."""
    rows, speakers, columns = [], [], []
    for row, judgment in enumerate(batch.judgments, batch.first):
        among, words = passages(judgment), words_of(judgment.text)
        spans = np.array([(each.block.start, each.block.end) for each in among], int).reshape(-1, 2)
        first, stop = np.searchsorted(words.starts, spans.T)
        # Past the last word, the place is the one after it.
        place = np.append(words.positions, words.positions[-1] + 1 if len(words.positions) else 0)
        columns.append(np.column_stack([spans[:, 0], place[first], place[stop], stop - first]))
        speakers += [each.speaker.value for each in among]
        rows += [row] * len(among)
    names = ["start", "first", "stop", "length"]
    table = pd.DataFrame(np.concatenate(columns).astype(np.int32), columns=names)
    return table.assign(
        speaker=pd.Categorical(speakers, dtype=TYPES["speaker"]), row=np.array(rows, np.int32)
    )


def _passages_from(analysis: Analysis, first: int) -> pd.DataFrame:
    ends = word_index(analysis).lexicon.ends
    parts = map_with_speakers(_read_batch, analysis, "Finding who speaks, once only", first=first)
    table = pd.concat(parts, ignore_index=True)
    before = np.r_[0, ends[:-1]][table["row"]]
    for name in ("first", "stop"):
        table[name] = (table[name] + before).astype(np.uint32)
    return table


def _with_added(analysis: Analysis, before: pd.DataFrame, first: int) -> pd.DataFrame:
    return pd.concat([before, _passages_from(analysis, first)], ignore_index=True)


@derived("search-passages", built_from=[word_index, block_table], extend=_with_added)
def passage_table(analysis: Analysis) -> pd.DataFrame:
    """Columns row, start (in the text), first and stop (in the index), length and speaker."""
    return _passages_from(analysis, 0)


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
