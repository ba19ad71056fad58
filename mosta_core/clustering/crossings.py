"""Judgments that belong to a second line of case law, unrelated to their own."""

from dataclasses import dataclass

import numpy as np

from mosta_core.clustering.dendrogram import Nodes
from mosta_core.embedding.neighbours import unit

# A handful of judgments would explain its own members too well to leave anything over.
SMALLEST_HOME = 5
FURTHER_SUBJECTS = 2


@dataclass(frozen=True, eq=False)
class Crossings:
    """Judgment `rows[i]` also belongs to node `lines[i]` of the ranking."""

    rows: np.ndarray
    lines: np.ndarray
    strengths: np.ndarray


def find_crossings(lines: Nodes, own: np.ndarray, weakest: float) -> Crossings:
    """Take a judgment's own line out of its vector, and see which other line explains the rest.

    A strength is measured against how well that line explains its typical member.
    """
    members, rows = lines.members(), np.arange(len(own))
    sums = members @ own
    centres = unit(sums)
    typical = np.maximum(np.linalg.norm(sums, axis=1) / lines.sizes, 0.1).astype(np.float32)
    rest, inside = own @ centres.T, members.T.astype(bool).toarray()
    homes = inside & (lines.sizes >= SMALLEST_HOME)
    smallest = np.where(homes, lines.sizes.astype(np.int32), len(own)).argmin(1)
    line = np.where(homes.any(1), smallest, rest.argmax(1))
    nested = lines.within(lines)
    related, alike = nested | nested.T, centres @ centres.T
    found = []
    for _ in range(FURTHER_SUBJECTS):
        rest -= rest[rows, line][:, None] * alike[line]
        inside |= related[line]
        strengths = np.where(inside, -1, rest / typical)
        line = strengths.argmax(1)
        crossing = np.flatnonzero(strengths[rows, line] > weakest)
        found.append((crossing, line[crossing], strengths[crossing, line[crossing]]))
    return Crossings(*map(np.concatenate, zip(*found, strict=True)))
