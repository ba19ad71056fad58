"""Names for clusters: a heading's own, or the keyword of the Court that sets a line apart."""

import re
from collections.abc import Iterator
from itertools import count

import numpy as np

from mosta_core.citations.names import path_name
from mosta_core.citations.paths import act_of, parent
from mosta_core.citations.substance import TREATIES
from mosta_core.clustering.clusters import other_rows
from mosta_core.clustering.labels import (
    KeyPhrase,
    ranked_phrases,
    readability,
    repeats,
    term_scores,
)
from mosta_core.fitting.features import Features
from mosta_core.fitting.stages import Memberships
from mosta_core.text.boilerplate import names_a_source
from mosta_core.text.counts import Counts
from mosta_core.text.stems import stems

CANDIDATES = 30
# A text without keywords is named by this many of its own phrases, since one says too little.
TEXT_PHRASES = 3
# An act is named only if this share of the cluster cites it, and not nearly all judgments do.
MOST = 0.65
EVERYWHERE = 0.8
LONGEST_NAME = 80
# A name is judged on about this many of a cluster's judgments, and as many around it.
SAMPLE = 300
# A name that covers less than this says so.
FEW = 0.33
# A keyword that this share of the judgments around a line have too does not set it apart.
COMMON = 0.33
# A keyword of this mean weight is one that the Court puts first, to name an area.
LEADING = 0.55
# Keywords that give the legal basis, the Charter or the industry, and no point of law.
NO_POINT = re.compile(r"(?:approximation|harmoni[sz]ation) of laws|^charter of| sector$", re.I)


def _main_act(provisions: Counts, rows: np.ndarray) -> str:
    """The act, or treaty article, that most of the rows cite and dwell on."""
    columns, inside, _, scores = term_scores(provisions, rows, 0.5)
    common = np.flatnonzero(inside >= MOST * len(rows))
    for column in columns[common[np.argsort(-scores[common], kind="stable")]]:
        path = provisions.terms[column]
        is_everywhere = provisions.frequencies[column] >= EVERYWHERE * provisions.matrix.shape[0]
        is_whole = parent(path) == (act_of(path) if act_of(path) in TREATIES else "")
        if is_whole and not is_everywhere and path != "CHARTER":
            return path_name(path)
    return ""


def _holders(features: Features, rows: np.ndarray, phrases: list[KeyPhrase]) -> np.ndarray:
    """(phrases, a sample of the rows): whether a judgment's keywords have all of a phrase's stems.

    So "Right to deduct" also covers the judgments that say "Right of deduction".
    """
    known = features.keyword_stems
    columns = [[known.columns[stem] for stem in stems(phrase.text)] for phrase in phrases]
    wanted = np.unique([column for each in columns for column in each]).astype(int)
    held = known.matrix[rows[:: 1 + len(rows) // SAMPLE]][:, wanted].toarray() > 0
    return np.array([held[:, wanted.searchsorted(each)].all(1) for each in columns])


def _is_name(phrase: KeyPhrase, said: frozenset[str]) -> bool:
    """Not if it only repeats what the names above it have `said`."""
    own = stems(phrase.text)
    if own <= said or len(phrase.text) > LONGEST_NAME or names_a_source(phrase.text):
        return False
    if NO_POINT.search(phrase.text):
        return False
    return phrase.weight < LEADING or 3 * len(own & said) < len(own)


def _phrases(
    features: Features, rows: np.ndarray, around: np.ndarray, above: list[str]
) -> list[str]:
    """Names that cover the rows and few of those `around` them, the best first."""
    said = frozenset().union(*map(stems, above))
    options = [p for p in ranked_phrases(features.phrases, rows, CANDIDATES) if _is_name(p, said)]
    if not options:
        return []
    held = _holders(features, rows, options)
    outside = _holders(features, around, options).mean(1) if len(around) else np.zeros(len(held))
    scores = np.maximum(held.mean(1) - outside, 0.01) * np.where(outside > COMMON, 0.1, 1)
    # The wording that most judgments use word for word is the Court's name for it.
    scores *= [each.holders**0.25 * readability(each.text, each.is_keyword) for each in options]
    distinct: dict[str, int] = {}
    for at in np.argsort(-scores, kind="stable"):
        if outside[at] <= MOST and not repeats(options[at].text, list(distinct)):
            distinct[options[at].text] = at
    if not distinct:
        return []
    (first, best), *others = distinct.items()
    if not options[best].is_keyword:
        return ["; ".join([*distinct][:TEXT_PHRASES]), *[*distinct][TEXT_PHRASES:]]
    name = first if held[best].mean() >= FEW else f"{first} and related points"
    spare = (text for text, at in others if options[at].weight < LEADING)
    return [name, *(text for text in spare if text.lower() not in name.lower())]


def _variants(phrases: list[str], source: str) -> Iterator[str]:
    first, *spare = phrases
    ending = f" ({source})" if not stems(source) <= stems(first) else ""
    yield first + ending
    yield from (f"{first}: {phrase}{ending}" for phrase in spare)
    yield from (f"{first}, group {number}{ending}" for number in count(2))


def cluster_names(found: Memberships, features: Features) -> list[str]:
    """No two are alike. A line ends with its area or, if it lies in none, with its main act."""
    members = found.weights.T.tocsr()
    rows_of = np.split(members.indices, members.indptr[1:-1])
    names = found.titles.copy() or [""] * len(rows_of)
    taken = {name.lower() for name in names}
    # What the names of each cluster and of those around it have said already.
    said: dict[int, list[str]] = {-1: []}
    # An outline's lines come after their parents, and other clusters are smaller than theirs.
    order = range(len(names)) if found.titles else np.argsort(-members.getnnz(1), kind="stable")
    for at in order:
        above = found.parents[at]
        before = said.get(above, [])
        if names[at]:
            said[at] = [*before, names[at]]
            continue
        rows, area = rows_of[at], found.areas[at] if found.areas else ""
        around = other_rows(rows_of[above] if above >= 0 else np.arange(members.shape[1]), rows)
        native = rows[features.native[rows]] if features.native[rows].any() else rows
        phrases = _phrases(features, native, around[features.native[around]], [*before, area])
        # A part of a line that has no subject of its own is numbered under the line's name.
        is_in_line = bool(before) and not (found.titles and found.titles[above])
        phrases = phrases or (before[-1:] if is_in_line else ["Other questions"])
        variants = _variants(phrases, area or _main_act(features.provisions, rows))
        names[at] = next(name for name in variants if name.lower() not in taken)
        taken.add(names[at].lower())
        said[at] = [*before, *phrases[:1]]
    return names
