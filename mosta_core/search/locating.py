"""Where a text stands in the collection, word for word or in substance."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.blocks import Span
from mosta_core.discourse.passages import Passage, passage_at, passages
from mosta_core.search.encoder import Encoder
from mosta_core.search.question import read_question
from mosta_core.search.summaries import gist
from mosta_core.search.terms import Phrase
from mosta_core.search.words import folded_words

# Of all paragraphs, this many are chosen by their words and then encoded.
MOST_ENCODED = 12


class Place(NamedTuple):
    row: int
    passage: Passage
    span: Span


class Nearby(NamedTuple):
    row: int
    passage: Passage
    score: float


def places_of(analysis: Analysis, text: str, limit: int = 10) -> list[Place]:
    """Where these very words stand within one paragraph, in at most `limit` judgments.

    Letter case, accents and punctuation do not count. The first call builds `word_index`.
    """
    if not (words := folded_words(text)):
        return []
    phrase, found = Phrase(text, words), []
    for row in np.flatnonzero(phrase.in_judgments(analysis))[:limit].tolist():
        among = passages(analysis.corpus.judgments[row])
        spans = phrase.spans(analysis, row)
        found += [Place(row, passage_at(among, span[0]), span) for span in spans]
    return found


def nearest_paragraphs(
    analysis: Analysis, text: str, rows: Sequence[int], encoder: Encoder | None = None
) -> list[Nearby]:
    """The paragraphs and points of these judgments that are most like a text, the nearest first.

    With an encoder, the score is a cosine. Without, it is BM25 as a share of the best.
    To find the judgments too, use `answers.answer`.
    """
    judgments, question = analysis.corpus.judgments, read_question(analysis, text, encoder)
    among = [
        (row, each)
        for row in rows
        for each in passages(judgments[row])
        if each.block.kind in ("paragraph", "operative")
    ]
    texts = [judgments[row].quote(each.block) for row, each in among]
    scores = question.rank(texts, analysis.language)
    best = np.argsort(-scores, kind="stable")[: min(MOST_ENCODED, np.count_nonzero(scores))]
    if encoder:
        scores[best] = encoder.encode([gist(texts[at]) for at in best]) @ question.vector
    nearest = sorted(best.tolist(), key=lambda at: -scores[at])
    return [Nearby(among[at][0], among[at][1], float(scores[at])) for at in nearest]
