"""Where each word stands. Built on first use, never during a fit, and read from disk as needed."""

import re
import shutil
import uuid
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis.derived import Derived
from mosta_core.analysis.model import Analysis
from mosta_core.errors import MostaError
from mosta_core.runtime import progress
from mosta_core.runtime.parallel import map_slices
from mosta_core.search.words import Words, folded, lemma_of, spellings_of, words_of
from mosta_core.storage import codec
from mosta_core.storage.files import PARTIAL, explaining_damage
from mosta_core.text.counts import grouping
from mosta_core.text.tokens import normalised

# The positions of this many judgments are in memory at once.
ROUND = 2000
POSITIONS = "positions.bin"


@dataclass(frozen=True, eq=False)
class Lexicon:
    """For each spelling, its `folded` form and lemma. `ends` has the position after each text.

    The positions are written batch by batch, so a spelling has a run of them in each batch that
    holds it. `runs[firsts[s]:firsts[s + 1]]` are the (start, stop) pairs of spelling s.
    """

    folded: list[str]
    lemmas: list[str]
    firsts: np.ndarray
    runs: np.ndarray
    ends: np.ndarray


@dataclass(frozen=True, eq=False)
class WordIndex:
    """The methods give sorted positions. Their arguments are folded."""

    lexicon: Lexicon
    positions: np.ndarray

    @cached_property
    def _folded(self) -> pd.Series:
        return pd.Series(self.lexicon.folded, dtype="str")

    @cached_property
    def _lemmas(self) -> pd.Series:
        return pd.Series(self.lexicon.lemmas, dtype="str")

    def _of(self, spellings: pd.Series) -> np.ndarray:
        firsts, runs = self.lexicon.firsts, self.lexicon.runs
        own = (runs[firsts[code] : firsts[code + 1]] for code in np.flatnonzero(spellings))
        found = [self.positions[start:stop] for each in own for start, stop in each.tolist()]
        # The runs are sorted already, which a stable sort makes use of.
        return np.sort(np.concatenate([self.positions[:0], *found]), kind="stable")

    def word(self, spelling: str, lemma: str) -> np.ndarray:
        """Any form of a word. Without its accents it may have had no lemma, so ask the texts."""
        lemmas = [lemma, *self._lemmas[self._folded == spelling]]
        return self._of(self._lemmas.isin(lemmas))

    def _spelt(self, word: str) -> np.ndarray:
        if "*" not in word:
            return self._of(self._folded == word)
        return self._of(self._folded.str.fullmatch(".*".join(map(re.escape, word.split("*")))))

    def phrase(self, words: Sequence[str]) -> np.ndarray:
        """Where these words begin, one after another. A * in one stands for any letters."""
        places = {word: self._spelt(word) for word in set(words)}
        rarest, *others = sorted(range(len(words)), key=lambda at: len(places[words[at]]))
        firsts = places[words[rarest]]
        firsts = firsts[firsts >= rarest] - rarest
        for at in others:
            own = places[words[at]]
            firsts = firsts[own.take(np.searchsorted(own, firsts + at), mode="clip") == firsts + at]
        return firsts

    def counts(self, positions: np.ndarray) -> np.ndarray:
        """How many of these sorted positions lie in each text."""
        return np.diff(np.searchsorted(positions, self.lexicon.ends), prepend=0)


class _Batch(NamedTuple):
    """Its spellings, how often each occurs, and their positions in that order."""

    spellings: list[str]
    counts: np.ndarray
    positions: np.ndarray
    ends: np.ndarray


def _batch_of(texts: list[Words]) -> _Batch:
    spellings, run = spellings_of(texts)
    extents = np.array([each.extent for each in texts])
    starts = extents.cumsum() - extents
    positions = [each.positions + start for each, start in zip(texts, starts, strict=True)]
    by_spelling = grouping(run, len(spellings))
    ordered = np.concatenate(positions).astype(np.uint32)[by_spelling.indices]
    return _Batch(spellings, np.diff(by_spelling.indptr), ordered, starts + extents)


def _read_batch(texts: Sequence[str]) -> _Batch:
    return _batch_of([words_of(text) for text in texts])


def _write(batches: Iterable[_Batch], language: str, file: BinaryIO) -> Lexicon:
    numbers: dict[str, int] = defaultdict(lambda: len(numbers))
    codes, counts, ends, before = [], [], [], 0
    for batch in batches:
        if before + batch.ends[-1] >= 2**32:
            raise MostaError("This collection has too many words to index. Split it in two.")
        file.write((batch.positions + np.uint32(before)).data)
        codes.append(np.array([numbers[each] for each in batch.spellings], np.int32))
        counts.append(batch.counts)
        ends.append(batch.ends + before)
        before = int(ends[-1][-1])
    by_spelling = grouping(np.concatenate(codes), len(numbers))
    bounds, order = np.concatenate([[0], *counts]).cumsum().astype(np.uint32), by_spelling.indices
    return Lexicon(
        [folded(each) for each in numbers],
        [lemma_of(normalised(each), language) for each in numbers],
        by_spelling.indptr,
        np.column_stack([bounds[order], bounds[order + 1]]),
        np.concatenate(ends).astype(np.uint32),
    )


def _in_memory(batches: Iterable[_Batch], language: str) -> WordIndex:
    lexicon = _write(batches, language, file := BytesIO())
    return WordIndex(lexicon, np.frombuffer(file.getbuffer(), np.uint32))


def index_of(words: Words, language: str) -> WordIndex:
    """Of one text, so that it is marked by the very rules by which it was found."""
    return _in_memory([_batch_of([words])], language)


def _batches(analysis: Analysis) -> Iterator[_Batch]:
    judgments, stage = analysis.corpus.judgments, "Indexing words, once only"
    for start in range(0, len(judgments), ROUND):
        progress.report(stage, start / len(judgments))
        rows = range(start, min(start + ROUND, len(judgments)))

        def texts(part: slice, rows: range = rows) -> list[str]:
            return [judgments[row].text for row in rows[part]]

        # The share of one round that is done would mislead.
        with progress.listening(lambda *_: None):
            batches = map_slices(_read_batch, texts, len(rows), stage)
        yield from batches


def _open(folder: Path) -> WordIndex:
    with explaining_damage(folder):
        lexicon = codec.read(Lexicon, codec.Files(folder / "lexicon"))
        size = int(lexicon.runs.max())
        return WordIndex(
            lexicon, np.asarray(np.memmap(folder / POSITIONS, np.uint32, "r", 0, size))
        )


class _Mapped(Derived[WordIndex]):
    """The positions go straight to a file, and the file is mapped and not read."""

    def _read_or_compute(self, analysis: Analysis, args: tuple[Hashable, ...]) -> WordIndex:
        if (folder := self._folder(analysis, args)) is None:
            return self.compute(analysis)
        with suppress(MostaError):
            return _open(folder)
        partial = folder.with_name(uuid.uuid4().hex + PARTIAL)
        try:
            folder.parent.mkdir(exist_ok=True)
            partial.mkdir()
            with (partial / POSITIONS).open("wb") as file:
                lexicon = _write(_batches(analysis), analysis.features.language, file)
            codec.write(lexicon, partial / "lexicon")
            shutil.rmtree(folder, ignore_errors=True)
            partial.rename(folder)
            return _open(folder)
        except OSError:
            # The disk is full or read-only.
            return self.compute(analysis)
        finally:
            shutil.rmtree(partial, ignore_errors=True)


word_index = _Mapped(
    "word-index", lambda analysis: _in_memory(_batches(analysis), analysis.features.language)
)
