"""Quality of the clusters on real corpora: scores, real overlap, and stability.

usage: python -m benchmarks.clusters [multiscale|paper]
"""

import sys
from dataclasses import replace

import numpy as np
import pandas as pd

import mosta_core
from benchmarks.common import scorer, shared
from mosta_core.analysis.model import Analysis
from mosta_core.analysis.stability import COMES_BACK, best_jaccard
from mosta_core.corpus.corpus import Corpus

CORPORA = ("judgments-2007-2018", "judgments-1954-1989", "intact-2017-2018")
SPLICED = 100


def scores(analysis: Analysis, known: pd.DataFrame) -> str:
    score = scorer()
    # The intact set holds two opinions, which are not read as judgments.
    known = known[known["id"].isin(analysis.corpus.ids)]
    ks = [round(len(known) ** 0.5 * factor) for factor in (0.5, 1, 2, 4, 8, 16)]
    found = [
        score.score_clusters(known, mosta_core.table(analysis, "memberships", k), k) for k in ks
    ]
    near = score.score_neighbours(known, mosta_core.table(analysis, "neighbours"))
    f1 = [each["f1"] for each in found]
    return (
        f"λ {analysis.settings.lam}, F1 {np.round(f1, 3)}, mean {np.mean(f1):.3f}; at k = {ks[1]}"
        f" BCubed {found[1]['bcubed']:.3f}, {found[1]['memberships']:.2f} clusters a judgment;"
        f" neighbours {near['overlap']:.3f}"
    )


def splice(corpus: Corpus, seed: int) -> tuple[Corpus, list[tuple[int, int]]]:
    """Add judgments made of one's first half and another's second, of unrelated subjects."""
    subjects = corpus.subjects.groupby("id")["subject"].agg(set).reindex(corpus.ids).tolist()
    chance = np.random.default_rng(seed)
    pairs, spliced = [], []
    while len(pairs) < SPLICED:
        a, b = chance.choice(len(corpus), 2).tolist()
        if not subjects[a] & subjects[b]:
            first, second = corpus.judgments[a], corpus.judgments[b]
            text = f"{first.text[: len(first.text) // 2]}\n{second.text[len(second.text) // 2 :]}"
            spliced.append(replace(first, id=f"spliced-{len(pairs)}", text=text))
            pairs.append((a, b))
    return Corpus.of([*corpus.judgments, *spliced]), pairs


def crossings(member: np.ndarray, pairs: list[tuple[int, int]]) -> int:
    """How many of the last rows join two clusters that each hold one source and not the other."""
    return sum(
        (own & member[a] & ~member[b]).any() and (own & member[b] & ~member[a]).any()
        for own, (a, b) in zip(member[-len(pairs) :], pairs, strict=True)
    )


def robustness(analysis: Analysis, seed: int) -> str:
    corpus, method, k = analysis.corpus, analysis.settings.method, analysis.settings.k
    larger, pairs = splice(corpus, seed)
    member = mosta_core.analyse(larger, method, k).clusters().weights.toarray() > 0
    rows = np.random.default_rng(seed).permutation(len(corpus))[len(corpus) // 10 :]
    fewer = mosta_core.analyse(Corpus.of(corpus.judgments[row] for row in rows), method, k)
    back = best_jaccard(analysis.clusters().weights[rows], fewer.clusters().weights) >= COMES_BACK
    return (
        f"  seed {seed}: {crossings(member, pairs)} of {SPLICED} spliced judgments cross;"
        f" {back.mean():.0%} of the clusters come back without a tenth of the judgments"
    )


def main(method: str = "multiscale") -> None:
    for name in CORPORA:
        path = shared(f"data/cjeu/{name}.parquet")
        lam = 0.1 if method == "paper" else None
        analysis = mosta_core.analyse(mosta_core.read(path), method, lam=lam)
        print(f"{name}: {scores(analysis, pd.read_parquet(path))}", flush=True)
        for seed in range(3 if (name, method) == (CORPORA[0], "multiscale") else 0):
            print(robustness(analysis, seed), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
