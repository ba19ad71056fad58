"""Names for issues: the Court's own keywords, noun phrases and provisions."""

from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.citations.paths import prefixes
from mosta_core.fitting.features import Features
from mosta_core.issues.canopy import dots
from mosta_core.issues.segments import Segments
from mosta_core.text.counts import Counts, unit_rows
from mosta_core.text.stems import stems
from mosta_core.text.tokens import count_words
from mosta_core.text.weighting import idf

PHRASES, PROVISIONS = 5, 3
LONGEST_KEYWORD = 90
# A keyword names an issue only if its words are this near to those of the segments.
FITTING = 0.2
# One judgment's keyword cannot name an issue of more judgments than this.
MANY = 6


def _best(scores: csr_matrix, terms: list[str]) -> Iterator[list[str]]:
    """For each row, its leading terms in order."""
    for start, end in pairwise(scores.indptr):
        order = np.argsort(-scores.data[start:end], kind="stable")[:30]
        yield [terms[column] for column in scores.indices[start:end][order]]


def _first(scores: csr_matrix, terms: list[str]) -> list[str]:
    scores.eliminate_zeros()
    return [best[0] if best else "" for best in _best(scores, terms)]


def _distinct(terms: list[str], count: int, repeats: Callable[[str, str], bool]) -> list[str]:
    kept: list[str] = []
    for term in terms:
        if len(kept) < count and not any(repeats(term, each) for each in kept):
            kept.append(term)
    return kept


def _same_words(one: str, other: str) -> bool:
    return stems(one) <= stems(other) or stems(other) <= stems(one)


def _same_branch(one: str, other: str) -> bool:
    return one in prefixes(other) or other in prefixes(one)


def _held_by_enough(members: csr_matrix, held: csr_matrix) -> csr_matrix:
    """How many members hold each term, if at least two and a third of them do."""
    inside = members @ held
    needed = np.maximum(2, members.getnnz(1) / 3)
    inside.data *= inside.data >= np.repeat(needed, np.diff(inside.indptr))
    inside.eliminate_zeros()
    return inside


def _telling(counts: Counts, segments: Segments, members: csr_matrix) -> csr_matrix:
    """Terms that most members hold, that weigh much in them, and that few others hold."""
    weights = segments.summing @ counts.matrix
    held = weights.sign()
    inside = _held_by_enough(members, held)
    rarity = idf(held.getnnz(0), len(segments))
    return inside.multiply((members @ weights).sqrt()).multiply(rarity).tocsr()


def _keywords(
    segments: Segments, judgments: csr_matrix, centres: csr_matrix, features: Features
) -> list[str]:
    """A judgment's keywords cover all its points: take the one that is worded like this point."""
    terms = features.phrases.terms
    plain = [len(term) <= LONGEST_KEYWORD and not any(map(str.isdigit, term)) for term in terms]
    keywords = features.phrases.keep(np.array(plain, bool))
    words = count_words(keywords.terms, features.language)
    vectors = Counts(unit_rows(words.matrix), words.terms).over(segments.signals.words.index)
    scores = (judgments.sign() @ keywords.matrix.sign()).tocsr()
    fit = dots(unit_rows(centres).sorted_indices(), vectors.sorted_indices(), *scores.nonzero())
    # Or it is one that many of these judgments have, and hardly any other.
    fit += (scores.data >= MANY) * scores.data / keywords.frequencies[scores.indices] / 2
    stray = MANY * scores.data < np.repeat(judgments.getnnz(1), np.diff(scores.indptr))
    scores.data = scores.data * fit * (fit >= FITTING) * ~stray
    return _first(scores, keywords.terms)


def _headings(segments: Segments, members: csr_matrix) -> list[str]:
    """The heading that the Court itself puts above a good part of the members, or ""."""
    above = segments.openings["heading"]
    headings = Counts.of_lists(
        [[each] if 0 < len(each) <= LONGEST_KEYWORD else [] for each in above]
    )
    return _first(_held_by_enough(members, headings.matrix), headings.terms)


def labels(
    segments: Segments,
    members: csr_matrix,
    judgments: csr_matrix,
    centres: csr_matrix,
    features: Features,
) -> pd.DataFrame:
    """Each issue's `name`, `phrases` and `provisions`. `centres` are its words."""
    signals = segments.signals
    ranked = _best(_telling(signals.phrases, segments, members), signals.phrases.terms)
    phrases = [_distinct(best, PHRASES, _same_words) for best in ranked]
    articles = signals.provisions.keep(np.array(["/" in t for t in signals.provisions.terms], bool))
    ranked = _best(_telling(articles, segments, members), articles.terms)
    provisions = [_distinct(best, PROVISIONS, _same_branch) for best in ranked]

    names: dict[str, None] = {}
    keywords = zip(
        _headings(segments, members), _keywords(segments, judgments, centres, features), strict=True
    )
    for courts, nouns, words in zip(
        keywords, phrases, _best(centres, signals.words.terms), strict=True
    ):
        levels = _distinct([*filter(None, courts), *nouns, *words], 30, _same_words)
        levels = [level[0].upper() + level[1:] for level in levels]
        # A name grows until it differs from those of the issues before it.
        options = (f"{levels[0]} / {', '.join(levels[1:n])}" for n in range(2, len(levels) + 1))
        names[next((o for o in options if o not in names), f"Unnamed point {len(names) + 1}")] = (
            None
        )
    return pd.DataFrame({"name": list(names), "phrases": phrases, "provisions": provisions})
