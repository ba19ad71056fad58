"""Where each word stands. Built on first use, never during a fit, and read from disk as needed."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.sparse import csr_matrix

from mosta_core.analysis.derived import Derived, replace_folder, saved_in
from mosta_core.analysis.model import Analysis
from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError
from mosta_core.runtime import memory
from mosta_core.runtime.mapping import map_file
from mosta_core.runtime.parallel import stream
from mosta_core.search.words import folded, lemma_of, run_of
from mosta_core.storage import codec
from mosta_core.storage.files import explaining_damage
from mosta_core.text.counts import grouping
from mosta_core.text.tokens import normalised

POSITIONS = "positions.bin"


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Each spelling, and its `folded` form. `ends` has the position after each text.

    The positions are written batch by batch, so a spelling has a run of them in each batch that
    holds it. `runs[firsts[s]:firsts[s + 1]]` are the (start, stop) pairs of spelling s.
    """

    language: str
    spellings: list[str]
    folded: list[str]
    firsts: np.ndarray
    runs: np.ndarray
    ends: np.ndarray


@dataclass(frozen=True, eq=False)
class WordIndex:
    """The methods give sorted positions. Their arguments are folded."""

    lexicon: Lexicon
    positions: np.ndarray
    folder: Path | None = field(default=None, compare=False)

    @cached_property
    def _folded(self) -> pd.Series:
        return pd.Series(self.lexicon.folded, dtype="str")

    @cached_property
    def _lemmas(self) -> pd.Series:
        """A phrase needs none, so they are found only once a word is sought."""

        def lemmas() -> list[str]:
            language = self.lexicon.language
            return [lemma_of(normalised(each), language) for each in self.lexicon.spellings]

        folder = self.folder / "lemmas" if self.folder else None
        return pd.Series(saved_in(folder, list[str], lemmas), dtype="str")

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

    spellings: pa.Array
    counts: np.ndarray
    positions: np.ndarray
    ends: np.ndarray


def _batch_of(texts: Sequence[str]) -> _Batch:
    spellings, codes, positions, ends = run_of(texts)
    # Turning one long row into columns is a counting sort.
    row = csr_matrix((positions, codes, [0, len(codes)]), (1, len(spellings)))
    by_spelling = row.tocsc()
    return _Batch(spellings, np.diff(by_spelling.indptr), by_spelling.data, ends.astype(np.int64))


def _read_batch(judgments: Sequence[Judgment]) -> _Batch:
    return _batch_of([judgment.text for judgment in judgments])


def _write(batches: Iterable[_Batch], language: str, file: BinaryIO, before: int = 0) -> Lexicon:
    """The positions start at `before`."""
    spellings, counts, ends = [], [], []
    for batch in batches:
        if before + batch.ends[-1] >= 2**32:
            raise MostaError("This collection has too many words to index. Split it in two.")
        file.write((batch.positions + np.uint32(before)).data)
        spellings.append(batch.spellings)
        counts.append(batch.counts)
        ends.append(batch.ends + before)
        before = int(ends[-1][-1])
    coded = pa.concat_arrays(spellings).dictionary_encode()
    by_spelling = grouping(coded.indices.to_numpy(), len(coded.dictionary))
    distinct = coded.dictionary.to_pylist()
    bounds, order = np.concatenate([[0], *counts]).cumsum().astype(np.uint32), by_spelling.indices
    return Lexicon(
        language,
        distinct,
        list(map(folded, distinct)),
        by_spelling.indptr,
        np.column_stack([bounds[order], bounds[order + 1]]),
        np.concatenate(ends).astype(np.uint32),
    )


def _in_memory(batches: Iterable[_Batch], language: str) -> WordIndex:
    lexicon = _write(batches, language, file := BytesIO())
    return WordIndex(lexicon, np.frombuffer(file.getbuffer(), np.uint32))


def index_of(text: str, language: str) -> WordIndex:
    """Of one text, so that it is marked by the very rules by which it was found."""
    return _in_memory([_batch_of([text])], language)


def _batches(analysis: Analysis, first: int = 0) -> Iterator[_Batch]:
    judgments = analysis.corpus.judgments

    def take(part: slice) -> Sequence[Judgment]:
        return judgments[first + part.start : first + part.stop]

    stage = "Indexing words, once only"
    return stream(_read_batch, take, len(judgments) - first, stage, prefer="threads")


def _open(folder: Path) -> WordIndex:
    with explaining_damage(folder), (folder / POSITIONS).open("rb") as file:
        lexicon = codec.read(Lexicon, codec.Files(folder / "lexicon"))
        positions = np.frombuffer(map_file(file), np.uint32, int(lexicon.runs.max()))
        return WordIndex(lexicon, positions, folder)


def _write_after(before: WordIndex, analysis: Analysis, file: BinaryIO) -> Lexicon:
    """An index of the first judgments, and then the others. A spelling may be listed for both."""
    old = before.lexicon
    file.write(before.positions.data)
    batches = _batches(analysis, len(old.ends))
    new = _write(batches, analysis.language, file, int(old.ends[-1]))
    return Lexicon(
        old.language,
        old.spellings + new.spellings,
        old.folded + new.folded,
        np.r_[old.firsts, old.firsts[-1] + new.firsts[1:]],
        np.vstack([old.runs, new.runs + np.uint32(len(before.positions))]),
        np.r_[old.ends, new.ends],
    )


def _save(folder: Path, write: Callable[[BinaryIO], Lexicon]) -> None:
    def write_both(path: Path) -> None:
        path.mkdir()
        with (path / POSITIONS).open("wb") as file:
            codec.write(write(file), path / "lexicon")

    replace_folder(folder, write_both)
    memory.trim()


class _Mapped(Derived[WordIndex]):
    """The positions go straight to a file, and the file is mapped and not read."""

    def _read_or_compute(self, analysis: Analysis, args: tuple[Hashable, ...]) -> WordIndex:
        if folder := self._folder(analysis, args):
            with suppress(MostaError):
                return _open(folder)
            _save(folder, lambda file: _write(_batches(analysis), analysis.language, file))
            with suppress(MostaError):
                return _open(folder)
        return self.compute(analysis)

    def carry_over(self, analysis: Analysis, before: WordIndex, first: int) -> None:
        if folder := self._folder(analysis, ()):
            _save(folder, lambda file: _write_after(before, analysis, file))


word_index = _Mapped(
    "word-index-2", lambda analysis: _in_memory(_batches(analysis), analysis.language)
)
