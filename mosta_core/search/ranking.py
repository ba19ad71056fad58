"""Rank judgments or passages by BM25."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.discourse.speakers import THE_COURT, Speaker
from mosta_core.errors import MostaError
from mosta_core.explore import register
from mosta_core.runtime.cache import cached
from mosta_core.search.logic import Group, Matcher, Node, needs_index, terms_of
from mosta_core.search.paragraphs import passage_table
from mosta_core.search.query import parse
from mosta_core.search.terms import Case, Phrase, Term, Word
from mosta_core.search.words import folded
from mosta_core.text.tokens import tokens
from mosta_core.text.weighting import idf

K1, B = 1.5, 0.75
ORDERS = ("best", "newest", "oldest")


@dataclass(frozen=True, eq=False)
class Hits:
    """Judgments or passages, the best first; only passages have `starts`.

    `counts` is (hits, terms). A `named` hit is the very case or party that was asked for.
    If nothing holds all of the `query`, the hits are `partial`. `unmatched` terms are nowhere
    in the collection. `filtered` and `unheard` count the further hits that the filters hide,
    and the choice of speakers.
    """

    query: Sequence[Node]
    rows: np.ndarray
    scores: np.ndarray
    counts: np.ndarray
    named: np.ndarray
    partial: bool
    unmatched: Sequence[Term]
    filtered: int
    unheard: int = 0
    starts: np.ndarray | None = None

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def terms(self) -> list[Term]:
        return terms_of(self.query)

    @property
    def caveat(self) -> str:
        notes = []
        if self.unmatched:
            labels = ", ".join(f"“{term.label.strip('“”')}”" for term in self.unmatched)
            notes.append(f"No judgment here has {labels}.")
        if self.partial:
            notes.append("None holds all that you asked for. These hold some of it.")
        if not len(self) and not notes:
            notes.append("Nothing was found.")
        return " ".join(notes)

    def reason(self, hit: int) -> str:
        pairs = zip(self.terms, self.counts[hit], strict=True)
        found = [f"{term.label} ×{count:.0f}" for term, count in pairs if count]
        return "; ".join(["its name or number"] * int(self.named[hit]) + found)

    def take(self, hits: np.ndarray) -> "Hits":
        return replace(
            self,
            rows=self.rows[hits],
            scores=self.scores[hits],
            counts=self.counts[hits],
            named=self.named[hits],
            starts=None if self.starts is None else self.starts[hits],
        )


@cached
def _days(analysis: Analysis) -> np.ndarray:
    return np.array([day.toordinal() if day else np.nan for day in analysis.corpus.table["date"]])


def in_order(analysis: Analysis, hits: Hits, order: str) -> Hits:
    """`order` is one of ORDERS. Judgments without a date come last."""
    if order == "best":
        return hits
    days = _days(analysis)[hits.rows]
    return hits.take(np.argsort(-days if order == "newest" else days, kind="stable"))


def saturation(counts: np.ndarray, relative_lengths: np.ndarray) -> np.ndarray:
    """BM25's weight for a count, from 0 to 1, in a text of this length over the mean length."""
    return counts / (counts + K1 * (1 - B + B * relative_lengths))


def bm25(counts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Scores for (documents, terms) counts, in Lucene's form. Libraries index only words."""
    scores, mean = np.zeros(len(counts)), max(lengths.mean(), 1)
    for column in counts.T:
        held = np.flatnonzero(column)
        scores[held] += idf(len(held), len(counts)) * saturation(column[held], lengths[held] / mean)
    return scores


def _spaced(text: str) -> str:
    """Words without their accents, each between spaces."""
    return f" {' '.join(tokens(folded(text)))} "


@cached
def _spaced_names(analysis: Analysis) -> pd.Series:
    names = analysis.corpus.table["title"] + " " + analysis.names + " " + register.names(analysis)
    return names.map(_spaced).astype("str")


@cached
def judgment_lengths(analysis: Analysis) -> np.ndarray:
    return np.asarray(analysis.features.words.matrix.sum(1)).ravel()


def _named_by(analysis: Analysis, term: Term) -> np.ndarray:
    """A mask of the judgments with this number, or with these words in their name."""
    if isinstance(term, Word | Phrase):
        return _spaced_names(analysis).str.contains(_spaced(term.label), regex=False).to_numpy()
    rows = term.own_rows(analysis) if isinstance(term, Case) else []
    return np.isin(np.arange(len(analysis.corpus)), rows)


def _named(analysis: Analysis, terms: Sequence[Term]) -> tuple[np.ndarray, np.ndarray]:
    """Masks of the judgments that the query gives by number, and by a party's name."""
    numbered = np.zeros(len(analysis.corpus), bool)
    for term in terms:
        if isinstance(term, Case):
            numbered |= _named_by(analysis, term)
    if numbered.any():
        return numbered, numbered
    return numbered, np.all([_named_by(analysis, term) for term in terms], axis=0)


def _chosen(
    query: Sequence[Node], held: list[np.ndarray], whole: np.ndarray, shown: np.ndarray
) -> tuple[np.ndarray, bool]:
    """A mask of those that hold all the query or, if none of the `shown` does, some of it."""
    full = whole | np.all(held, axis=0)
    # To hold nothing but a query's "of" or "the" is no reason to be listed.
    telling = [not (isinstance(each, Word) and each.is_stop_word) for each in query]
    some = np.any([mask for mask, tells in zip(held, telling, strict=True) if tells], axis=0)
    if (full & shown).any() or not (some & shown).any():
        return full, False
    return some, True


def _scores(matcher: Matcher, query: Sequence[Node], lengths: np.ndarray) -> np.ndarray:
    """Words such as those of "third party" say little unless they stand together."""
    terms, words = terms_of(query), [each for each in query if isinstance(each, Word)]
    if len(words) > 1 and any(each.is_stop_word for each in words):
        terms.append(Phrase("", tuple(folded(each.label) for each in words)))
    return bm25(np.array([matcher.counts(term) for term in terms]).T, lengths)


def _best_first(chosen: np.ndarray, scores: np.ndarray) -> np.ndarray:
    found = np.flatnonzero(chosen)
    return found[np.argsort(-scores[found], kind="stable")]


def find_judgments(analysis: Analysis, query: Sequence[Node], passing: np.ndarray) -> Hits:
    """Search the whole texts of the rows in the mask `passing`."""
    matcher, terms = Matcher(analysis, by_passage=False), terms_of(query)
    counts = np.array([matcher.counts(term) for term in terms]).T
    numbered, named = _named(analysis, terms)
    # A name counts as a field of its own; a case comes before all that cite it.
    scores = _scores(matcher, query, judgment_lengths(analysis))
    scores += 2 * bm25(named[:, None], np.ones(len(named)))
    scores += numbered * scores.max()
    by_name = cache(lambda term: _named_by(analysis, term))
    # Nothing overrules an operator, not even a judgment's number.
    whole = numbered & (not any(isinstance(node, Group) for node in query))
    held = [matcher.holds(node, by_name) for node in query]
    chosen, partial = _chosen(query, held, whole, passing)
    rows = _best_first(chosen & passing, scores)
    unmatched = matcher.unmatched(query, by_name)
    filtered = int(((whole | np.all(held, axis=0)) & ~passing).sum())
    return Hits(query, rows, scores[rows], counts[rows], named[rows], partial, unmatched, filtered)


def look_up(analysis: Analysis, name: str) -> int:
    """The row of the judgment with this id, case number, ECLI or party."""
    if (row := analysis.corpus.row(name)) is not None:
        return row
    terms = terms_of(parse(analysis, name.replace(" AND ", " and ")))
    if not (named := _named(analysis, terms)[1]).any():
        raise MostaError(f"There is no judgment “{name}” in this collection.")
    # Of several, take the one that uses the name most; but that is not worth building an index.
    counts = [term.in_judgments(analysis) for term in terms if not needs_index(analysis, [term])]
    lengths = judgment_lengths(analysis)
    scores = bm25(np.reshape(counts, (-1, len(lengths))).T, lengths)
    return int(_best_first(named, scores)[0])


def usual_speakers(analysis: Analysis) -> Collection[Speaker]:
    """The Court; but speakers are told apart only in English."""
    return THE_COURT if analysis.language == "en" else THE_COURT | {Speaker.UNKNOWN}


def find_passages(
    analysis: Analysis, query: Sequence[Node], passing: np.ndarray, speakers: Collection[Speaker]
) -> Hits:
    """Search paragraph by paragraph, in what the `speakers` say."""
    table, matcher = passage_table(analysis), Matcher(analysis, by_passage=True)
    rows, starts, lengths = (table[name].to_numpy() for name in ("row", "start", "length"))
    counts = np.array([matcher.counts(term) for term in terms_of(query)]).T
    heard = table["speaker"].isin([each.value for each in speakers]).to_numpy()
    scores = _scores(matcher, query, lengths)
    unnamed, passes = np.zeros(len(rows), bool), passing[rows]
    held = [matcher.holds(node) for node in query]
    chosen, partial = _chosen(query, held, unnamed, heard & passes)
    best, full = _best_first(chosen & heard & passes, scores), np.all(held, axis=0)
    return Hits(
        query,
        rows[best],
        scores[best],
        counts[best],
        unnamed[best],
        partial,
        unmatched=matcher.unmatched(query),
        filtered=int((full & heard & ~passes).sum()),
        unheard=int((full & ~heard & passes).sum()),
        starts=starts[best],
    )
