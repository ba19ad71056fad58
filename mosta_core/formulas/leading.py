"""The test of a line of case law: the rule that its judgments repeat and others do not."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from mosta_core.analysis.model import Analysis
from mosta_core.formulas.index import SentenceIndex, cases_up_to, is_courts
from mosta_core.formulas.kinds import worth_as_test
from mosta_core.formulas.scopes import Scope, formulas, index_of
from mosta_core.formulas.terms import terms_of
from mosta_core.runtime.cache import cached
from mosta_core.text.counts import grouping

# In words.
SHORTEST, LONGEST = 14, 95
# A line's vocabulary is measured on at most this many of its judgments.
MOST_READ = 120
CANDIDATES = 40
# The cosine with the line's vocabulary below which a formula is about something else.
LEAST_TOPICAL = 0.2
# Below this, a sentence has two or more marks of not being a rule.
LEAST_WORTH = 0.35
# A test is stated by OFTEN judgments, or by two that are this share of a small line.
OFTEN, SHARE = 3, 0.4
# A cosine above which a sentence is no nearer, so that a series of like cases does not decide.
ECHO = 0.6
# Two tests that are more alike than this say the same.
SAME = 0.4
# A formula's far variants do not count as statements of the very sentence that is quoted.
STATES = 0.5


class Test(NamedTuple):
    """A sentence, word for word, and the rows of those judgments of the line that state it.

    If only a `sample` of the line was read, others may state it too.
    """

    sentence: int
    row: int
    number: str
    start: int
    text: str
    stating: np.ndarray
    sample: bool

    @property
    def standing(self) -> str:
        count = f"At least {len(self.stating):,}" if self.sample else f"{len(self.stating):,}"
        return f"{count} of these judgments have a similar sentence"


@cached
def _recurring(analysis: Analysis, scope: Scope) -> pd.DataFrame:
    """The row and formula of each sentence that has one, and its `spread` over judgments."""
    sentences, formula = index_of(analysis, scope).sentences, formulas(analysis, scope)
    lines = sentences[["row"]].assign(formula=formula)[formula >= 0]
    days = pd.factorize(analysis.corpus.table["date"])[0]
    days = np.where(days < 0, -1 - np.arange(len(days)), days)
    return lines.assign(
        spread=lines.groupby("formula")["row"].transform("nunique"),
        # Parallel judgments of one day repeat each other without making anything settled.
        day=days[lines["row"]],
        credits=lines.index.isin(cases_up_to(analysis, sentences, "stop")["sentence"]),
    )


def _subject(found: SentenceIndex, read: pd.Series, name: list[str]) -> np.ndarray:
    """A weight for each term: high if these judgments all dwell on it and others do not."""
    owners, rows = pd.factorize(read)
    counts = grouping(owners, len(rows)) @ found.counts(read.index.to_numpy())
    here = counts.sum(0).A1 / counts.sum()
    surprise = np.log(np.maximum(here / (found.uses / len(found.words)), 1))
    weights = np.sqrt(here) * surprise * (counts.getnnz(0) / len(rows)) ** 1.5
    named = found.index.get_indexer(pd.Index(name, object))
    weights[named[named >= 0]] *= 2
    return weights / max(np.linalg.norm(weights), 1e-9)


def _echo(found: SentenceIndex, read: pd.Series, candidates: np.ndarray) -> np.ndarray:
    """How nearly the average judgment says each candidate, be it only by applying it."""
    alike = (found.vectors(read.index.to_numpy()) @ found.vectors(candidates).T).toarray()
    starts = np.flatnonzero(np.diff(read, prepend=-1))
    return np.maximum.reduceat(alike, starts).clip(max=ECHO).mean(0)


def _quotable(analysis: Analysis, scope: Scope, rows: np.ndarray) -> pd.DataFrame:
    own = _recurring(analysis, scope)
    own = own[own["row"].isin(rows)]
    by_formula = own.groupby("formula")
    own = own.assign(
        stating=by_formula["row"].transform("nunique"),
        days=by_formula["day"].transform("nunique"),
        settled=by_formula["credits"].transform("mean"),
    )
    fit = own["stating"] > 1
    # What parallel judgments alone say, and credit to no case, may be the facts that they share.
    fit &= (own["days"] > 1) | (own["settled"] > 0)
    sentences = index_of(analysis, scope).sentences.drop(columns="row")
    own = own[fit].join(sentences.iloc[own.index[fit]])
    own["length"] = np.asarray(pc.count_substring(pa.array(own["text"]), " "), int) + 1
    fit = ~own["particular"] & own["length"].between(SHORTEST, LONGEST)
    return own[fit & is_courts(analysis, own)]


@cached
def _scored(analysis: Analysis, scope: Scope, members: bytes, name: str) -> pd.DataFrame:
    """The best statement of each formula of some judgments, the likeliest test first."""
    rows = np.frombuffer(members, int)
    found, own = index_of(analysis, scope), _quotable(analysis, scope, rows)
    if own.empty:
        return own
    if scope.sample:
        rows = np.intersect1d(rows, found.sentences["row"].unique())
    read = found.sentences["row"].iloc[found.of_rows(rows[:: 1 + len(rows) // MOST_READ])]
    if read.empty:
        read = own["row"]
    subject = _subject(found, read, terms_of(name, analysis.language))
    vectors, centres = found.vectors(own.index.to_numpy()), found.vectors(own["formula"].to_numpy())
    topical = vectors @ subject
    score = (own["days"] * own["stating"]) ** 0.45 * (own["stating"] / own["spread"]) ** 0.5
    worth = worth_as_test(own["text"])
    score *= topical * (0.5 + own["settled"]) * worth
    score *= np.minimum(own["length"] / 30, 1) ** 0.5 * vectors.multiply(centres).sum(1).A1 ** 0.5
    best = own.assign(score=score)[(topical >= LEAST_TOPICAL) & (worth >= LEAST_WORTH)]
    best = (
        best.sort_values("score", ascending=False, kind="stable")
        .drop_duplicates("formula")
        .head(CANDIDATES)
    )
    best["score"] *= _echo(found, read, best.index.to_numpy()) ** 2
    return best.sort_values("score", ascending=False, kind="stable")


def _leading(
    analysis: Analysis, scope: Scope, rows: np.ndarray, name: str, taken: Sequence[Test]
) -> Test | None:
    found, recurring = index_of(analysis, scope), _recurring(analysis, scope)
    others = np.array([each.sentence for each in taken], int)
    best = _scored(analysis, scope, rows.astype(int).tobytes(), name)
    best = best[["formula", "row", "number", "start", "text"]]
    for sentence, formula, row, number, start, text in best.itertuples():
        variants = recurring["row"][recurring["formula"] == formula]
        stating = np.unique(variants[found.cosines(sentence, variants.index.to_numpy()) >= STATES])
        often = np.isin(stating, rows).sum() >= np.clip(SHARE * len(rows), 2, OFTEN)
        if often and not (found.cosines(sentence, others) > SAME).any():
            return Test(sentence, row, number, start, text, stating, scope.sample)
    return None


def leading_tests(
    analysis: Analysis,
    scope: Scope,
    rows: np.ndarray,
    name: str,
    most: int = 1,
    taken: Sequence[Test] = (),
) -> list[Test]:
    """The tests of some judgments, none of which says what a `taken` one does.

    Several of them must state a test, so there may be none. Each further one is that of the
    judgments that state none before it.
    """
    tests: list[Test] = []
    rest = rows
    while len(tests) < most and (test := _leading(analysis, scope, rest, name, [*taken, *tests])):
        tests.append(test._replace(stating=np.intersect1d(test.stating, rows)))
        rest = np.setdiff1d(rest, test.stating)
    return tests
