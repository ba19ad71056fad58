"""Why a document belongs with some judgments: a cluster's, or a single similar one.

Nothing here knows a method. Terms are weighed by what every view goes by, namely how much the
document uses them, how rare they are, and how much more the others use them than judgments do at
large. The shares of wording and citations are measured on the method's own fusion.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.analysis.model import Analysis
from mosta_core.citations.paths import prefixes
from mosta_core.citations.substance import is_substantive
from mosta_core.discourse.passages import Passage, passage_at, passages
from mosta_core.embedding.neighbours import unit
from mosta_core.explore.reading import citations_in
from mosta_core.explore.trees import cited_nodes
from mosta_core.fitting.features import Documents, Features
from mosta_core.fitting.stages import Views
from mosta_core.runtime.cache import cached
from mosta_core.text.counts import Counts
from mosta_core.text.tokens import count_words
from mosta_core.text.weighting import idf

SHOWN = 4
STAND_INS = 16
# Paragraphs shorter than this, in words, get no credit for their brevity.
SHORT = 40


@dataclass(frozen=True, eq=False)
class Evidence:
    """What a document shares with some judgments: terms with their weights, the heaviest first."""

    provisions: pd.Series
    phrases: pd.Series
    words: pd.Series

    @property
    def main_provisions(self) -> list[str]:
        """An act or article is left out where something below it says the same more exactly."""
        best = self.provisions.index[: 2 * SHOWN]
        above = {node for path in best for node in prefixes(path)[:-1]}
        return [path for path in best if path not in above][:SHOWN]

    @property
    def main_phrases(self) -> list[str]:
        return self.phrases.index[:SHOWN].tolist()

    @property
    def main_words(self) -> list[str]:
        return self.words.index[: 2 * SHOWN].tolist()


def _usage(matrix: csr_matrix) -> np.ndarray:
    """The mean square root of each term's count."""
    sums = np.bincount(matrix.indices, np.sqrt(matrix.data), matrix.shape[1])
    return sums / max(matrix.shape[0], 1)


@cached
def _usual_usage(analysis: Analysis, kind: str) -> np.ndarray:
    return _usage(getattr(analysis.features, kind).matrix)


def _weigh(analysis: Analysis, kind: str, own: Features, others: np.ndarray) -> pd.Series:
    counts: Counts = getattr(analysis.features, kind)
    mine: Counts = getattr(own, kind)
    terms = pd.Index([mine.terms[at] for at in mine.matrix.indices], dtype=object)
    columns = counts.index.get_indexer(terms)
    known = columns >= 0
    columns = columns[known]
    excess = (_usage(counts.matrix[others]) - _usual_usage(analysis, kind))[columns]
    rarity = idf(counts.frequencies[columns], len(analysis.corpus))
    weights = pd.Series(np.sqrt(mine.matrix.data[known]) * rarity**2 * excess, terms[known])
    return weights[weights > 0].sort_values(ascending=False, kind="stable")


def evidence(analysis: Analysis, own: Features, others: np.ndarray) -> Evidence:
    """`own` is the features of one document, and `others` are rows."""
    nodes, phrases, words = (
        _weigh(analysis, kind, own, others) for kind in ("nodes", "phrases", "words")
    )
    return Evidence(nodes[[is_substantive(path) for path in nodes.index]], phrases, words)


def own_features(analysis: Analysis, row: int) -> Features:
    return analysis.features.take(np.array([row]))


@cached
def _passage_words(analysis: Analysis, row: int) -> Counts:
    judgment = analysis.corpus.judgments[row]
    texts = [judgment.quote(each.block) for each in passages(judgment)]
    return count_words(texts, analysis.language)


def telling_passages(analysis: Analysis, row: int, found: Evidence, lam: float) -> list[Passage]:
    """The judgment's paragraphs that hold some of the evidence, the densest in it first."""
    judgment = analysis.corpus.judgments[row]
    among = passages(judgment)
    words = _passage_words(analysis, row)
    wording = words.over(found.words.index).sqrt() @ found.words.to_numpy()
    citing, place = np.zeros(len(among)), {passage: at for at, passage in enumerate(among)}
    cited = citations_in(analysis, row)
    weight = found.provisions.to_dict()
    for at, node in cited_nodes(cited).items():
        passage = passage_at(among, cited["start"][at])
        citing[place[passage]] += sum(weight.get(each, 0) for each in prefixes(node))
    scores = lam * wording / (wording.sum() or 1) + (1 - lam) * citing / (citing.sum() or 1)
    scores /= np.sqrt(np.maximum(np.asarray(words.matrix.sum(1)).ravel(), SHORT))
    order = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores)]
    return [among[at] for at in order if among[at].block.kind in ("paragraph", "operative")]


@cached
def _swapped(analysis: Analysis, row: int, lam: float) -> np.ndarray:
    """(4, dimensions): mean fused vectors with both, the text, the citations or no view kept.

    A view that is not kept is replaced by those of judgments from all over the collection.
    """
    pipeline, rows = analysis.pipeline, np.full(STAND_INS, row)
    fitted = analysis.cache.get(pipeline.views())
    views = fitted
    if row >= analysis.fitted:
        judgments, features = [analysis.corpus.judgments[row]], own_features(analysis, row)
        views, rows = pipeline.transform(Documents(judgments, features)), rows - row
    spread = np.random.default_rng(0).integers(analysis.fitted, size=STAND_INS)
    text, citations = ((own[rows], other[spread]) for own, other in zip(views, fitted, strict=True))
    mixed = Views(np.vstack([text[0], text[0], text[1], text[1]]), np.vstack(citations * 2))
    fused = analysis.cache.get(pipeline.fusion(lam)).transform(mixed)
    return unit(fused).reshape(4, STAND_INS, -1).mean(1)


def text_share(analysis: Analysis, row: int, others: np.ndarray, lam: float) -> float:
    """How much of a judgment's nearness to the others is owed to wording: its Shapley value."""
    own = own_features(analysis, row).nodes
    if not any(map(is_substantive, (own.terms[at] for at in own.matrix.indices))):
        return 1.0
    swapped = _swapped(analysis, row, lam)
    both, text, citations, neither = swapped @ analysis.vectors(lam)[others].mean(0)
    gains = np.maximum([both - citations + text - neither, both - text + citations - neither], 0)
    return float(gains[0] / gains.sum()) if gains.sum() else lam


@dataclass(frozen=True, eq=False)
class Reasons:
    """Why a judgment is in a cluster. `others` are the cluster's other rows."""

    others: np.ndarray
    evidence: Evidence
    passages: list[Passage]
    text_share: float


def reasons(analysis: Analysis, row: int, members: np.ndarray, lam: float) -> Reasons:
    others = members[members != row] if len(members) > 1 else members
    found = evidence(analysis, own_features(analysis, row), others)
    share = text_share(analysis, row, others, lam)
    return Reasons(others, found, telling_passages(analysis, row, found, share), share)
