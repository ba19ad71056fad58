"""Why a provision is cited: its distinct contexts, its company, and the clusters that use it."""

from contextlib import suppress
from dataclasses import dataclass
from math import isqrt

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.paths import prefixes
from mosta_core.citations.substance import is_substantive
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.corpus.blocks import positions
from mosta_core.errors import MostaError
from mosta_core.linking.contexts import References, references_beside, words_around
from mosta_core.linking.spellings import articles
from mosta_core.profiles.overlaps import clusters_of
from mosta_core.runtime.cache import cached
from mosta_core.text.counts import Counts, sums
from mosta_core.topics.models import Flsa, fit_topics
from mosta_core.topics.terms import are_informative

MOST_SENSES = 7
NAMING_WORDS = 4
# Contexts nearer than this Hellinger distance are one.
ALIKE = 0.35
# Characters between two references that are cited together.
TOGETHER = 300
MOST_LISTED = 6


@dataclass(frozen=True, eq=False)
class Sense:
    """Each of `uses` holds one judgment's lines of `references_beside` the provision.

    The most typical come first at both levels. `words` is empty for the judgments that could not
    be told apart.
    """

    words: list[str]
    uses: list[np.ndarray]


@cached
def _telling_words(analysis: Analysis) -> list[str]:
    words = analysis.features.words
    return words.index[are_informative(words)].tolist()


@cached
def senses(analysis: Analysis, path: str) -> list[Sense]:
    """Fuzzy topics of the words with which each judgment surrounds the provision."""
    references, seed = references_beside(analysis, path), analysis.settings.seed
    if not len(lines := references.citing(path)):
        return []
    _, firsts, texts = np.unique(references.rows[lines], return_index=True, return_inverse=True)
    own = np.split(np.arange(len(lines)), firsts[1:])
    # Words that most judgments hold, such as "preclude" and "read", would group turns of phrase.
    counts = words_around(analysis, references.table.iloc[lines])
    counts = counts.keep(counts.index.isin(_telling_words(analysis)))
    found = []
    placed = np.zeros(len(own), bool)
    # With too few judgments, or too few shared words, there is nothing to tell apart.
    with suppress(MostaError):
        pooled = Counts(sums(texts, counts.matrix), counts.terms)
        number = min(MOST_SENSES, isqrt(len(own) // 2))
        topics = fit_topics(pooled, Flsa(dimensions=2 * number + 2), number, seed).merged(ALIKE)
        placed, main = topics.sizes > 0, topics.mix.argmax(1)
        fits = counts.over(topics.terms).sign() @ topics.words.T
        for topic in np.unique(main[placed]):
            members = np.flatnonzero(placed & (main == topic))
            members = members[np.argsort(-topics.mix[members, topic], kind="stable")]
            uses = [lines[own[text][np.argsort(-fits[own[text], topic])]] for text in members]
            found.append(Sense(topics.leading(topic, NAMING_WORDS), uses))
    found.sort(key=lambda sense: -len(sense.uses))
    rest = [lines[own[text]] for text in np.flatnonzero(~placed)]
    return [*found, Sense([], rest)] if rest else found


def cited_with(references: References, path: str) -> list[tuple[str, np.ndarray]]:
    """The other articles that most judgments cite close by, each with one such line in each."""
    if not len(lines := references.citing(path)):
        return []
    places = positions(references.rows, references.table["start"])
    ends = positions(references.rows[lines], references.table["end"].iloc[lines])
    low, high = np.searchsorted(places, [places[lines] - TOGETHER, ends + TOGETHER])
    # Each reference opens a range of lines at `low` and closes it at `high`.
    opened = np.bincount(low, minlength=len(places) + 1).cumsum()
    closed = np.bincount(high, minlength=len(places) + 1).cumsum()
    near = references.table.iloc[np.setdiff1d(np.flatnonzero(opened > closed), lines)]
    near = near.assign(article=articles(near["canonical"])).drop_duplicates(["row", "article"])
    groups = near[~near["article"].isin(prefixes(path))].groupby("article").groups
    found = [(str(key), own.to_numpy()) for key, own in groups.items() if is_substantive(str(key))]
    return sorted(found, key=lambda pair: -len(pair[1]))[:MOST_LISTED]


def relying(references: References, path: str, clusters: Clusters) -> list[tuple[Cluster, int]]:
    """Clusters with how many of their judgments cite the provision, by number times share."""
    return clusters_of(clusters, pd.unique(references.rows[references.citing(path)]))[:MOST_LISTED]
