"""Find every statement of a formula, from some of its words or from one statement of it."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.blocks import Block
from mosta_core.errors import MostaError
from mosta_core.formulas.grouping import ALIKE, ALIKE_IF_CREDITED
from mosta_core.formulas.index import SentenceIndex, paragraphs_credited, sentence_index
from mosta_core.formulas.terms import runs, terms_of
from mosta_core.runtime.cache import cached
from mosta_core.runtime.threads import in_threads

# Shares of the words sought, each weighted by its rarity. A sentence that holds NEARLY_ALL of them
# close together is a statement. One that holds SOME counts if its cosine with a statement is high.
NEARLY_ALL = 0.75
SOME = 0.4
AKIN = 0.45
# Of a long formula, MOST words are enough: the Court may have filled it with a case's facts.
LONG, MOST = 5, 0.66
# The statements that a variant is compared with.
MOST_COMPARED = 300
MOST_TERMS = 120
BLOCK = 50_000
STATES, VARIANT, RELATED = "statement", "variant", "related"


def _hopeful(found: SentenceIndex, weight_of: np.ndarray) -> np.ndarray:
    """The sentences whose words weigh SOME, however far apart they stand."""

    def totals(part: slice) -> np.ndarray:
        bounds = found.bounds[part.start : part.stop + 1]
        words = found.words[bounds[0] : bounds[-1]]
        cells = (np.ones(len(words), np.float32), words, bounds - bounds[0])
        return csr_matrix(cells, (len(bounds) - 1, len(weight_of))) @ weight_of

    return np.flatnonzero(np.concatenate(in_threads(totals, len(found.sentences), BLOCK)) >= SOME)


def _coverage(found: SentenceIndex, sought: np.ndarray) -> pd.Series:
    """By sentence, the largest share of the terms that stand close together; SOME at least.

    A term that no sentence has is -1, and counts as the rarest.
    """
    weights = np.append(found.weights, found.weights.max(initial=1))[sought]
    weights /= weights.sum()
    weight_of = np.zeros(len(found.vocabulary) + 1, np.float32)
    weight_of[sought] = weights
    sentences = _hopeful(found, weight_of)
    words, bounds = runs(found.words, found.bounds, sentences)
    places = np.flatnonzero(weight_of[words])
    owners = np.searchsorted(bounds, places, "right") - 1
    ends = np.minimum(places + 3 * len(sought) + 3, bounds[owners + 1])
    held, shares = words[places], np.zeros(len(places))
    for term, weight in zip(sought, weights, strict=True):
        own = np.append(places[held == term], len(words))
        shares += weight * (own[np.searchsorted(own, places)] < ends)
    best = pd.Series(shares).groupby(sentences[owners]).max()
    return best[best >= SOME]


def _likeness(found: SentenceIndex, sentences: np.ndarray, statements: np.ndarray) -> np.ndarray:
    """Each sentence's cosine with the nearest of the statements."""
    compared = found.vectors(statements[:: 1 + len(statements) // MOST_COMPARED]).T.toarray()

    def nearest(part: slice) -> np.ndarray:
        return (found.vectors(sentences[part]) @ compared).max(1)

    return np.concatenate(in_threads(nearest, len(sentences), BLOCK // 10))


def _rest_alike(analysis: Analysis, sentences: np.ndarray, statements: np.ndarray) -> np.ndarray:
    """Which sentences cite a paragraph that holds or is cited by a statement, or stand in one."""
    lines = sentence_index(analysis).sentences[["row", "start", "stop", "number"]]
    lines = lines.iloc[np.r_[sentences, statements]]
    credited = paragraphs_credited(analysis, lines)
    ours, theirs = credited[: len(sentences)], credited[len(sentences) :]
    # A statement's neighbour in its own paragraph is no restatement of it.
    elsewhere = ~lines["row"].iloc[: len(sentences)].isin(lines["row"].iloc[len(sentences) :])
    return (ours @ theirs.getnnz(0) > 0) & elsewhere.to_numpy()


def _with_variants(analysis: Analysis, statements: np.ndarray, others: np.ndarray) -> pd.Series:
    if not len(statements):
        return pd.Series([], pd.Index([], int), "str")
    others = np.setdiff1d(others, statements)
    alike = _likeness(sentence_index(analysis), others, statements)
    others, alike = others[alike >= ALIKE_IF_CREDITED], alike[alike >= ALIKE_IF_CREDITED]
    is_variant = (alike >= ALIKE) | _rest_alike(analysis, others, statements)
    matches = pd.Series(np.where(is_variant, VARIANT, RELATED), others, "str")
    kept = matches[is_variant | (alike >= AKIN)]
    return pd.concat([pd.Series(STATES, statements, "str"), kept]).sort_index()


@cached
def trace_words(analysis: Analysis, words: str) -> pd.Series:
    """How each sentence that says this matches it, by its position in `SentenceIndex.sentences`."""
    typed = terms_of(words, analysis.language)
    if len(typed) < 2:
        raise MostaError(
            "Give at least two telling words of the formula, as in “autonomous and uniform"
            " interpretation”."
        )
    if len(typed) > MOST_TERMS:
        raise MostaError("That is too long for one formula. Give a sentence, or some of its words.")
    found = sentence_index(analysis)
    shares = _coverage(found, found.index.get_indexer(pd.Index(typed, object)))
    sentences = shares.index.to_numpy()
    matches = _with_variants(analysis, sentences[shares >= NEARLY_ALL], sentences)
    if len(typed) >= LONG:
        matches = matches.reindex(
            matches.index.union(sentences[shares >= MOST]), fill_value=RELATED
        )
    return matches


@cached
def trace_sentence(analysis: Analysis, sentence: int) -> pd.Series:
    """As `trace_words`, for one of the Court's own sentences."""
    found, own = sentence_index(analysis), np.array([sentence])
    others = _coverage(found, found.counts(own).indices).index.to_numpy()
    return _with_variants(analysis, own, others)


def recurring_in(analysis: Analysis, row: int, block: Block) -> list[int]:
    """The sentences of a paragraph that another judgment also has. A copy repeats nothing."""
    found, originals = sentence_index(analysis), analysis.originals
    own = found.lines(found.of_rows(np.array([row])))

    def recurs(sentence: int) -> bool:
        matches = trace_sentence(analysis, sentence)
        rows = found.sentences["row"].iloc[matches.index[matches == VARIANT]]
        return bool((originals[rows] != originals[row]).any())

    here = own.index[(own["block"] == block.start) & ~own["procedural"]]
    return list(filter(recurs, here.tolist()))
