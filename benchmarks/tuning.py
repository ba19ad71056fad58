"""How near the recommended setting comes to the best, and how long the grid takes.

usage: python -m benchmarks.tuning [quality [METHOD] | time]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

import mosta_core
from benchmarks.common import MOSTA, run, scorer, shared
from mosta_core.corpus.corpus import Corpus
from mosta_core.evaluation.sweep import sweep

LARGE = "cjeu/judgments-2007-2018"
OLD = "cjeu/judgments-1954-1989"
# Each corpus, and the size of the random part of it that is used.
CORPORA = [
    (LARGE, None),
    (OLD, None),
    ("cjeu/intact-2017-2018", None),
    ("other/arxiv", None),
    ("other/reuters", None),
    *((name, size) for name in (LARGE, OLD) for size in (300, 800, 2000)),
]


def part(corpus: Corpus, size: int) -> Corpus:
    rows = np.sort(np.random.default_rng(size).choice(len(corpus), size, replace=False))
    subjects = corpus.subjects.groupby("id")["subject"].agg(list).to_dict()
    return Corpus.of([corpus.judgments[row] for row in rows], subjects)


def quality(method: str = "multiscale") -> None:
    print("| Corpus | Recommended k, λ | Its BCubed F | Best k, λ | Share of the best |")
    print("|---|---|---|---|---|")
    differences = []
    for name, size in CORPORA if method == "multiscale" else CORPORA[:3:2]:
        path = shared(f"data/{name}.parquet")
        corpus = mosta_core.read(path)
        analysis = mosta_core.analyse(part(corpus, size) if size else corpus, method)
        grid = sweep(analysis)
        ours, best = grid[grid["recommended"]].iloc[0], grid.loc[grid["bcubed"].idxmax()]
        print(
            f"| {path.stem}, {analysis.fitted:,} | {ours['k']}, {ours['lambda']}"
            f" | {ours['bcubed']:.3f} | {best['k']}, {best['lambda']}"
            f" | {ours['bcubed'] / best['bcubed']:.0%} |",
            flush=True,
        )
        known = pd.read_parquet(path, columns=["id", "subjects"])
        found = mosta_core.table(analysis, "memberships", ours["k"], ours["lambda"])
        outside = scorer().score_clusters(known[known.id.isin(found.id)], found, ours["k"])
        differences += [abs(outside[each] - ours[each]) for each in ("f1", "bcubed")]
    print(f"Largest difference from the outside scorer: {max(differences):.1e}")


def time() -> None:
    with TemporaryDirectory() as folder:
        known = shared(f"data/{LARGE}.parquet")
        bare = Path(folder, "bare.parquet")
        pd.read_parquet(known, columns=["id", "text"]).to_parquet(bare)
        for label, path in (("with subjects", known), ("without subjects", bare)):
            fit = run(*MOSTA, "fit", path, "--out", Path(folder, label)).seconds
            grid = run(*MOSTA, "evaluate", Path(folder, label)).seconds
            print(f"Grid {label}: {grid:.1f} s, {grid / fit:.2f} times a fit ({fit:.1f} s)")


if __name__ == "__main__":
    task, *options = sys.argv[1:] or ["quality"]
    {"quality": quality, "time": time}[task](*options)
