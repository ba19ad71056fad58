"""Passages that use a provision in the same sense as a given reference."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from rapidfuzz import fuzz, process, utils
from scipy.special import entr

from mosta_core.citations.paths import is_case, prefixes
from mosta_core.linking.contexts import Contexts

LEAST_SPELLING = 90
MOST_SPELLINGS = 200


class Mix(NamedTuple):
    """The weights of four similarities between two references' contexts."""

    tfidf: float = 0
    jensen_shannon: float = 0
    largest_difference: float = 0
    # Jensen–Shannon from the one context to the mean of all contexts in the other's judgment.
    setting: float = 0


BEST = Mix(tfidf=1, setting=8)


def jensen_shannon(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The distance between rows of probabilities, from 0 to 1."""
    divergence = entr((left + right) / 2).sum(-1) - (entr(left).sum(-1) + entr(right).sum(-1)) / 2
    return np.sqrt(np.maximum(divergence, 0) / np.log(2))


def similarities(contexts: Contexts, line: int, lines: np.ndarray) -> np.ndarray:
    """(lines, 4) similarities to one reference, from 0 to 1, in the order of `Mix`."""
    own, others = contexts.vectors[line], contexts.vectors[lines]
    return np.column_stack(
        [
            (contexts.weights(lines) @ contexts.weights(np.array([line])).T).toarray(),
            1 - jensen_shannon(own, others),
            1 - np.abs(own - others).max(1),
            1 - jensen_shannon(own, contexts.settings[contexts.rows[lines]]),
        ]
    )


def spelt_alike(contexts: Contexts, line: int) -> np.ndarray:
    """The lines with the same article number whose words are most alike by token set."""
    numbers = contexts.table["number"]
    lines = np.flatnonzero(numbers == numbers.iloc[line])
    codes, distinct = pd.factorize(contexts.table["spelling"].iloc[lines])
    found = process.extract(
        contexts.table["spelling"].iloc[line],
        distinct.tolist(),
        scorer=fuzz.token_set_ratio,
        processor=utils.default_process,
        score_cutoff=LEAST_SPELLING,
        limit=MOST_SPELLINGS,
    )
    return lines[np.isin(codes, [code for _, _, code in found])]


class Uses(NamedTuple):
    """`lines` are references in other texts, one in each, with their `scores`, the best first.

    They all cite `path`. Where that is empty they are only spelt like the given reference.
    """

    path: str
    lines: np.ndarray
    scores: np.ndarray


def same_sense(contexts: Contexts, line: int, path: str = "") -> Uses:
    """Other texts' uses of `path` or, if there are none, of the nearest level in its article."""
    rows, lines = contexts.rows, np.empty(0, int)
    levels = [path] if is_case(path) else prefixes(path)[:0:-1] or [path]
    for path in levels:
        lines = contexts.citing(path) if path else spelt_alike(contexts, line)
        if len(lines := lines[rows[lines] != rows[line]]):
            break
    scores = similarities(contexts, line, lines) @ BEST / sum(BEST)
    order = np.argsort(-scores, kind="stable")
    order = order[~pd.Index(rows[lines[order]]).duplicated()]
    return Uses(path, lines[order], scores[order])
