"""MOSTA's methods beside those that the paper compares with."""

from dataclasses import replace

import pandas as pd

from mosta_core.analysis.derived import derived
from mosta_core.analysis.methods import METHODS
from mosta_core.analysis.model import Analysis
from mosta_core.clustering.neo import NeoKMeans
from mosta_core.clustering.thresholded import FuzzyCMeans
from mosta_core.embedding.joining import Joining
from mosta_core.embedding.transformer import Transformer
from mosta_core.evaluation.scoring import score
from mosta_core.fitting.stages import Method
from mosta_core.runtime import progress

PAPER = METHODS["paper"]
TEXT_ALONE = replace(PAPER, fusion=Joining(), lam=1.0)


def competitors(
    memberships: float | None = None, transformer: str | None = None
) -> dict[str, Method]:
    """Each method by name, with its own λ.

    NEO-K-Means can be given the mean number of clusters that a judgment is to be in.
    """
    neo = NeoKMeans(None if memberships is None else memberships - 1)
    methods = {}
    # These come first, so that a model that cannot be loaded is reported at once.
    if transformer:
        for part, tail in (("first 512 tokens", False), ("head and tail", True)):
            view = Transformer(transformer, tail)
            methods[f"Transformer, {part}"] = replace(TEXT_ALONE, text=view, grouping=neo)
    methods |= {
        **METHODS,
        "Text alone": TEXT_ALONE,
        "Citations alone": replace(TEXT_ALONE, lam=0.0),
        "Views joined": replace(TEXT_ALONE, lam=0.5),
        **{
            f"Views joined, text weight {lam}": replace(TEXT_ALONE, lam=lam)
            for lam in (0.1, 0.3, 0.7, 0.9)
        },
        "NEO-K-Means, estimated overlap": replace(PAPER, grouping=NeoKMeans()),
    }
    if memberships is not None:
        methods["NEO-K-Means, given overlap"] = replace(PAPER, grouping=neo)
    for threshold in (0.3, 0.5, 0.7):
        fuzzy = replace(TEXT_ALONE, grouping=FuzzyCMeans(threshold))
        methods[f"Fuzzy C-Means, threshold {threshold}"] = fuzzy
    return methods


def compare(analysis: Analysis, k: int, methods: dict[str, Method]) -> pd.DataFrame:
    """Each method's scores at one k. The analysis's own method has its saved λ."""
    rows: list[dict[str, object]] = []
    for name, method in methods.items():
        progress.report(f"Trying: {name}", len(rows) / len(methods))
        lam = analysis.settings.lam if name == analysis.settings.method else method.lam
        with progress.listening(lambda *_: None):
            scores = score(analysis, replace(analysis.pipeline, method=method), k, lam)
        rows.append({"method": name, **scores})
    return pd.DataFrame(rows)


@derived("methods-2")
def comparison(analysis: Analysis, k: int) -> pd.DataFrame:
    return compare(analysis, k, competitors())
