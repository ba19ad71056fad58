"""Quality of the clusters on real corpora: the outside scorer's measures, and stability.

usage: python -m benchmarks.clusters [guided|multiscale|paper ...]
"""

import sys

import numpy as np
import pandas as pd

import mosta_core
from benchmarks.common import scorer, shared
from mosta_core.analysis.model import Analysis
from mosta_core.analysis.stability import COMES_BACK, best_jaccard
from mosta_core.corpus.corpus import Corpus

CORPORA = ("judgments-2007-2018", "judgments-1954-1989", "intact-2017-2018")
# Multiples of √n. Most measures are taken at √n, and the lines at 4√n.
FACTORS = (0.5, 1, 2, 4, 8, 16)
AT_ROOT = ("bcubed", "coherence", "in_mixed", "overlapping", "overlaps_right", "coverage")


def scores(analysis: Analysis, known: pd.DataFrame) -> dict[str, float]:
    score = scorer()
    # The intact set holds two opinions, which are not read as judgments.
    known = known[known["id"].isin(analysis.corpus.ids)]
    ks = {factor: round(len(known) ** 0.5 * factor) for factor in FACTORS}
    tables = {factor: mosta_core.table(analysis, "memberships", k) for factor, k in ks.items()}
    found = {factor: score.score_clusters(known, tables[factor], k) for factor, k in ks.items()}
    return {
        "mean F1": float(np.mean([each["f1"] for each in found.values()])),
        **{measure: found[1][measure] for measure in AT_ROOT},
        "neighbours": score.score_neighbours(known, mosta_core.table(analysis, "neighbours"))[
            "overlap"
        ],
        **(_lines(known, tables[4]) if len(known) > 3500 else {}),
    }


def _lines(known: pd.DataFrame, memberships: pd.DataFrame) -> dict[str, float]:
    return scorer().score_lines(
        known, memberships, pd.read_parquet(shared("data/cjeu/cites.parquet"))
    )


def comes_back(analysis: Analysis) -> float:
    """The share of the clusters that a fit without a tenth of the judgments finds again."""
    corpus, settings = analysis.corpus, analysis.settings
    rows = np.random.default_rng(0).permutation(len(corpus))[len(corpus) // 10 :]
    rest = Corpus.of(corpus.judgments[row] for row in rows)
    fewer = mosta_core.analyse(rest, settings.method, settings.k).clusters().weights
    return float(np.mean(best_jaccard(analysis.clusters().weights[rows], fewer) >= COMES_BACK))


def main(methods: list[str]) -> None:
    for name in CORPORA:
        path = shared(f"data/cjeu/{name}.parquet")
        corpus, columns = mosta_core.read(path), {}
        for method in methods:
            analysis = mosta_core.analyse(corpus, method, lam=0.1 if method == "paper" else None)
            columns[method] = scores(analysis, pd.read_parquet(path))
            if name == CORPORA[0] and method != "paper":
                columns[method]["comes back"] = comes_back(analysis)
        print(name, pd.DataFrame(columns).round(3), sep="\n", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["guided", "multiscale"])
