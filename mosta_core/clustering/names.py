"""Names for clusters, from the Court's own keywords and the main act."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from mosta_core.citations.names import path_name
from mosta_core.citations.paths import act_of, parent
from mosta_core.citations.substance import TREATIES, is_substantive
from mosta_core.clustering.labels import KeyPhrase, ranked_phrases, repeats, term_scores
from mosta_core.fitting.features import Features
from mosta_core.fitting.stages import Memberships
from mosta_core.text.counts import Counts
from mosta_core.text.stems import stems

CANDIDATES = 12
# A name goes on until its phrases cover COVERED of the cluster, if each adds ENOUGH. If they
# cover less than MIXED, it says so.
COVERED, ENOUGH, MIXED = 0.5, 0.1, 0.3
MOST_PHRASES = 3
# An act is named only if this share of the cluster cites it.
MOST = 0.65
LONGEST_NAME = 95
# A name is judged on about this many of a cluster's judgments.
SAMPLE = 300
# A keyword of this share of all judgments names the collection, not a cluster.
EVERYWHERE = 0.4

# The phrases that name the areas above a line. The line may use one again only if so many of its
# judgments hold it that the phrase is really its own.
Claims = dict[str, float]


def _main_act(nodes: Counts, rows: np.ndarray) -> str:
    """The act, or treaty article, that most of the rows cite and dwell on."""
    columns, inside, _, scores = term_scores(nodes, rows, 0.5)
    common = np.flatnonzero(inside >= MOST * len(rows))
    for column in columns[common[np.argsort(-scores[common], kind="stable")]]:
        path = nodes.terms[column]
        is_top = parent(path) == (act_of(path) if act_of(path) in TREATIES else "")
        if is_top and is_substantive(path):
            return path_name(path)
    return ""


def _choose(options: list[KeyPhrase], holds: dict[str, np.ndarray]) -> list[str]:
    """A few phrases that together cover the cluster, the most telling first."""
    chosen: list[str] = []
    covered = np.zeros(1, bool)
    while options and len(chosen) < MOST_PHRASES:
        adds = {
            each.text: np.mean(holds[each.text] * np.where(covered, 0.1, 1)) for each in options
        }
        best = max(options, key=lambda each: adds[each.text] * each.score / each.holders)
        is_enough = covered.mean() >= COVERED and adds[best.text] < 2 * ENOUGH
        if chosen and best.is_keyword and (is_enough or adds[best.text] < ENOUGH):
            break
        chosen.append(best.text)
        covered = covered | holds[best.text]
        room = LONGEST_NAME - len("; ".join(chosen))
        options = [o for o in options if len(o.text) < room and not repeats(o.text, chosen)]
    return chosen


def _describe(features: Features, rows: np.ndarray, above: Claims) -> tuple[str, list[str], Claims]:
    """A name, spare phrases, and the claims of that name."""
    ranked = ranked_phrases(features.phrases, rows, CANDIDATES)
    lines = [features.phrase_lines[row] for row in rows[:: 1 + len(rows) // SAMPLE].tolist()]
    holders = {phrase.text: phrase.holders for phrase in ranked}
    # "Waste" also covers the judgments that say "Shipment of waste".
    holds = {
        text: np.array([needle in line for line in lines])
        for text in (*above, *holders)
        for needle in [f" {text.lower()} "]
    }
    free = [
        phrase
        for phrase in ranked
        if not any(stems(phrase.text) <= stems(a) and phrase.holders < above[a] for a in above)
    ]
    chosen = _choose(free or ranked, holds)
    name = "; ".join(chosen) or "Untitled"
    area = next((each for each in above if holds[each].mean() >= COVERED), "")
    if area and len(area) < LONGEST_NAME / 2 and name.count(" ") < 2 and not repeats(name, [area]):
        name = f"{area}: {name}"
    elif chosen and not area and np.any([holds[text] for text in chosen], 0).mean() < MIXED:
        name += "; other matters"
    claims = {text: COVERED * holders[text] if len(chosen) > 1 else np.inf for text in chosen}
    return name, [phrase.text for phrase in free if not repeats(phrase.text, chosen)], claims


def _variants(name: str, spare: list[str]) -> Iterator[str]:
    yield name
    yield from (f"{name}; {phrase}" for phrase in spare)
    yield from (f"{name}, group {number}" for number in count(2))


def cluster_names(found: Memberships, features: Features) -> list[str]:
    """No two are alike. A line inside an area is named by what sets it apart."""
    members = found.weights.T.tocsr()
    names, taken = [""] * members.shape[0], set()
    frequencies = features.phrases.frequencies
    everywhere = np.flatnonzero(frequencies > EVERYWHERE * len(features.native))
    areas = {-1: {features.phrases.terms[at]: MOST * frequencies[at] for at in everywhere}}
    for at in np.argsort(-members.getnnz(1), kind="stable"):
        rows = members.indices[members.indptr[at] : members.indptr[at + 1]]
        native = rows[features.native[rows]] if features.native[rows].any() else rows
        above = areas.get(found.parents[at], areas[-1])
        name, spare, claims = _describe(features, native, above)
        areas[at] = above | claims
        name = next(each for each in _variants(name, spare) if each.lower() not in taken)
        taken.add(name.lower())
        act = _main_act(features.nodes, rows)
        names[at] = f"{name} ({act})" if not stems(act) <= stems(name) else name
    return names
