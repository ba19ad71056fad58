"""The waits around a fit.

usage: python -m benchmarks.speed first        the first fit on a new machine, against a later one
       python -m benchmarks.speed large SIZE   a fit, moves of λ and an `add`, among SIZE judgments
"""

import sys
import tempfile
from pathlib import Path

import pandas as pd

import mosta_core
from benchmarks.common import MOSTA, run, shared, timed
from benchmarks.corpora import KEPT, mixed_table
from mosta_core.embedding.projection import warm_up


def first(scratch: Path) -> None:
    intact = pd.read_parquet(shared("data/cjeu/intact-2017-2018.parquet"))
    for size in (200, 400):
        intact.sample(size, random_state=0).to_parquet(table := scratch / f"{size}.parquet")
        new = {name: f"{scratch}/{name}-{size}" for name in ("NUMBA_CACHE_DIR", "MOSTA_HOME")}
        cold, later = (
            run(*MOSTA, "fit", table, "--out", scratch / f"{size}-{turn}", **new).seconds
            for turn in range(2)
        )
        print(
            f"{size} judgments: first {cold:.1f} s, later {later:.1f} s, {cold / later:.1f} times"
        )


def large(scratch: Path, size: int) -> None:
    KEPT.mkdir(exist_ok=True)
    table, folder = mixed_table(size, KEPT / f"mixed-{size}.parquet"), scratch / "analysis"
    fit = run(*MOSTA, "fit", table, "--out", folder)
    print(f"fit: {fit.seconds:.1f} s, {fit.gigabytes:.2f} GB", flush=True)
    analysis = mosta_core.load(folder)
    warm_up(size)
    for lam in (0.6, 0.4, 0.2):
        seconds, _ = timed(lambda lam=lam: (analysis.clusters(lam=lam), analysis.layout(lam)))
        print(f"clusters and map at λ = {lam}: {seconds:.1f} s", flush=True)
    add = run(*MOSTA, "add", folder, shared("data/cjeu/data-protection-2019-2025.zip"))
    print(f"add: {add.seconds:.1f} s, {add.gigabytes:.2f} GB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        match sys.argv[1:]:
            case ["first"]:
                first(Path(temporary))
            case ["large", size]:
                large(Path(temporary), int(size))
            case _:
                sys.exit(__doc__)
