"""Fit a method to a corpus."""

from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from mosta_core.analysis.methods import method_named
from mosta_core.analysis.model import Analysis
from mosta_core.clustering import guided
from mosta_core.corpus.corpus import Corpus, Note
from mosta_core.embedding.umap_import import import_umap
from mosta_core.errors import MostaError
from mosta_core.fitting.features import Features, extract
from mosta_core.readers.outlines import read_outline
from mosta_core.runtime import memory
from mosta_core.runtime.numba_lock import NUMBA
from mosta_core.runtime.threads import together
from mosta_core.settings import (
    DEFAULT_METHOD,
    Outline,
    Settings,
    check_k,
    check_lambda,
    check_seed,
    default_k,
)
from mosta_core.text.tokens import lemmas

# MOSTA's outline guides a collection only if it is sure of this share of it.
LEAST_COVERAGE = 0.3


def _noted(corpus: Corpus, reason: str) -> Corpus:
    note = Note("warning", "The collection", reason)
    return replace(corpus, report=tuple(dict.fromkeys([*corpus.report, note])))


def fit(
    corpus: Corpus,
    features: Features,
    citations: pd.DataFrame,
    method: str,
    k: int | None = None,
    lam: float | None = None,
    seed: int = 0,
    outline: Outline = (),
) -> Analysis:
    """From what has been read of the judgments. The settings have been checked."""
    if not features.words.terms:
        raise MostaError("The texts hold no words to cluster by.")
    if not features.nodes.terms:
        corpus = _noted(corpus, "no provision is cited, so only wording counts")
    if method == "guided" and not outline and guided.coverage((), features) < LEAST_COVERAGE:
        method = "multiscale"
    if outline and not guided.coverage(outline, features):
        corpus = _noted(corpus, "no judgment falls under a heading of your outline")
    if lam is None:
        # Citations get their usual weight only as far as the judgments have any.
        citing = np.mean(features.provisions.matrix.getnnz(1) > 0)
        lam = round(float(1 - (1 - method_named(method).lam) * citing), 1)
    analysis = Analysis(
        corpus,
        Settings(method, k or default_k(len(corpus)), lam, seed, outline),
        len(corpus),
        {"features": lambda: features, "citations": lambda: citations},
    )
    get, pipeline = analysis.cache.get, analysis.pipeline
    together(partial(get, pipeline.text_view()), partial(get, pipeline.citation_view()))
    memory.trim()
    if method == "guided" and k is None:
        hierarchy: Any = get(pipeline.grouping(lam))
        analysis.settle_on(min(max(analysis.settings.k, hierarchy.least_k()), len(corpus)))
    return analysis


def _load_libraries(language: str) -> None:
    """What the later steps would each wait for, with the other cores idle."""
    lemmas("judgments", language)
    with NUMBA:
        import_umap()


def analyse(
    corpus: Corpus,
    method: str = DEFAULT_METHOD,
    k: int | None = None,
    lam: float | None = None,
    seed: int = 0,
    outline: str | PathLike[str] | Outline = (),
) -> Analysis:
    """Fit a method to a corpus. A k or λ left out is chosen from the judgments' texts.

    `outline` is a table of the analyst's own headings. A collection that MOSTA's outline of EU
    law does not cover is fitted with the multiscale method.
    """
    if len(corpus) < 2:
        raise MostaError(f"Clustering needs at least two judgments, and there is {len(corpus)}.")
    headings = outline if isinstance(outline, tuple) else read_outline(Path(outline), corpus)
    method_named(method, headings)
    k = None if k is None else check_k(k, len(corpus))
    lam = None if lam is None else check_lambda(lam)
    seed = check_seed(seed)
    language = corpus.table["language"].mode()[0]
    features, citations = extract(corpus.judgments, language, partial(_load_libraries, language))
    memory.trim()
    return fit(corpus, features, citations, method, k, lam, seed, headings)
