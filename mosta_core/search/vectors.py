"""The encoder's vectors for an analysis, kept by the digest of each text.

They lie beside the results and not among them, so they outlast an addition, a removal and a refit.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.identity import digest
from mosta_core.errors import MostaError
from mosta_core.runtime import progress
from mosta_core.runtime.cache import cached
from mosta_core.runtime.parallel import stream
from mosta_core.search.encoder import Encoder
from mosta_core.search.summaries import Part, summaries, telling_words
from mosta_core.storage.files import explaining_damage, replace_file
from mosta_core.storage.manifest import VECTORS

# Give it a new number when the texts that are encoded change.
RECIPE = 1
MOST_WORDS = 30_000
FEWEST_USES = 3
# Work is saved after this many judgments or words, and progress shown after this many texts.
JUDGMENTS_SAVED, WORDS_SAVED, SHOWN = 2000, 10_000, 200


class _Store(NamedTuple):
    """One entry for each text. A judgment has several, under one key."""

    keys: np.ndarray
    parts: np.ndarray
    vectors: np.ndarray

    def among(self, keys: np.ndarray) -> "_Store":
        kept = np.isin(self.keys, keys)
        return _Store(*(each[kept] for each in self))


def _read(file: Path | None, encoder: Encoder) -> _Store:
    """A missing or damaged file is as good as an empty one."""
    if file:
        with suppress(MostaError), explaining_damage(file), np.load(file) as arrays:
            store = _Store(**arrays)
            if store.vectors.shape == (len(store.keys), encoder.dimensions):
                return store
    vectors = np.empty((0, encoder.dimensions), np.float16)
    return _Store(np.empty(0, np.uint64), np.empty(0, np.int8), vectors)


def _save(store: _Store, file: Path | None) -> None:
    # On a full or read-only disk they are merely computed again next time.
    if file:
        with suppress(OSError):
            np.savez(
                content := BytesIO(), keys=store.keys, parts=store.parts, vectors=store.vectors
            )
            file.parent.mkdir(exist_ok=True)
            replace_file(file, content.getvalue())


def _up_to_date(
    analysis: Analysis,
    encoder: Encoder,
    name: str,
    keys: np.ndarray,
    texts_of: Callable[[np.ndarray], list[list[tuple[Part, str]]]],
    step: int,
) -> _Store:
    """The store of exactly these keys. `texts_of` takes the indices of those that it lacks."""
    stem = f"{name}-{RECIPE}-{encoder.digest}"
    file = analysis.folder / VECTORS / f"{stem}.npz" if analysis.folder else None
    saved = _read(file, encoder)
    store = saved.among(keys)
    if len(store.keys) < len(saved.keys):
        _save(store, file)
    missing = np.flatnonzero(~np.isin(keys, store.keys) & ~pd.Index(keys).duplicated())
    stage = f"Reading {name} for their meaning, once only"
    for start in range(0, len(missing), step):
        progress.report(stage, start / len(missing))
        with progress.listening(lambda *_: None):
            texts = texts_of(chosen := missing[start : start + step])
        flat, vectors = [each for own in texts for each in own], []
        for at in range(0, len(flat), SHOWN):
            progress.report(stage, (start + len(chosen) * at / len(flat)) / len(missing))
            vectors.append(encoder.encode([text for _, text in flat[at : at + SHOWN]]))
        fresh = _Store(
            np.repeat(keys[chosen], list(map(len, texts))),
            np.array([part for part, _ in flat], np.int8),
            np.concatenate(vectors).astype(np.float16),
        )
        store = _Store(*map(np.concatenate, zip(store, fresh, strict=True)))
        _save(store, file)
    return store


@dataclass(frozen=True, eq=False)
class Meanings:
    """`summaries[i]` is a text of the judgment `rows[i]`, of the kind `parts[i]`.

    Of judgments with one text, only the first has any. `words[i]` is the word `columns[i]`.
    """

    rows: np.ndarray
    parts: np.ndarray
    summaries: np.ndarray
    columns: np.ndarray
    words: np.ndarray


def _of_judgments(analysis: Analysis, encoder: Encoder) -> tuple[np.ndarray, _Store]:
    keys, judgments = analysis.features.digests, analysis.corpus.judgments

    def texts_of(rows: np.ndarray) -> list[list[tuple[Part, str]]]:
        batches = stream(
            summaries, lambda part: [judgments[row] for row in rows[part]], len(rows), "Reading"
        )
        own = (each for batch in batches for each in batch)
        pairs = zip(own, telling_words(analysis, rows), strict=True)
        return [[*texts, (Part.WORDS, words)] for texts, words in pairs]

    store = _up_to_date(analysis, encoder, "judgments", keys, texts_of, JUDGMENTS_SAVED)
    distinct, firsts = np.unique(keys, return_index=True)
    return firsts[np.searchsorted(distinct, store.keys)], store


def _of_words(analysis: Analysis, encoder: Encoder) -> tuple[np.ndarray, _Store]:
    words = analysis.features.words
    uses = np.asarray(words.matrix.sum(0)).ravel()
    usual = np.flatnonzero((words.frequencies > 1) | (uses >= FEWEST_USES))
    columns = usual[np.argsort(-words.frequencies[usual], kind="stable")[:MOST_WORDS]]
    terms = [words.terms[column] for column in columns]
    keys = np.frombuffer(b"".join(map(digest, terms)), np.uint64)

    def texts_of(chosen: np.ndarray) -> list[list[tuple[Part, str]]]:
        return [[(Part.WORDS, terms[at])] for at in chosen]

    store = _up_to_date(analysis, encoder, "words", keys, texts_of, WORDS_SAVED)
    return columns[pd.Index(keys).get_indexer(pd.Index(store.keys))], store


@cached
def meanings(analysis: Analysis, encoder: Encoder) -> Meanings:
    """Only what is new to the analysis's folder is encoded."""
    rows, texts = _of_judgments(analysis, encoder)
    columns, words = _of_words(analysis, encoder)
    summary_vectors, word_vectors = (each.vectors.astype(np.float32) for each in (texts, words))
    return Meanings(rows, texts.parts, summary_vectors, columns, word_vectors)


def has_vectors(analysis: Analysis) -> bool:
    """Whether a question has ever been put to the analysis in this folder."""
    return analysis.folder is not None and (analysis.folder / VECTORS).is_dir()
