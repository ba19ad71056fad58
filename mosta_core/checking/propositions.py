"""A proposition is not judged, but a nearby paragraph may have far more of its words."""

from collections import Counter

from mosta_core.checking.results import Finding, Place, doubt
from mosta_core.checking.source import Source, place_name
from mosta_core.discourse.passages import Passage
from mosta_core.text.stems import stems

NEARBY = 10
LEAST_WORDS, LEAST_SHARE, LEAST_GAIN = 6, 0.7, 0.45


def better_paragraph(proposition: str, source: Source, cited: list[Passage]) -> list[Finding]:
    first, last = source.passages.index(cited[0]), source.passages.index(cited[-1])
    around = source.passages[max(first - NEARBY, 0) : last + NEARBY + 1]
    near = {e: stems(source.judgment.quote(e.block)) for e in (*around, *cited) if e.block.number}
    counts = Counter(word for each in near.values() for word in each)
    # Words that most of these paragraphs have tell none from another.
    words = {
        each for each in stems(proposition) - stems("court held") if 2 * counts[each] <= len(near)
    }
    if len(words) < LEAST_WORDS or not near:
        return []
    best = max(near, key=lambda each: len(words & near[each]))
    there = words & {word for each in cited for word in near.get(each, ())}
    if len(words & near[best]) / len(words) < max(
        LEAST_SHARE, len(there) / len(words) + LEAST_GAIN
    ):
        return []
    told = f"The sentence is much closer in wording to {place_name([best])} than to the one cited."
    return [doubt(told, place=Place(source.row, best))]
