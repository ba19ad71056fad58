"""Cut a judgment's reasoning into segments, one for each point of law."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix, hstack

from mosta_core.corpus.blocks import Block
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.speakers import Speaker, speakers
from mosta_core.discourse.wording import tidy
from mosta_core.issues.signals import BySignal, Vectors
from mosta_core.text.screened import Screened
from mosta_core.text.weighting import idf

WEIGHTS = BySignal(words=0.45, pairs=0.1, phrases=0.15, provisions=0.25, cases=0.05)
# A cut must add this much to the similarity within segments, with what its cues are worth.
THRESHOLD = 2.3
CUES = {"opening": 0.7, "closing": 0.8, "interruption": 0.4, "heading": 100.0}
# Paragraphs are compared with each other, so endless reasoning is cut this often.
LONGEST = 500

_POINT = r"(?:questions?|pleas?|grounds?|complaints?|parts?|limbs?|heads? of claim)\b"
OPENS = Screened(
    r"^(?:(?:by|in|with|under|as regards|as to|with regard to|in support of)"
    rf" (?:[\w’'-]+,? ){{1,7}}{_POINT}(?! of (?:the foregoing|public))"
    rf"|the (?:\w+ ){{1,3}}{_POINT} (?:\w+ ){{0,3}}"
    r"(?:concerns?|seeks?|alleges?|relates?|consists?|is divided)|.{0,150}\basks?, in essence)"
)
CLOSES = Screened(
    (
        r"\b(?:answer|reply) to [^.]{0,80}questions?\b|no need to answer"
        rf"|{_POINT}[^.]{{0,150}}(?:be (?:\w+ )?(?:rejected|dismissed|upheld)"
        r"|is (?:well.|un)founded)"
    ).replace(" ", r"\s+"),
    ignore_case=True,
)
PROCEDURAL_HEADING = re.compile(
    r"^(?:\w{1,4}\W+)?(?:decision on )?costs$|reopen|(?:expedited|accelerated|urgent) .*procedure"
    r"|^(?:sulle spese|sur les dépens|kosten|costas)$"
)
COSTS = re.compile(
    r"(?:pay|bear) (?:\S+ ){1,3}costs(?: if|\W*$)|decision (?:on|as to) costs"
    r"|costs incurred (?:in sub|by)"
)
INTRODUCTION = re.compile(
    r"(?:this|the) (?:request|reference)s? (?:for a preliminary ruling )?"
    r"(?:concern|ha\w+ been made)"
)
TURN = re.compile(r"findings?|arguments|assessment|observations|reply", re.IGNORECASE)
NO_SUBJECT = re.compile(
    rf"\d|{_POINT}|substance|merits|preliminary|consideration of"
    r"|^(?:the )?(?:appeals?|actions?|law|judgment)\b",
    re.IGNORECASE,
)
CUE_LENGTH = 300


class Unit(NamedTuple):
    """A paragraph's place in the blocks, and how strongly a new point is announced before it.

    `heading` is the one above it, if that says what the point is.
    """

    at: int
    cue: float
    heading: str


def reasoning(judgment: Judgment) -> list[Speaker | None]:
    """Each block's speaker, or None for facts, legislation, argument, procedure and costs.

    Paragraphs of an unknown speaker are kept only where the Court is nowhere recognised.
    """
    voices = speakers(judgment)
    speaker = Speaker.COURT if Speaker.COURT in voices else Speaker.UNKNOWN
    wanted: list[Speaker | None] = []
    procedural = False
    for block, voice in zip(judgment.blocks, voices, strict=True):
        if block.kind == "heading":
            procedural = bool(PROCEDURAL_HEADING.search(_opening(judgment, block)))
        if voice is speaker and not procedural and not _is_procedural(judgment, block):
            wanted.append(voice)
        else:
            wanted.append(None)
    return wanted


def _opening(judgment: Judgment, block: Block) -> str:
    return _plain(judgment.text[block.start : min(block.end, block.start + CUE_LENGTH)])


def _is_procedural(judgment: Judgment, block: Block) -> bool:
    opening = _opening(judgment, block)
    return bool(INTRODUCTION.match(opening) or ("costs" in opening and COSTS.search(opening)))


def _closes(text: str) -> bool:
    last = max(len(text) - CUE_LENGTH, 0)
    return bool(CLOSES.search(text, last) or (last and CLOSES.search(text, 0, CUE_LENGTH)))


def units(document: Judgment, wanted: Sequence[Speaker | None]) -> list[Unit]:
    """The `wanted` paragraphs. Those passed over still give cues: an argument opens a point."""
    found: list[Unit] = []
    cues: set[str] = set()
    heading = ""
    for at, (block, keep) in enumerate(zip(document.blocks, wanted, strict=True)):
        if block.kind == "heading":
            cues.add("heading")
            heading = _subject(document.quote(block), heading)
        if block.kind != "paragraph" or not (keep or found):
            continue
        if OPENS.search(_opening(document, block)):
            cues.add("opening")
        if not keep:
            cues.add("interruption")
            continue
        found.append(Unit(at, sum(CUES[cue] for cue in sorted(cues)), heading))
        cues = {"closing"} if _closes(document.quote(block)) else set()
    return found


@lru_cache(4096)
def _subject(heading: str, above: str) -> str:
    """ "Admissibility" is a subject; "The second question" is none."""
    words = " ".join(heading.split()).lstrip("–—- ")
    if TURN.search(words):
        return above
    return "" if NO_SUBJECT.search(words) else words


# A paragraph's opening is asked for three times.
@lru_cache(2000)
def _plain(text: str) -> str:
    return tidy(text).lower()


def _similarities(counts: csr_matrix, part: slice, signal_of_column: np.ndarray) -> np.ndarray:
    """The weighted mean of each signal's TF-IDF cosines between some paragraphs.

    The IDF is of these paragraphs alone: what all of them share tells no point from another.
    """
    # To slice the matrix itself would take longer than all the rest.
    bounds = counts.indptr[part.start : part.stop + 1]
    size, cells = len(bounds) - 1, slice(bounds[0], bounds[-1])
    columns, terms = pd.factorize(counts.indices[cells])
    holders = np.bincount(columns, minlength=len(terms))
    rows = np.repeat(np.arange(size), np.diff(bounds))
    signals = signal_of_column[terms][columns]
    values = np.sqrt(counts.data[cells]) * idf(holders, size)[columns]
    # Each signal of each paragraph is scaled on its own, to the root of its weight.
    vector = rows * len(WEIGHTS) + signals
    values *= np.sqrt(np.array(WEIGHTS)[signals] / np.bincount(vector, values**2)[vector])
    vectors = np.zeros((size, len(holders)), np.float32)
    vectors[rows, columns] = values
    shared = vectors[:, holders > 1]
    similar = shared @ shared.T
    np.fill_diagonal(similar, 1)
    return similar


def _best_starts(similar: np.ndarray, cues: np.ndarray) -> list[int]:
    """The cuts that leave the most similarity within segments, less THRESHOLD for each."""
    size = len(similar)
    # A summed-area table gives `within[end, start]`, the similarity in a segment over its length.
    sums = np.zeros((size + 1, size + 1))
    sums[1:, 1:] = similar.cumsum(0).cumsum(1)
    corners, steps = sums.diagonal(), np.arange(size + 1)
    within = (corners[:, None] + corners - 2 * sums) / np.maximum(steps[:, None] - steps, 1)
    gains = within[:, :-1] + cues - THRESHOLD
    best, start = np.zeros(size + 1), [0] * (size + 1)
    for end in range(1, size + 1):
        totals = best[:end] + gains[end, :end]
        start[end] = int(totals.argmax())
        best[end] = totals[start[end]]
    starts = [start[size]]
    while starts[-1]:
        starts.append(start[starts[-1]])
    return starts


def segment_starts(matrices: Vectors, rows: np.ndarray, cues: np.ndarray) -> np.ndarray:
    """Whether each paragraph starts a segment. `rows` says which document it is from."""
    starts = (np.diff(rows, prepend=-1) != 0) | (cues >= CUES["heading"])
    bounds = np.r_[np.flatnonzero(starts), len(rows)]
    counts = hstack(matrices, "csr")
    widths = [matrix.shape[1] for matrix in matrices]
    signal_of_column = np.repeat(np.arange(len(widths), dtype=np.int8), widths)
    for section, end in pairwise(bounds):
        for first in range(section, end, LONGEST):
            part = slice(first, min(first + LONGEST, end))
            similar = _similarities(counts, part, signal_of_column)
            starts[np.add(first, _best_starts(similar, cues[part]))] = True
    return starts
