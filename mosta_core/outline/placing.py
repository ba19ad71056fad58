"""Which headings each judgment falls under: one home, and others only on its own evidence."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.outline.evidence import Evidence
from mosta_core.settings import Outline

# What a judgment dwells on counts this much beside its keywords, and a theme beside an area.
DWELLING = 0.7
THEME = 0.4
# Label spreading (Zhou and others, 2004): the neighbours' share in a judgment's scores.
SPREAD = 0.5
ROUNDS = 3
# Below this score a judgment is not classified.
LEAST = 0.05
# Weaker evidence makes a further area if this share of a judgment's neighbours lies there.
SUPPORT = 0.07
# A judgment goes down to a narrower heading that has this share of its score.
NARROWER = 0.35
# Without any evidence of its own, it does so only if this share of its neighbours lies there.
AGREEMENT = 0.3


@dataclass(frozen=True, eq=False)
class Tree:
    """An outline as arrays. `above` is (headings, headings): each with all that hold it."""

    parents: np.ndarray
    above: np.ndarray
    themes: np.ndarray
    procedures: np.ndarray
    sectors: np.ndarray


@lru_cache(4)
def tree_of(outline: Outline) -> Tree:
    positions = {heading.name: at for at, heading in enumerate(outline)}
    parents = np.array([positions.get(heading.parent, -1) for heading in outline])
    above = np.eye(len(outline), dtype=np.float32)
    for at in np.flatnonzero(parents >= 0):
        above[at] += above[parents[at]]
    return Tree(
        parents,
        above,
        themes=np.array([heading.theme or heading.procedure for heading in outline]),
        procedures=np.array([heading.procedure for heading in outline]),
        sectors=np.array([heading.sector for heading in outline]),
    )


@dataclass(frozen=True, eq=False)
class Placing:
    """(judgments, headings) masks, each with the headings above. `members` include the `homes`."""

    homes: np.ndarray
    members: np.ndarray

    @property
    def narrowest(self) -> np.ndarray:
        """Each judgment's narrowest home, or -1. A heading comes after its parent."""
        last = self.homes.shape[1] - 1 - self.homes[:, ::-1].argmax(1)
        return np.where(self.homes.any(1), last, -1)


def anchors(tree: Tree, found: Evidence) -> np.ndarray:
    """(judgments, headings) scores from a judgment's own evidence, which sum to at most one."""
    scores = (found.keywords + DWELLING * found.dwelling) * np.where(tree.themes, THEME, 1)
    return (scores / np.maximum(scores @ ~tree.sectors, 1)[:, None]).astype(np.float32)


def spread(own: np.ndarray, neighbours: csr_matrix) -> np.ndarray:
    """The scores around each judgment. `neighbours` gives it the mean of its neighbours' rows."""
    around = own
    for _ in range(ROUNDS):
        around = neighbours @ ((1 - SPREAD) * own + SPREAD * around)
    return around


def _upwards(tree: Tree, scores: np.ndarray) -> np.ndarray:
    """Each heading's score with those of the headings in it, unless they are sectors."""
    return np.where(tree.sectors, scores, (scores * ~tree.sectors) @ tree.above)


def place(tree: Tree, found: Evidence, around: np.ndarray) -> Placing:
    """From the top of the outline down, each judgment takes the heading with the highest score.

    Its neighbours never outvote a heading for which it has quotable evidence of its own.
    """
    own = anchors(tree, found)
    scores = (1 - SPREAD) * own + SPREAD * around
    has_own, lent = _upwards(tree, own) > 0, _upwards(tree, around)
    quotable = found.quotable | (tree.sectors & (found.keywords > 0))
    totals, shown = _upwards(tree, scores), _upwards(tree, quotable & ~tree.themes) > 0
    homes = np.zeros(scores.shape, bool)
    for parent in np.unique(tree.parents):
        children = np.flatnonzero(tree.parents == parent)
        rows = np.flatnonzero(homes[:, parent]) if parent >= 0 else np.arange(len(homes))
        cells = np.ix_(rows, children)
        best = children[(totals[cells] + shown[cells]).argmax(1)]
        score, rest = totals[rows, best], scores[rows, parent] if parent >= 0 else 0
        # A sector is one word among the keywords of its area, which come first.
        needed = NARROWER * np.where(tree.sectors[best], 0.5, 1) * (score + rest)
        joins = shown[rows, best] | (score >= np.maximum(LEAST, needed))
        if parent >= 0:
            joins &= has_own[rows, best] | (lent[rows, best] >= AGREEMENT)
        homes[rows[joins], best[joins]] = True
    supported = found.suggestive & (lent >= SUPPORT)
    further = (quotable | supported) & ~tree.procedures & (~tree.sectors | homes[:, tree.parents])
    return Placing(homes, homes | (further @ tree.above > 0))
