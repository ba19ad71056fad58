"""A question as MOSTA compares it: its vector, and its words with those of like meaning."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.analysis.model import Analysis
from mosta_core.search.encoder import Encoder
from mosta_core.search.query import uses_syntax
from mosta_core.search.ranking import saturation
from mosta_core.search.terms import columns_of
from mosta_core.search.vectors import meanings
from mosta_core.search.words import folded
from mosta_core.text.tokens import count_words, word_lists
from mosta_core.text.weighting import idf

OPENER = re.compile(
    r"(?:who|whom|whose|what|when|where|which|why|how|can|could|may|must|shall|should|will|would"
    r"|is|are|am|was|were|do|does|did|has|have|i|my|we|our)\s+\S+\s+\S+\s+\S",
    re.IGNORECASE,
)
# A word is stood in for by at most this many others, whose cosine with it is at least this.
STAND_INS, LEAST_ALIKE = 8, 0.45
DAMPING = 0.5
# In words that are counted.
USUAL_PARAGRAPH = 60


def could_be_a_question(query: str) -> bool:
    return len(query.split()) > 1 and not uses_syntax(query)


def is_question(query: str) -> bool:
    """Whether the search box holds plain language, as against terms to be found."""
    return could_be_a_question(query) and ("?" in query or bool(OPENER.match(query.strip())))


@dataclass(frozen=True, eq=False)
class Question:
    """`weights[w, t]` is what `terms[t]` is worth as the question's word w. 0 is no match.

    `columns` are those of the terms in the analysis. `vector` is None without an encoder.
    """

    vector: np.ndarray | None
    terms: list[str]
    columns: np.ndarray
    weights: np.ndarray
    unmatched: list[str]

    def scores(self, counts: csr_matrix, relative_lengths: np.ndarray) -> np.ndarray:
        """BM25 for (texts, terms) counts, in which a word scores by its best stand-in."""
        held = saturation(counts.toarray(), relative_lengths[:, None].astype(np.float32))
        total = np.zeros(len(held))
        for weights in self.weights:
            own = np.flatnonzero(weights)
            total += (held[:, own] * weights[own]).max(axis=1, initial=0)
        return total

    def rank(self, paragraphs: Sequence[str], language: str) -> np.ndarray:
        """Their scores from 0 to 1, which is the best of them."""
        counts = count_words(paragraphs, language)
        lengths = np.asarray(counts.matrix.sum(1)).ravel()
        scores = self.scores(counts.over(self.terms), lengths / USUAL_PARAGRAPH)
        return scores / scores.max(initial=1e-6)


def _stand_ins(analysis: Analysis, encoder: Encoder, words: list[str]) -> list[dict[int, float]]:
    """For each word, the columns of those like it, each with its likeness from 0 to 1."""
    known, found = meanings(analysis, encoder), []
    for cosines in encoder.encode(words) @ known.words.T:
        alike = np.flatnonzero(cosines > LEAST_ALIKE)
        alike = alike[np.argsort(-cosines[alike])[:STAND_INS]]
        likeness = ((cosines[alike] - LEAST_ALIKE) / (1 - LEAST_ALIKE)) ** DAMPING
        found.append(dict(zip(known.columns[alike].tolist(), likeness.tolist(), strict=True)))
    return found


def read_question(analysis: Analysis, text: str, encoder: Encoder | None) -> Question:
    counts = analysis.features.words
    words = list(dict.fromkeys(word_lists([text], analysis.language)[0]))
    matches = _stand_ins(analysis, encoder, words) if encoder else [{} for _ in words]
    rarity = idf(counts.frequencies, len(analysis.corpus))
    worth: list[dict[int, float]] = []
    for word, alike in zip(words, matches, strict=True):
        own = columns_of(analysis, folded(word)).tolist()
        # A rare stand-in says no more than the common word that was asked for.
        most = min(rarity[own], default=np.inf)
        alike |= dict.fromkeys(own, 1.0)
        worth.append({at: likeness * min(rarity[at], most) for at, likeness in alike.items()})
    columns = sorted(set().union(*worth))
    weights = [[each.get(column, 0) for column in columns] for each in worth]
    return Question(
        encoder.encode([text])[0] if encoder else None,
        [counts.terms[column] for column in columns],
        np.array(columns, int),
        np.array(weights, np.float32).reshape(len(words), len(columns)),
        [word for word, each in zip(words, worth, strict=True) if not each],
    )
