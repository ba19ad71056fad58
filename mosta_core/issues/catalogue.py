"""The issues of an analysis: their members, the passages associated with them, their labels."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import blake2b

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix, diags

from mosta_core import progress
from mosta_core.analysis import Analysis
from mosta_core.counts import grouping
from mosta_core.derived import Derived
from mosta_core.explore.cases import case_graph, is_opinion
from mosta_core.explore.speakers import Speaker
from mosta_core.issues import clicks
from mosta_core.issues.canopy import canopy, dots, heaviest
from mosta_core.issues.clustering import Candidates, Profiles, cluster, train
from mosta_core.issues.index import INDEX, Index
from mosta_core.issues.labels import labels

# The cosine to an issue's centre at which a passage is associated with it.
ASSOCIATED = 0.33
MOST_ASSOCIATED = 2
# A shorter passage ("there is no need to answer") only disposes of a point.
FEWEST_WORDS = 30


@dataclass(frozen=True, eq=False)
class Catalogue:
    """`table` has id, name, phrases, provisions and judgments (their number), the largest first.

    `members` and `associated` are (issues, passages); `centres` is (issues, all signals' terms).
    """

    table: pd.DataFrame
    members: csr_matrix
    associated: csr_matrix
    centres: csr_matrix

    @cached_property
    def ids(self) -> pd.Index:
        return pd.Index(self.table["id"])

    def position(self, id_: str) -> int | None:
        return int(np.argmax(self.ids == id_)) if id_ in self.ids else None

    @cached_property
    def of_passage(self) -> csr_matrix:
        """(passages, issues), of members and associated passages alike."""
        return (self.members + self.associated).T.tocsr()


def associate(centres: csr_matrix, keys: csr_matrix, least: float) -> csr_matrix:
    """(passages, issues) cosines of the issues nearest to each passage, from `least` up."""
    near = canopy(centres, keys, 2 * MOST_ASSOCIATED)
    cosines = dots(keys, centres, *near.nonzero())
    near.data[:] = cosines * (cosines >= least)
    return heaviest(near, MOST_ASSOCIATED)


def _seed_order(analysis: Analysis, index: Index) -> np.ndarray:
    """Passages by the citations that they, then their judgments, receive.

    Opinions bind nobody, and unknown speakers take part only where most are unknown.
    """
    rows = index.passages.rows
    order = np.lexsort((-case_graph(analysis).getnnz(0)[rows], -index.citers.getnnz(1)))
    opinions = np.array([is_opinion(id_) for id_ in analysis.corpus.ids])
    words = index.passages.summing @ index.passages.signals.words.matrix.getnnz(1)
    court = (index.passages.openings["speaker"] == Speaker.COURT).to_numpy()
    trusted = court | (2 * court.sum() < len(court))
    return order[(trusted & ~opinions[rows] & (words >= FEWEST_WORDS))[order]]


def build(analysis: Analysis, sessions: clicks.Sessions) -> Catalogue:
    index = INDEX(analysis)
    passages, features = index.passages, analysis.features
    progress.report("Grouping passages into issues", 0)
    opened = clicks.co_clicks(analysis, sessions)[passages.rows]
    profiles = Profiles.of(passages.signals.matrices, passages.summing, opened)
    found = Candidates.find(profiles)
    weights = train(passages, profiles, found, analysis.settings.seed)
    # Copies of one text count as one judgment.
    originals = analysis.originals[passages.rows]
    cited = _seed_order(analysis, index)
    members, seeds = cluster(passages, profiles, found, weights, cited, originals)

    progress.report("Naming issues")
    judgments = grouping(originals, len(analysis.corpus)).T.tocsr()
    sizes = (members @ judgments).getnnz(1)
    order = np.argsort(-sizes, kind="stable")
    members = members[order]
    centres = profiles.means(members)
    first = passages.openings.iloc[seeds[order]]
    ids = analysis.corpus.ids[first["row"]] + ":" + first["start"].astype(str).to_numpy()
    table = labels(passages, members, members @ judgments, centres.signals[0], features)
    outside = diags((members.getnnz(0) == 0).astype("f4")) @ profiles.keys
    associated = associate(centres.keys, outside, ASSOCIATED).T.tocsr()
    table = table.assign(id=ids, judgments=sizes[order])
    return Catalogue(table, members, associated, centres.keys)


@lru_cache(maxsize=8)
def _given(sessions: clicks.Sessions) -> Derived[Catalogue]:
    def compute(analysis: Analysis) -> Catalogue:
        return build(analysis, sessions)

    digest = blake2b(repr(sessions).encode(), digest_size=6).hexdigest()
    return Derived(f"issues-of-{INDEX.name}-{digest}", compute)


def derived(analysis: Analysis) -> Derived[Catalogue]:
    """The catalogue for today's reading lists and log. When they change, it is made again."""
    return _given(clicks.sessions(analysis))


def catalogue(analysis: Analysis) -> Catalogue:
    return derived(analysis)(analysis)
