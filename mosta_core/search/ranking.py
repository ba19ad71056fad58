"""Rank judgments or passages by BM25."""

import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.discourse.speakers import THE_COURT, Speaker
from mosta_core.errors import MostaError
from mosta_core.runtime.cache import cached
from mosta_core.search.index import phrase_index
from mosta_core.search.query import parse
from mosta_core.search.terms import Case, Phrase, Term, Word
from mosta_core.text.tokens import tokens
from mosta_core.text.weighting import idf

K1, B = 1.5, 0.75


@dataclass(frozen=True, eq=False)
class Hits:
    """Judgments or passages, the best first; only passages have `starts`.

    `counts` is (hits, terms). A `named` hit is the very case or party that was asked for.
    If nothing holds every term, the hits are `partial`.
    """

    terms: Sequence[Term]
    rows: np.ndarray
    scores: np.ndarray
    counts: np.ndarray
    named: np.ndarray
    partial: bool
    starts: np.ndarray | None = None

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def caveat(self) -> str:
        if self.partial:
            return "None holds all that you asked for. These hold some of it."
        return "" if len(self) else "Nothing was found. Try fewer words, or remove a filter."

    def reason(self, hit: int) -> str:
        pairs = zip(self.terms, self.counts[hit], strict=True)
        found = [f"{term.label} ×{count:.0f}" for term, count in pairs if count]
        return "; ".join(["its name or number"] * int(self.named[hit]) + found)


def bm25(counts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Scores for (documents, terms) counts, in Lucene's form. Libraries index only words."""
    scores, mean = np.zeros(len(counts)), max(lengths.mean(), 1)
    for column in counts.T:
        held = np.flatnonzero(column)
        damping = K1 * (1 - B + B * lengths[held] / mean)
        scores[held] += idf(len(held), len(counts)) * column[held] / (column[held] + damping)
    return scores


def _folded(text: str) -> str:
    """Words without their accents, each between spaces."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return f" {' '.join(tokens(text if text.isascii() else ''.join(letters)))} "


@cached
def _folded_names(analysis: Analysis) -> pd.Series:
    return (analysis.corpus.table["title"] + " " + analysis.names).map(_folded).astype("str")


@cached
def _lengths(analysis: Analysis) -> np.ndarray:
    return np.asarray(analysis.features.words.matrix.sum(1)).ravel()


def _named(analysis: Analysis, terms: Sequence[Term]) -> tuple[np.ndarray, np.ndarray]:
    """Masks of the judgments that the query gives by number, and by a party's name."""
    numbered = np.zeros(len(analysis.corpus), bool)
    for term in terms:
        if isinstance(term, Case):
            numbered[term.own_rows(analysis)] = True
    if not all(isinstance(term, Word | Phrase) for term in terms):
        return numbered, numbered
    names = _folded_names(analysis)
    held = [names.str.contains(_folded(term.label), regex=False) for term in terms]
    return numbered, np.all(held, axis=0)


def _best(counts: np.ndarray, scores: np.ndarray, whole: np.ndarray) -> tuple[np.ndarray, bool]:
    """Those with a score that hold all terms or, if there are none, any; the best first."""
    some = scores > 0
    full = some & (whole | counts.all(axis=1))
    chosen = np.flatnonzero(full if full.any() else some)
    return chosen[np.argsort(-scores[chosen], kind="stable")], bool(some.any() and not full.any())


def find_judgments(analysis: Analysis, terms: Sequence[Term], passing: np.ndarray) -> Hits:
    """Search the whole texts of the rows in the mask `passing`."""
    lengths = _lengths(analysis)
    counts = np.array([term.in_judgments(analysis) for term in terms], np.float32).T
    numbered, named = _named(analysis, terms)
    # A name counts as a field of its own; a case comes before all that cite it.
    scores = bm25(counts, lengths) + 2 * bm25(named[:, None], np.ones(len(named)))
    scores += numbered * scores.max()
    rows, partial = _best(counts, scores * passing, named)
    return Hits(terms, rows, scores[rows], counts[rows], named[rows], partial)


def look_up(analysis: Analysis, name: str) -> int:
    """The row of the judgment with this id, case number, ECLI or party."""
    if (row := analysis.corpus.row(name)) is not None:
        return row
    hits = find_judgments(analysis, parse(analysis, name), np.ones(len(analysis.corpus), bool))
    if not hits.named.any():
        raise MostaError(f"There is no judgment “{name}” in this collection.")
    return int(hits.rows[hits.named][0])


def usual_speakers(analysis: Analysis) -> Collection[Speaker]:
    """The Court; but speakers are told apart only in English."""
    return THE_COURT if analysis.features.language == "en" else THE_COURT | {Speaker.UNKNOWN}


def find_passages(
    analysis: Analysis, terms: Sequence[Term], passing: np.ndarray, speakers: Collection[Speaker]
) -> Hits:
    """Search paragraph by paragraph, in what the `speakers` say."""
    table = phrase_index(analysis).passages
    rows, starts, lengths = (table[name].to_numpy() for name in ("row", "start", "length"))
    counts = np.array([term.in_passages(analysis) for term in terms], np.float32).T
    heard = passing[rows] & table["speaker"].isin([each.value for each in speakers]).to_numpy()
    scores, unnamed = bm25(counts, lengths), np.zeros(len(rows), bool)
    best, partial = _best(counts, scores * heard, unnamed)
    return Hits(terms, rows[best], scores[best], counts[best], unnamed[best], partial, starts[best])
