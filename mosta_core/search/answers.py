"""The Court's own paragraphs that answer a question in plain words. Nothing is generated."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mosta_core.analysis.model import Analysis
from mosta_core.discourse.passages import Passage
from mosta_core.errors import MostaError
from mosta_core.runtime.cache import cached
from mosta_core.search.encoder import FOLDER_VARIABLE, Encoder
from mosta_core.search.pinpointing import best_passages
from mosta_core.search.question import Question, read_question
from mosta_core.search.ranking import bm25, judgment_lengths
from mosta_core.search.references import references
from mosta_core.search.summaries import Part
from mosta_core.search.terms import Case
from mosta_core.search.vectors import meanings

LONGEST = 2000
USUAL_LIMIT = 10
# A judgment's score is its summaries' likeness in standard deviations, plus these.
WORDS_WEIGHT, CITED_WEIGHT, PARAGRAPH_WEIGHT = 0.65, 0.5, 10
# Cosines of a question with a judgment's best text: below the first, the judgment is left out.
LEAST_FIT, FAIR_FIT = 0.25, 0.43
BY_WORDS = (
    "These were found by the question’s words alone, so a judgment that uses other words for the"
    " same thing is missed."
)
FOREIGN = (
    "The model knows English, and these judgments are in another language. Ask in their words, or"
    f" set {FOLDER_VARIABLE} to a model that knows it."
)


class Answer(NamedTuple):
    """`fit` is a cosine with the question, or NaN without an encoder."""

    row: int
    score: float
    passage: Passage
    fit: float


@dataclass(frozen=True, eq=False)
class Answers:
    """One for each judgment, the best first. `filtered` counts better ones that a filter hides."""

    items: list[Answer]
    caveat: str
    filtered: int

    def __len__(self) -> int:
        return len(self.items)

    @property
    def rows(self) -> np.ndarray:
        return np.array([each.row for each in self.items], int)


def _standardised(scores: np.ndarray) -> np.ndarray:
    return (scores - scores.mean()) / max(scores.std(), 1e-6)


def _summary_fits(analysis: Analysis, encoder: Encoder, question: Question) -> np.ndarray:
    """(judgments, parts) cosines; NaN where a judgment has no such part."""
    known = meanings(analysis, encoder)
    fits = np.full((len(analysis.corpus), len(Part)), np.nan, np.float32)
    np.fmax.at(fits, (known.rows, known.parts), known.summaries @ question.vector)
    return fits[analysis.originals]


def _by_citation(analysis: Analysis, text: str) -> np.ndarray:
    """Scores for the provisions and cases that the question names."""
    cited = references(text)[0] if re.search(r"\d", text) else []
    if not cited:
        return np.zeros(len(analysis.corpus))
    counts = np.array([term.in_judgments(analysis) for term in cited], float).T
    for column, term in enumerate(cited):
        if isinstance(term, Case):
            counts[term.own_rows(analysis), column] = 10 * max(counts.max(), 1)
    return bm25(counts, judgment_lengths(analysis))


def _caveat(question: Question, items: Sequence[Answer], is_foreign: bool) -> str:
    notes = [FOREIGN] if is_foreign else []
    if question.unmatched:
        notes.append(f"No judgment here has “{'”, “'.join(question.unmatched)}”.")
    if not items:
        notes.append("Nothing in these judgments fits the question.")
    elif question.vector is None:
        notes.append(BY_WORDS)
    elif max(each.fit for each in items) < FAIR_FIT:
        notes.append("Nothing here fits the question well. These come nearest.")
    return " ".join(notes)


def check_question(text: str) -> None:
    if len(text) > LONGEST:
        raise MostaError(f"A question can have {LONGEST:,} characters, and this has {len(text):,}.")
    if not any(map(str.isalnum, text)):
        raise MostaError("There is no word in the question.")


def answer(
    analysis: Analysis,
    text: str,
    encoder: Encoder | None,
    passing: np.ndarray | None = None,
    limit: int = USUAL_LIMIT,
) -> Answers:
    """Rank the judgments in the mask `passing`, then read the best for their answers."""
    check_question(text)
    passing = np.ones(len(analysis.corpus), bool) if passing is None else passing
    return _answer(analysis, text, encoder, passing.tobytes(), limit)


@cached
def _answer(
    analysis: Analysis, text: str, encoder: Encoder | None, passing: bytes, limit: int
) -> Answers:
    question, lengths = read_question(analysis, text, encoder), judgment_lengths(analysis)
    counts = analysis.features.words.matrix[:, question.columns]
    by_words = question.scores(counts, lengths / max(lengths.mean(), 1))
    by_citation = _by_citation(analysis, text)
    if encoder:
        fits = _summary_fits(analysis, encoder, question)
        best_fits = np.nanmax(fits, axis=1)
        scores = _standardised(np.nanmean(fits, axis=1) + best_fits)
        scores += WORDS_WEIGHT * _standardised(by_words) + CITED_WEIGHT * by_citation
        ranked = np.argsort(-scores, kind="stable")
    else:
        scores, best_fits = by_words + by_citation, np.full(len(lengths), np.nan)
        ranked = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores)]
    read = max(limit, USUAL_LIMIT)
    passes = np.frombuffer(passing, bool)[ranked]
    found = best_passages(analysis, question, ranked[passes][:read], encoder)
    items = [
        Answer(row, scores[row] + PARAGRAPH_WEIGHT * fit, passage, np.maximum(fit, best_fits[row]))
        for row, (passage, fit) in found.items()
    ]
    # No comparison with NaN is true, so without an encoder nothing is left out.
    items = [each for each in items if not each.fit < LEAST_FIT or by_citation[each.row]]
    items = sorted(items, key=lambda each: (-each.score, each.row))[:limit]
    hidden = ~passes[:limit] & ~(best_fits[ranked[:limit]] < LEAST_FIT)
    is_foreign = bool(encoder and encoder.is_default) and analysis.language != "en"
    return Answers(items, _caveat(question, items, is_foreign), int(hidden.sum()))
