"""Every command, page and control, on small and large corpora.

usage: python -m benchmarks.scale [fit|fetch|commands|map|pages] [SIZE...]

Analyses are kept between runs: `fit` makes them anew, and the other parts use them.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import pandas as pd

from benchmarks.clicks import DRAFT, Timings, time_to_map, walk
from benchmarks.common import MOSTA, run, shared
from benchmarks.corpora import KEPT, table_of
from mosta_core.export.tables import TABLES
from tests.readers.cellar.standin import serving, work

SIZES = (50, 400, 4000, 40_000)
USUAL = ("fit", "fetch", "commands", "pages")
# The stand-in's judgments are three days apart, and none may lie in the future.
MOST_FETCHED = 1000


def fit(size: int, folder: Path, scratch: Path) -> Timings:
    result = run(*MOSTA, "fit", table_of(size), "--out", folder)
    yield "fit", result.seconds
    yield "fit, GB", result.gigabytes


def _as_fitted(folder: Path, scratch: Path) -> Path:
    """A copy that may be edited, without what earlier uses have built."""
    copy = shutil.copytree(folder, scratch / "copy", ignore=shutil.ignore_patterns("derived"))
    # The disk must not still be writing it while the first step is timed.
    os.sync()
    return copy


def fetch(size: int, folder: Path, scratch: Path) -> Timings:
    """From the stand-in on this machine: the client's own cost, not Cellar's."""
    with serving([work(at) for at in range(1, min(size, MOST_FETCHED) + 1)]) as cellar:
        options = ["--endpoint", cellar.url, "--out", scratch / "got.parquet"]
        for name in ("fetch", "fetch again"):
            settings = {"MOSTA_HOME": str(scratch), "MOSTA_CELLAR_PAUSES": "0"}
            yield name, run(*MOSTA, "fetch", *options, **settings).seconds


def commands(size: int, folder: Path, scratch: Path) -> Timings:
    table, draft = table_of(size), scratch / "draft.txt"
    draft.write_text(DRAFT, encoding="utf-8")
    # Judgments that no fit has seen.
    newer = shared("data/cjeu/data-protection-2019-2025.zip")
    folder = _as_fitted(folder, scratch)
    for name, arguments in {
        "--help": [],
        "read": [table],
        "cite": [table],
        **{f"export {name}": [folder, name] for name in TABLES},
        "search": [folder, "unfair terms"],
        "search for a phrase": [folder, '"legal certainty"'],
        "search for it again": [folder, '"legal certainty"', "--passages", "-n", 20],
        "similar": [folder, draft],
        "issues": [folder, draft],
        "link": [folder, draft],
        "report": [folder, "-o", scratch / "report.docx"],
        "evaluate": [folder],
        "topics": [table, "--out", scratch / "topics"],
        "add": [folder, newer],
    }.items():
        result = run(*MOSTA, name.split()[0], *arguments)
        yield name, result.seconds
        yield f"{name}, GB", result.gigabytes


PARTS = {
    "fit": fit,
    "fetch": fetch,
    "commands": commands,
    "map": lambda size, folder, scratch: walk(_as_fitted(folder, scratch), scratch, False),
    "pages": lambda size, folder, scratch: walk(_as_fitted(folder, scratch), scratch, True),
}


def main() -> None:
    parts = [each for each in sys.argv[1:] if each in PARTS] or USUAL
    seconds: dict[int, dict[str, float]] = {}
    for size in [int(each) for each in sys.argv[1:] if each not in PARTS] or SIZES:
        for part in parts:
            with tempfile.TemporaryDirectory() as scratch:
                for name, value in PARTS[part](size, KEPT / f"analysis-{size}", Path(scratch)):
                    seconds.setdefault(size, {})[name] = value
                    print(f"{size}: {name}: {value:.2f}", file=sys.stderr, flush=True)
    table = pd.DataFrame(seconds)
    if table.shape[1] > 1:
        table["last ratio"] = table.iloc[:, -1] / table.iloc[:, -2]
    print(table.round(2).to_string())
    if "pages" in parts:
        with tempfile.TemporaryDirectory() as scratch:
            first = time_to_map(Path(scratch), NUMBA_CACHE_DIR=f"{scratch}/numba")
            print(f"The very first start, with numba's cache empty: {first:.1f} s")


if __name__ == "__main__":
    main()
