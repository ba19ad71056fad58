"""The issues of an analysis: their members, the segments associated with them, their labels."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix, diags

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.discourse.speakers import Speaker
from mosta_core.explore.cases import is_opinion
from mosta_core.issues import clicks
from mosta_core.issues.canopy import canopy, heaviest
from mosta_core.issues.clustering import Candidates, Profiles, cluster, train
from mosta_core.issues.index import SegmentIndex, segment_index
from mosta_core.issues.labels import labels
from mosta_core.profiles.profile import citers
from mosta_core.runtime import memory, progress
from mosta_core.text.counts import grouping
from mosta_core.text.products import dots

# The cosine to an issue's centre at which a segment is associated with it.
ASSOCIATED = 0.33
MOST_ASSOCIATED = 2
# A shorter segment ("there is no need to answer") only disposes of a point.
FEWEST_WORDS = 30
# The segments of this many judgments are grouped in about a second.
QUICK = 1000


@dataclass(frozen=True, eq=False)
class Catalogue:
    """`table` has id, name, phrases, provisions and judgments (their number), the largest first.

    `members` and `associated` are (issues, segments); `centres` is (issues, all signals' terms).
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
    def of_segment(self) -> csr_matrix:
        """(segments, issues), of members and associated segments alike."""
        return (self.members + self.associated).T.tocsr()


def associate(centres: csr_matrix, keys: csr_matrix, least: float) -> csr_matrix:
    """(segments, issues) cosines of the issues nearest to each segment, from `least` up."""
    near = canopy(centres, keys, 2 * MOST_ASSOCIATED)
    cosines = dots(keys, centres, *near.nonzero())
    near.data[:] = np.where(cosines >= least, cosines, 0)
    return heaviest(near, MOST_ASSOCIATED)


def _seed_order(analysis: Analysis, index: SegmentIndex) -> np.ndarray:
    """Segments by the citations that they, then their judgments, receive.

    Opinions bind nobody, and unknown speakers take part only where most are unknown.
    """
    rows = index.segments.rows
    order = np.lexsort((-citers(analysis)[rows], -index.citers.getnnz(1)))
    opinions = np.array([is_opinion(id_) for id_ in analysis.corpus.ids])
    words = index.segments.summing @ index.segments.signals.words.matrix.getnnz(1)
    court = (index.segments.openings["speaker"] == Speaker.COURT).to_numpy()
    trusted = court | (2 * court.sum() < len(court))
    takes_part = trusted & ~opinions[rows] & (words >= FEWEST_WORDS)
    return order[takes_part[order]]


@derived("issues-2", built_from=[segment_index])
def catalogue_given(analysis: Analysis, sessions: clicks.Sessions) -> Catalogue:
    index = segment_index(analysis)
    segments = index.segments
    progress.report("Grouping passages into issues", 0)
    opened = clicks.co_clicks(analysis, sessions)[segments.rows]
    profiles = Profiles.of(segments.signals.matrices, segments.summing, opened)
    memory.trim()
    found = Candidates.find(profiles)
    weights = train(segments, profiles, found, analysis.settings.seed)
    # Copies of one text count as one judgment.
    originals = analysis.originals[segments.rows]
    cited = _seed_order(analysis, index)
    members, seeds = cluster(segments, profiles, found, weights, cited, originals)
    del found
    memory.trim()

    progress.report("Naming issues")
    judgments = grouping(originals, len(analysis.corpus)).T.tocsr()
    sizes = (members @ judgments).getnnz(1)
    order = np.argsort(-sizes, kind="stable")
    members = members[order]
    centres = profiles.means(members)
    first = segments.openings.iloc[seeds[order]]
    ids = analysis.corpus.ids[first["row"]] + ":" + first["start"].astype(str).to_numpy()
    table = labels(analysis, segments, members, members @ judgments, centres.signals.words)
    memory.trim()
    outside = diags((members.getnnz(0) == 0).astype("f4"))
    associated = (outside @ associate(centres.keys, profiles.keys, ASSOCIATED)).T.tocsr()
    table = table.assign(id=ids, judgments=sizes[order])
    return Catalogue(table, members, associated, centres.keys)


def catalogue(analysis: Analysis) -> Catalogue:
    """The catalogue for today's reading lists and log. When they change, it is made again."""
    return catalogue_given(analysis, clicks.sessions(analysis))


def is_at_hand(analysis: Analysis) -> bool:
    """Whether it is made, or needs only a moment to be made again after the lists have changed."""
    if catalogue_given.ready(analysis, clicks.sessions(analysis)):
        return True
    return len(analysis.corpus) <= QUICK and segment_index.ready(analysis)
