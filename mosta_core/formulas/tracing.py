"""Find every statement of a formula, from some of its words or from one statement of it."""

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.blocks import Block
from mosta_core.errors import MostaError
from mosta_core.formulas.index import Formulas, formulas
from mosta_core.formulas.terms import terms_of

# Shares of the words sought, each weighted by its rarity. A sentence that holds NEARLY_ALL of them
# close together is a statement. One that holds SOME counts if its cosine with a statement is high.
NEARLY_ALL = 0.75
SOME = 0.4
ALIKE = 0.6
AKIN = 0.45
# Of a long formula, MOST words are enough: the Court may have filled it with a case's facts.
LONG, MOST = 5, 0.66
# The statements that a variant is compared with.
MOST_COMPARED = 300
MOST_TERMS = 120
STATES, VARIANT, RELATED = "statement", "variant", "related"


def _coverage(found: Formulas, sought: np.ndarray) -> pd.Series:
    """By sentence, the largest share of the terms that stand close together; SOME at least.

    A term that no sentence has is -1, and counts as the rarest.
    """
    weights = np.append(found.weights, found.weights.max(initial=1))[sought]
    weights /= weights.sum()
    places = np.flatnonzero(np.isin(found.words, sought, kind="table"))
    owners = np.searchsorted(found.bounds, places, "right") - 1
    weight_of = np.zeros(len(found.vocabulary) + 1)
    weight_of[sought] = weights
    hopeful = np.bincount(owners, weight_of[found.words[places]])[owners] >= SOME
    places, owners = places[hopeful], owners[hopeful]
    ends = np.minimum(places + 3 * len(sought) + 3, found.bounds[owners + 1])
    held, shares = found.words[places], np.zeros(len(places))
    for term, weight in zip(sought, weights, strict=True):
        own = np.append(places[held == term], len(found.words))
        shares += weight * (own[np.searchsorted(own, places)] < ends)
    best = pd.Series(shares).groupby(owners).max()
    return best[best >= SOME]


def _likeness(found: Formulas, sentences: np.ndarray, statements: np.ndarray) -> np.ndarray:
    """Each sentence's cosine with the nearest of the statements."""
    compared = found.vectors(statements[:: 1 + len(statements) // MOST_COMPARED])
    return (found.vectors(sentences) @ compared.T).max(1).toarray().ravel()


def _with_variants(found: Formulas, statements: np.ndarray, others: np.ndarray) -> pd.Series:
    if not len(statements):
        return pd.Series([], pd.Index([], int), "str")
    formula, others = found.sentences["formula"].to_numpy(), np.setdiff1d(others, statements)
    grouped = np.isin(formula[others], formula[statements]) & (formula[others] >= 0)
    alike = _likeness(found, others, statements) if len(others) else np.empty(0)
    matches = pd.Series(np.where(grouped | (alike >= ALIKE), VARIANT, RELATED), others, "str")
    kept = matches[grouped | (alike >= AKIN)]
    return pd.concat([pd.Series(STATES, statements, "str"), kept]).sort_index()


def trace_words(analysis: Analysis, words: str) -> pd.Series:
    """How each sentence that says this matches it, by its position in `Formulas.sentences`."""
    typed = terms_of(words, analysis.language)
    if len(typed) < 2:
        raise MostaError(
            "Give at least two telling words of the formula, as in “autonomous and uniform"
            " interpretation”."
        )
    if len(typed) > MOST_TERMS:
        raise MostaError("That is too long for one formula. Give a sentence, or some of its words.")
    found = formulas(analysis)
    shares = _coverage(found, found.index.get_indexer(pd.Index(typed, object)))
    sentences = shares.index.to_numpy()
    matches = _with_variants(found, sentences[shares >= NEARLY_ALL], sentences)
    if len(typed) >= LONG:
        matches = matches.reindex(
            matches.index.union(sentences[shares >= MOST]), fill_value=RELATED
        )
    return matches


def trace_sentence(analysis: Analysis, sentence: int) -> pd.Series:
    """As `trace_words`, for one of the Court's own sentences."""
    found = formulas(analysis)
    others = _coverage(found, found.counts(np.array([sentence])).indices).index.to_numpy()
    formula = found.sentences["formula"].to_numpy()
    if formula[sentence] >= 0:
        others = np.union1d(others, np.flatnonzero(formula == formula[sentence]))
    return _with_variants(found, np.array([sentence]), others)


def recurring_in(analysis: Analysis, row: int, block: Block) -> list[int]:
    """The sentences of a paragraph that another judgment also has."""
    sentences = formulas(analysis).sentences
    here = (sentences["row"] == row) & (sentences["block"] == block.start)
    return np.flatnonzero(here & (sentences["formula"] >= 0)).tolist()
