"""Judgments like one in the collection, or like a draft."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.corpus.judgment import Judgment
from mosta_core.corpus.limits import check_draft
from mosta_core.embedding.neighbours import lengths, top_columns, unit
from mosta_core.errors import MostaError
from mosta_core.explore import register
from mosta_core.fitting.features import Features, extract
from mosta_core.profiles.reasons import Evidence, evidence, own_features
from mosta_core.runtime.cache import cached

MOST = 10
FEWEST_WORDS = 3


@dataclass(frozen=True, eq=False)
class SimilarJudgment:
    """`score` is the cosine of the fused vectors."""

    row: int
    score: float
    shared: Evidence

    @property
    def reason(self) -> str:
        parts = {
            "Both cite": "; ".join(map(path_name, self.shared.main_provisions)),
            "Keywords": "; ".join(self.shared.main_phrases),
            "Words": ", ".join(self.shared.main_words),
        }
        return " ".join(f"{name}: {items}." for name, items in parts.items() if items)


@cached
def _lengths(analysis: Analysis, lam: float) -> np.ndarray:
    return lengths(analysis.vectors(lam))


def _matches(
    analysis: Analysis, own: Features, vector: np.ndarray, among: np.ndarray, lam: float, most: int
) -> list[SimilarJudgment]:
    """Only those with something to show for their likeness: the list is never padded."""
    if not len(rows := np.flatnonzero(among)):
        return []
    scores = (analysis.vectors(lam) @ unit(vector[None])[0] / _lengths(analysis, lam))[rows]
    best = top_columns(scores[None], most)[0]
    found = (
        SimilarJudgment(int(row), float(score), evidence(analysis, own, np.array([row])))
        for row, score in zip(rows[best], scores[best], strict=True)
        if score > 0
    )
    return [
        match
        for match in found
        if len(match.shared.provisions) or len(match.shared.words) >= FEWEST_WORDS
    ]


def like_judgment(
    analysis: Analysis, row: int, passing: np.ndarray, lam: float, most: int = MOST
) -> list[SimilarJudgment]:
    """The nearest other judgments among those in the mask `passing`."""
    others = passing & (np.arange(len(passing)) != row)
    own, vector = own_features(analysis, row), analysis.vectors(lam)[row]
    return _matches(analysis, own, vector, others, lam, most)


@cached
def _placed(analysis: Analysis, text: str, lam: float) -> tuple[Features, np.ndarray]:
    draft = [Judgment("draft", text, language=analysis.language)]
    own, _ = extract(draft, analysis.language)
    if not own.words.over(analysis.features.words.index).nnz:
        raise MostaError("The text has no word in common with the judgments.")
    return own, analysis.place(draft, lam)[0]


def like_draft(
    analysis: Analysis, text: str, passing: np.ndarray, lam: float, most: int = MOST
) -> list[SimilarJudgment]:
    """The judgments nearest to any text, by its wording and the provisions that it cites."""
    check_draft(text)
    return _matches(analysis, *_placed(analysis, text, lam), passing, lam, most)


def matches_table(analysis: Analysis, matches: list[SimilarJudgment]) -> pd.DataFrame:
    ids, names = analysis.corpus.ids, register.names(analysis)
    lines = [
        (ids[each.row], round(each.score, 4), each.reason, names[each.row]) for each in matches
    ]
    return pd.DataFrame(lines, columns=["id", "score", "reason", "name"])
