"""What each feature costs the first time, as a command, against the fit before it.

usage: python -m benchmarks.first_use [SIZE | FOLDER] [all]

A FOLDER is an analysis to copy, which saves the fit. Without `all`, only the first three are run.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.clicks import DRAFT
from benchmarks.common import MOSTA, run
from benchmarks.corpora import table_of


def uses(folder: Path, draft: Path) -> dict[str, list[object]]:
    """In this order, each pays for what it is the first to read."""
    return {
        "phrase search": ["search", folder, '"legal certainty"'],
        "rulings": ["export", folder, "rulings"],
        "issues": ["export", folder, "issues"],
        "passages": ["search", folder, '"legal certainty"', "--passages", "-n", 20],
        "formulas": ["trace", folder, "autonomous and uniform interpretation"],
        "contexts": ["link", folder, draft],
    }


def main(scratch: Path) -> None:
    source = next((each for each in sys.argv[1:] if each != "all"), "4000")
    folder, draft, fit = scratch / "analysis", scratch / "draft.txt", None
    draft.write_text(DRAFT, encoding="utf-8")
    if source.isdecimal():
        fit = run(*MOSTA, "fit", table_of(int(source)), "--out", folder)
        print(f"fit: {fit.seconds:.1f} s, {fit.gigabytes:.1f} GB", flush=True)
    else:
        shutil.copytree(source, folder, ignore=shutil.ignore_patterns("derived"))
    seconds = []
    for name, arguments in list(uses(folder, draft).items())[: None if "all" in sys.argv else 3]:
        first, later = run(*MOSTA, *arguments), run(*MOSTA, *arguments)
        seconds.append(first.seconds)
        cost = f"{first.seconds:.1f} s, {first.gigabytes:.1f} GB; later {later.seconds:.1f} s"
        print(f"{name}: {cost}", flush=True)
    together = sum(seconds[:3])
    print(
        f"The first three: {together:.1f} s"
        + (f", {together / fit.seconds:.2f} fits" if fit else "")
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
