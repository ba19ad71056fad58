"""The phrases that tell what a set of judgments is about."""

import re
from typing import NamedTuple

import numpy as np

from mosta_core.text.counts import Counts
from mosta_core.text.phrases import TEXT_WEIGHT
from mosta_core.text.stems import stems

NAMES_AN_ACT = re.compile(r"\b(Directive|Regulation|direttiva|regolamento)\b")


class KeyPhrase(NamedTuple):
    """`weight` is its mean among its holders, and says how early they give it."""

    text: str
    holders: int
    score: float
    weight: float

    @property
    def is_keyword(self) -> bool:
        """False for a phrase that was taken from the running text."""
        return self.weight > 1.01 * TEXT_WEIGHT


def repeats(phrase: str, others: list[str]) -> bool:
    own = stems(phrase)
    return any(2 * len(own & other) > min(len(own), len(other)) for other in map(stems, others))


def readability(phrase: str, is_keyword: bool) -> float:
    """One word seldom says enough, a sentence is no name, and the act is given apart."""
    words = phrase.count(" ") + 1
    length = (0.8 if is_keyword else 0.4) if words == 1 else min(1, 9 / words) ** 2
    return length / (1 + bool(NAMES_AN_ACT.search(phrase)))


def term_scores(counts: Counts, rows: np.ndarray, power: float) -> tuple[np.ndarray, ...]:
    """The columns that the rows hold, how many hold each, and its mean and telling weight."""
    cells = counts.matrix[rows]
    columns, at, inside = np.unique(cells.indices, return_inverse=True, return_counts=True)
    weights = np.bincount(at, cells.data**power, len(columns))
    precision = inside / (counts.frequencies[columns] + 2)
    return columns, inside, weights / inside, weights * np.sqrt(precision)


def ranked_phrases(counts: Counts, rows: np.ndarray, most: int) -> list[KeyPhrase]:
    columns, inside, weights, scores = term_scores(counts, rows, 0.25)
    is_keyword = weights > 1.01 * TEXT_WEIGHT**0.25
    # A phrase that is everywhere tells nothing, and of the text's own phrases fewer do.
    spread = counts.frequencies[columns] / (counts.matrix.shape[0] + 10)
    scores /= 1 + (spread / np.where(is_keyword, 0.35, 0.1)) ** 6
    ranked = []
    for at in np.argsort(-scores, kind="stable")[: 5 * most]:
        text = counts.terms[columns[at]]
        score = scores[at] * readability(text, is_keyword[at])
        ranked.append(KeyPhrase(text, int(inside[at]), score, weights[at] ** 4))
    return sorted(ranked, key=lambda phrase: -phrase.score)[:most]


def telling(counts: Counts, rows: np.ndarray, most: int) -> list[tuple[str, int]]:
    """The terms most particular to some judgments, each with the number of them that hold it."""
    found: dict[str, int] = {}
    for phrase in ranked_phrases(counts, rows, 3 * most):
        if phrase.holders >= min(2, len(rows)) and not repeats(phrase.text, list(found)):
            found[phrase.text] = phrase.holders
    return list(found.items())[:most]
