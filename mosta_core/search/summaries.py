"""The few short texts that stand for a judgment when it is compared with a question."""

import re
from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.passages import passages
from mosta_core.discourse.speakers import Speaker
from mosta_core.text.weighting import idf

MOST_POINTS = 3
TELLING_WORDS = 25
# In characters.
SHORTEST_POINT, FACTS_LENGTH, LONGEST_READ = 120, 480, 4000
# What comes before these words only names the provision.
HOLDING = re.compile(
    r"\b(?:interpreted|construed),? (?:as meaning that|to the effect that|as)|^Declares that"
    r"|interprétée?s? en ce sens|dahin auszulegen, dass|interpretat[oaie] nel senso che"
)
# A point that disposes of the case, and says nothing of the law.
DISPOSAL = re.compile(
    r"(?:Orders|Sets|Refers|Dismisses|Reserves|Rejects|Annuls|Maintains|Upholds|Fixes|Reduces)\b"
    r"|.{0,200}\b(?:pay|bear)\b.{0,60}\bcosts\b",
    re.IGNORECASE,
)
CITATION = re.compile(r"\((?:see|judgments?|orders?|OJ)\b(?:[^()]|\([^()]*\))*\)|\d+/\d\S*")
DETAIL = re.compile(r"\([^()]*\)|(?<!\S)\S*\d\S*")
FORMAL_KEYWORD = re.compile(r"\d|preliminary|préjudiciel|pregiudiziale|Vorabentscheidung")


class Part(IntEnum):
    KEYWORDS = 0
    RULING = 1
    WORDS = 2
    FACTS = 3


def gist(text: str) -> str:
    """A paragraph without what would use up the encoder's few tokens. It is never shown."""
    text = " ".join(text[:LONGEST_READ].split())
    return CITATION.sub("", HOLDING.split(text, maxsplit=1)[-1])


def states_law(point: str) -> bool:
    """Of a point of the operative part."""
    return len(point) >= SHORTEST_POINT and not DISPOSAL.match(point)


def _facts(judgment: Judgment) -> str:
    """How the story begins. The first paragraph only names the provisions or the appeal."""
    blocks = [each.block for each in passages(judgment) if each.speaker == Speaker.FACTS]
    told = [judgment.quote(block)[:LONGEST_READ] for block in blocks[1:6]]
    # Then the parties are named, with what their dispute is "concerning".
    told[:1] = [each.split("concerning", 1)[-1] for each in told[:1]]
    return " ".join(DETAIL.sub("", " ".join(told)).split())[:FACTS_LENGTH]


def _summary(judgment: Judgment) -> list[tuple[Part, str]]:
    keywords = ", ".join(each for each in judgment.keywords if not FORMAL_KEYWORD.search(each))
    points = [judgment.quote(block) for block in judgment.operative]
    rulings = [(Part.RULING, gist(each)) for each in points if states_law(each)][:MOST_POINTS]
    texts = [(Part.KEYWORDS, keywords), *rulings, (Part.FACTS, _facts(judgment))]
    return [(part, text) for part, text in texts if text.strip()]


def summaries(judgments: Sequence[Judgment]) -> list[list[tuple[Part, str]]]:
    return list(map(_summary, judgments))


def telling_words(analysis: Analysis, rows: np.ndarray) -> list[str]:
    """For each row, the words that mark it out. They bring in its facts and its reasoning."""
    words = analysis.features.words
    # A word of one judgment alone is usually a name.
    weights = idf(words.frequencies, len(analysis.corpus)) * np.where(words.frequencies > 1, 1, 0.1)
    found = []
    for counts in words.matrix[rows]:
        scores = np.sqrt(counts.data) * weights[counts.indices]
        # Equals go by the alphabet, since a row's cells are in no order.
        best = np.lexsort((counts.indices, -scores))[:TELLING_WORDS]
        found.append(" ".join(words.terms[column] for column in counts.indices[best]))
    return found
