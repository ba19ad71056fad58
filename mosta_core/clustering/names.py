"""Names for clusters: a heading's own, or the keyword of the Court that sets a line apart."""

import re
from collections.abc import Iterator
from itertools import count

import numpy as np

from mosta_core.citations.names import path_name
from mosta_core.citations.paths import act_of, parent
from mosta_core.citations.substance import TREATIES
from mosta_core.clustering.labels import (
    KeyPhrase,
    ranked_phrases,
    readability,
    repeats,
    term_scores,
)
from mosta_core.fitting.features import Features
from mosta_core.fitting.stages import Memberships
from mosta_core.text.counts import Counts
from mosta_core.text.stems import stems

CANDIDATES = 30
# A text without keywords is named by this many of its own phrases, since one says too little.
TEXT_PHRASES = 3
# An act is named only if this share of the cluster cites it.
MOST = 0.65
LONGEST_NAME = 80
# A name is judged on about this many of a cluster's judgments, and as many around it.
SAMPLE = 300
# These say where the law stands, and not what it is about.
SOURCE = re.compile(
    r"\b(?:articles?|art|articol[oi]|artikel|annex|indent|sentence|subparagraph|directives?"
    r"|direttiva|richtlinie|regulations?|regolamento|règlement|verordnung|treaty)\b",
    re.IGNORECASE,
)


def _main_act(provisions: Counts, rows: np.ndarray) -> str:
    """The act, or treaty article, that most of the rows cite and dwell on."""
    columns, inside, _, scores = term_scores(provisions, rows, 0.5)
    common = np.flatnonzero(inside >= MOST * len(rows))
    for column in columns[common[np.argsort(-scores[common], kind="stable")]]:
        path = provisions.terms[column]
        if parent(path) == (act_of(path) if act_of(path) in TREATIES else ""):
            return path_name(path)
    return ""


def _shares(features: Features, rows: np.ndarray, phrases: list[KeyPhrase]) -> np.ndarray:
    """For each phrase, the share of the rows whose keywords have all of its stems.

    So "Right to deduct" also covers the judgments that say "Right of deduction".
    """
    if not len(rows):
        return np.zeros(len(phrases))
    known = features.keyword_stems
    columns = [[known.columns[stem] for stem in stems(phrase.text)] for phrase in phrases]
    wanted = np.unique([column for each in columns for column in each]).astype(int)
    held = known.matrix[rows[:: 1 + len(rows) // SAMPLE]][:, wanted].toarray() > 0
    return np.array([held[:, wanted.searchsorted(each)].all(1).mean() for each in columns])


def _phrases(
    features: Features, rows: np.ndarray, around: np.ndarray, above: list[str]
) -> list[str]:
    """The phrases that cover the rows and few of those `around` them, the best first."""
    found = [
        each for each in ranked_phrases(features.phrases, rows, CANDIDATES) if stems(each.text)
    ]
    said = frozenset().union(*map(stems, above))
    options = [
        each
        for each in found
        if len(each.text) <= LONGEST_NAME
        and not SOURCE.search(each.text)
        and not stems(each.text) <= said
    ]
    if not options:
        return []
    inside, outside = _shares(features, rows, options), _shares(features, around, options)
    holders = np.array([each.holders for each in options]) / len(rows)
    precision = inside * len(rows) / np.maximum(inside * len(rows) + outside * len(around), 1)
    # The wording that most judgments use word for word is the Court's name for it.
    scores = np.maximum(inside - outside, 0.01) * np.sqrt(precision) * holders**0.35
    scores *= [readability(each.text, each.is_keyword) for each in options]
    ranked = [options[at] for at in np.argsort(-scores, kind="stable")]
    distinct: list[str] = []
    for each in ranked:
        if not repeats(each.text, distinct):
            distinct.append(each.text)
    if ranked[0].is_keyword:
        return distinct
    return ["; ".join(distinct[:TEXT_PHRASES]), *distinct[TEXT_PHRASES:]]


def _variants(phrases: list[str], source: str) -> Iterator[str]:
    first, *spare = phrases or ["Other questions" if source else "Untitled"]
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
        around = np.setdiff1d(rows_of[above] if above >= 0 else np.arange(members.shape[1]), rows)
        native = rows[features.native[rows]] if features.native[rows].any() else rows
        phrases = _phrases(features, native, around[features.native[around]], [*before, area])
        variants = _variants(phrases, area or _main_act(features.provisions, rows))
        names[at] = next(name for name in variants if name.lower() not in taken)
        taken.add(names[at].lower())
        said[at] = [*before, *phrases[:1]]
    return names
