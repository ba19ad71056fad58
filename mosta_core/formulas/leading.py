"""The test of a line of case law: the rule that its judgments repeat and others do not."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.formulas.index import Formulas, credits, formulas, is_courts
from mosta_core.formulas.kinds import worth_as_test
from mosta_core.formulas.terms import terms_of
from mosta_core.runtime.cache import cached
from mosta_core.text.counts import grouping

# In words.
SHORTEST, LONGEST = 14, 95
# A line's vocabulary is measured on at most this many of its judgments.
MOST_READ = 300
# Two tests that are more alike than this say the same.
SAME = 0.4


class Test(NamedTuple):
    """A sentence, word for word, and the rows of those judgments of the line that state it."""

    sentence: int
    row: int
    number: str
    start: int
    text: str
    stating: np.ndarray

    @property
    def standing(self) -> str:
        return f"Stated in {len(self.stating):,} of these judgments"


@cached
def _recurring(analysis: Analysis) -> pd.DataFrame:
    """The sentences that have a formula, with the `spread` of that over judgments."""
    sentences = formulas(analysis).sentences
    lines = sentences[sentences["formula"] >= 0]
    return lines.assign(
        spread=lines.groupby("formula")["row"].transform("nunique"),
        credits=lines.index.isin(credits(analysis)["sentence"]),
    )


def _subject(found: Formulas, rows: np.ndarray, name: list[str]) -> np.ndarray:
    """A weight for each term: high if these judgments all dwell on it and others do not."""
    rows = rows[:: 1 + len(rows) // MOST_READ]
    owners = found.sentences["row"].to_numpy()
    own = np.flatnonzero(np.isin(owners, rows))
    counts = grouping(np.searchsorted(rows, owners[own]), len(rows)) @ found.counts(own)
    here = counts.sum(0).A1 / counts.sum()
    surprise = np.log(np.maximum(here / (found.uses / len(found.words)), 1))
    weights = np.sqrt(here) * surprise * (counts.getnnz(0) / len(rows)) ** 2
    named = found.index.get_indexer(pd.Index(name, object))
    weights[named[named >= 0]] *= 2
    return weights / max(np.linalg.norm(weights), 1e-9)


def _scored(analysis: Analysis, rows: np.ndarray, name: str) -> pd.DataFrame:
    """The quotable statements in some judgments, the likeliest test first."""
    found, recurring = formulas(analysis), _recurring(analysis)
    own = recurring[recurring["row"].isin(rows)]
    by_formula = own.groupby("formula")
    own = own.assign(
        stating=by_formula["row"].transform("nunique"),
        settled=by_formula["credits"].transform("mean"),
        length=own["text"].str.count(" ") + 1,
    )
    quotable = ~own["particular"] & own["length"].between(SHORTEST, LONGEST)
    own = own[quotable & is_courts(analysis, own)]
    own = own[own["stating"] > 1]
    if own.empty:
        return own
    subject = _subject(found, rows, terms_of(name, analysis.features.language))
    own = own.assign(topical=found.vectors(own.index.to_numpy()) @ subject)
    score = own["stating"] ** 0.75 * (own["stating"] / own["spread"]) ** 0.5
    score *= own["topical"] * (0.5 + own["settled"]) * worth_as_test(own["text"])
    score *= np.minimum(own["length"] / 30, 1) ** 0.5
    return own.assign(score=score).sort_values("score", ascending=False, kind="stable")


def leading_tests(
    analysis: Analysis, rows: np.ndarray, name: str, most: int = 1, taken: tuple[Test, ...] = ()
) -> list[Test]:
    """The tests of some judgments, none of which says what another or a `taken` one does.

    A test is stated by at least two of them, so there may be none.
    """
    found, recurring = formulas(analysis), _recurring(analysis)
    best = _scored(analysis, np.sort(rows), name).drop_duplicates("formula").head(20 + len(taken))
    tests: list[Test] = []
    for sentence, formula, row, number, start, text in best[
        ["formula", "row", "number", "start", "text"]
    ].itertuples():
        others = np.array([each.sentence for each in (*taken, *tests)], int)
        alike = found.vectors(others) @ found.vectors(np.array([sentence])).T
        if len(tests) < most and not (alike.data > SAME).any():
            stating = np.intersect1d(recurring["row"][recurring["formula"] == formula], rows)
            tests.append(Test(sentence, row, number, start, text, stating))
    return tests
