"""Passages that use a provision in the same sense as a given reference."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from rapidfuzz import fuzz, process, utils
from scipy.special import entr

from mosta_core.citations.paths import is_case, prefixes
from mosta_core.linking.contexts import Contexts, Query

LEAST_SPELLING = 90
MOST_SPELLINGS = 200
# How many times as much as its own words the setting of a reference counts.
SETTING_WEIGHT = 8


def jensen_shannon(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The distance between rows of probabilities, from 0 to 1."""
    divergence = entr((left + right) / 2).sum(-1) - (entr(left).sum(-1) + entr(right).sum(-1)) / 2
    return np.sqrt(np.maximum(divergence, 0) / np.log(2))


def word_similarity(contexts: Contexts, query: Query, lines: np.ndarray) -> np.ndarray:
    """The TF-IDF cosine of the words around one reference and those around each of `lines`."""
    return (contexts.weights(lines) @ query.weights.T).toarray().ravel()


def setting_similarity(contexts: Contexts, query: Query, lines: np.ndarray) -> np.ndarray:
    """How near one reference's topics are to the mean topics of the text of each of `lines`."""
    rows, text_of_line = np.unique(contexts.rows[lines], return_inverse=True)
    return 1 - jensen_shannon(query.vector, contexts.settings[rows])[text_of_line]


def similarity(contexts: Contexts, query: Query, lines: np.ndarray) -> np.ndarray:
    """From 0 to 1. The setting ranks the judgments, and the words pick the passage in each."""
    words = word_similarity(contexts, query, lines)
    setting = setting_similarity(contexts, query, lines)
    return (words + SETTING_WEIGHT * setting) / (1 + SETTING_WEIGHT)


def spelt_alike(contexts: Contexts, query: Query) -> np.ndarray:
    """The lines with the same article number whose words are most alike by token set."""
    lines = np.flatnonzero(contexts.table["number"] == query.number)
    codes, distinct = pd.factorize(contexts.table["spelling"].iloc[lines])
    found = process.extract(
        query.spelling,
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


def _levels(path: str) -> list[str]:
    """A provision and the levels above it, up to its article. An act or a case stands alone."""
    if is_case(path) or "/" not in path:
        return [path]
    _act, *within_act = prefixes(path)
    return within_act[::-1]


def same_sense(contexts: Contexts, query: Query, path: str = "") -> Uses:
    """Other texts' uses of `path` or, if there are none, of the nearest level in its article."""
    rows = contexts.rows
    for level in _levels(path):
        lines = contexts.citing(level) if level else spelt_alike(contexts, query)
        lines = lines[rows[lines] != query.row]
        if len(lines):
            break
    scores = similarity(contexts, query, lines)
    order = np.argsort(-scores, kind="stable")
    order = order[~pd.Index(rows[lines[order]]).duplicated()]
    return Uses(level, lines[order], scores[order])
