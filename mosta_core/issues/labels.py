"""Labels for issues: a name in the Court's own words, noun phrases and provisions."""

from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.citations.paths import prefixes
from mosta_core.issues.segments import Segments
from mosta_core.issues.statements import statements
from mosta_core.text.counts import Counts, signs, unit_rows
from mosta_core.text.phrases import TEXT_WEIGHT
from mosta_core.text.products import dots
from mosta_core.text.stems import stems
from mosta_core.text.tokens import count_words
from mosta_core.text.weighting import idf

PHRASES = 5
PROVISIONS = 3
LONGEST_KEYWORD = 90
# A keyword names an issue only if its words are this near to those of the segments,
FITTING = 0.25
# if this share of them recurs in the segments,
RECURRING = 0.75
# and if this share of the issue's judgments have it, and this share of its own are the issue's.
LEAST_SHARE = 1 / 6
# Words with which a keyword introduces its subject.
FRAMING = ("concept", "definition", "meaning", "notion", "scope", "condition", "interpretation")


def _best(scores: csr_matrix, terms: list[str]) -> Iterator[list[str]]:
    """For each row, its leading terms in order."""
    for start, end in pairwise(scores.indptr):
        order = np.argsort(-scores.data[start:end], kind="stable")[:30]
        yield [terms[column] for column in scores.indices[start:end][order]]


def _distinct(terms: list[str], count: int, repeats: Callable[[str, str], bool]) -> list[str]:
    kept: list[str] = []
    for term in terms:
        if len(kept) == count:
            break
        if not any(repeats(term, each) for each in kept):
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
    inside.data[inside.data < np.repeat(needed, np.diff(inside.indptr))] = 0
    inside.eliminate_zeros()
    return inside


def _shared(members: csr_matrix, segments: Segments, paragraphs: csr_matrix) -> csr_matrix:
    """The same from the terms of paragraphs, of which only the members' are summed."""
    used = np.flatnonzero(members.getnnz(0))
    return _held_by_enough(members[:, used], signs(segments.summing[used] @ paragraphs))


def _telling(counts: Counts, segments: Segments, members: csr_matrix) -> csr_matrix:
    """Terms that most members hold, that weigh much in them, and that few others hold."""
    weights = segments.summing @ counts.matrix
    held = signs(weights)
    inside = _held_by_enough(members, held)
    rarity = idf(held.getnnz(0), len(segments))
    return inside.multiply((members @ weights).sqrt()).multiply(rarity).tocsr()


def _keywords(analysis: Analysis, segments: Segments) -> Counts:
    """(judgments, keywords and headings), without each judgment's first keyword, its area."""
    phrases = analysis.features.phrases
    cells = phrases.matrix.tocoo()
    kept = (cells.data < 1) & ~np.isclose(cells.data, TEXT_WEIGHT)
    rows = np.r_[cells.row[kept], analysis.originals[segments.rows]]
    terms = [*phrases.index[cells.col[kept]], *segments.openings["heading"]]
    found = Counts.of_pairs(rows, terms, len(analysis.corpus))
    plain = [
        len(term) <= LONGEST_KEYWORD and not any(map(str.isdigit, term)) for term in found.terms
    ]
    return found.keep(np.array(plain, bool))


def _fitting_keywords(
    analysis: Analysis,
    segments: Segments,
    members: csr_matrix,
    judgments: csr_matrix,
    centres: csr_matrix,
) -> Iterator[list[str]]:
    """A judgment's keywords cover all its points: for each issue, those that are worded like it."""
    keywords, known = _keywords(analysis, segments), segments.signals.words
    words = count_words(keywords.terms, analysis.language)
    words = words.keep(~words.index.isin(FRAMING))
    lengths = words.matrix.getnnz(1)
    held = words.over(known.index).sign().sorted_indices()

    scores = (judgments.sign() @ keywords.matrix.sign()).tocsr()
    issue, keyword = scores.nonzero()
    fit = dots(
        unit_rows(centres).sorted_indices(), unit_rows(held).sorted_indices(), issue, keyword
    )
    common = signs(_shared(members, segments, known.matrix))
    recurring = dots(common.sorted_indices(), held, issue, keyword)
    of_issue = scores.data / judgments.getnnz(1)[issue]
    of_keyword = scores.data / keywords.frequencies[keyword]
    fitting = (
        (fit >= FITTING) & (lengths[keyword] > 1) & (recurring >= RECURRING * lengths[keyword])
    )
    fitting &= np.minimum(of_issue, of_keyword) >= LEAST_SHARE
    scores.data = np.where(fitting, fit * np.sqrt(of_issue * of_keyword), 0)
    scores.eliminate_zeros()
    return _best(scores, keywords.terms)


def _names(
    analysis: Analysis,
    segments: Segments,
    members: csr_matrix,
    keywords: Iterator[list[str]],
    provisions: list[list[str]],
) -> list[str]:
    """A keyword that no larger issue has taken, with its provision; or else the shared rule."""
    names: list[str] = []
    taken: set[str] = set()
    for fitting, paths in zip(keywords, provisions, strict=True):
        keyword = next((each for each in fitting if each not in taken), "")
        taken.add(keyword)
        names.append(f"{keyword} ({path_name(paths[0])})" if keyword and paths else keyword)
    unnamed = [issue for issue, name in enumerate(names) if not name]
    shared = _shared(members[unnamed], segments, segments.signals.pairs)
    rules = statements(analysis, segments, members[unnamed], shared)
    for issue, rule in zip(unnamed, rules, strict=True):
        names[issue] = rule
    return names


def labels(
    analysis: Analysis,
    segments: Segments,
    members: csr_matrix,
    judgments: csr_matrix,
    centres: csr_matrix,
) -> pd.DataFrame:
    """Each issue's `name`, `phrases` and `provisions`. `centres` are its words."""
    signals = segments.signals
    ranked = _best(_telling(signals.phrases, segments, members), signals.phrases.terms)
    phrases = [_distinct(best, PHRASES, _same_words) for best in ranked]
    articles = signals.provisions.keep(np.array(["/" in t for t in signals.provisions.terms], bool))
    ranked = _best(_telling(articles, segments, members), articles.terms)
    provisions = [_distinct(best, PROVISIONS, _same_branch) for best in ranked]
    keywords = _fitting_keywords(analysis, segments, members, judgments, centres)
    names = _names(analysis, segments, members, keywords, provisions)
    return pd.DataFrame({"name": names, "phrases": phrases, "provisions": provisions})
