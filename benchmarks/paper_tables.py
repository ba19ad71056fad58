"""The paper's tables, with `multiscale` and BERTopic added. docs/paper.md shows the result.

It takes about ten minutes without the options. Each finished row is kept in the `--keep`
folder, and is not computed again: empty the folder after a change to a method.
"""

import argparse
import ast
import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np

import mosta_core
from benchmarks.common import run, shared
from mosta_core.analysis.methods import METHODS
from mosta_core.analysis.model import Analysis
from mosta_core.evaluation.competitors import competitors
from mosta_core.evaluation.metrics import agreement
from mosta_core.evaluation.sweep import grid_ks
from mosta_core.profiles.subjects import known_subjects

CORPORA = {
    "eurlex": "cjeu/judgments-2007-2018",
    "reuters": "other/reuters",
    "arxiv": "other/arxiv",
    "intact": "cjeu/intact-2017-2018",
}
SEEDS = (0, 1, 2)
# De Martino, Pio and Ceci's F1 at k = √n × ½, 1, 2, 4, 8 and 16.
PUBLISHED = {
    ("eurlex", "paper"): (0.124, 0.205, 0.250, 0.280, 0.305, 0.301),
    ("eurlex", "Text alone"): (0.102, 0.147, 0.191, 0.225, 0.254, 0.278),
    ("eurlex", "Citations alone"): (0.104, 0.139, 0.201, 0.239, 0.252, 0.281),
    ("eurlex", "Views joined"): (0.119, 0.178, 0.214, 0.249, 0.262, 0.285),
    ("eurlex", "NEO-K-Means, given overlap"): (0.096, 0.161, 0.238, 0.282, 0.290, 0.323),
    ("eurlex", "NEO-K-Means, estimated overlap"): (0.067, 0.084, 0.095, 0.105, 0.111, 0.114),
    ("eurlex", "Fuzzy C-Means, threshold 0.3"): (0.029, 0.034, 0.037, 0.039, 0.043, 0.046),
    ("reuters", "paper"): (0.079, 0.095, 0.148, 0.195, 0.226, 0.304),
    ("arxiv", "paper"): (0.061, 0.095, 0.137, 0.164, 0.193, 0.209),
}

# One run's scores at each k.
Scores = list[dict[str, float]]


def table_of(corpus: str) -> Path:
    return shared(f"data/{CORPORA[corpus]}.parquet")


@cache
def fitted(corpus: str) -> Analysis:
    """All rows share this analysis's cache, and so each view is made once for each seed."""
    return mosta_core.analyse(mosta_core.read(table_of(corpus)))


def ours(corpus: str, name: str, seed: int, transformer: str | None) -> Scores:
    analysis = fitted(corpus)
    subjects = known_subjects(analysis).matrix
    method = competitors(subjects.nnz / np.count_nonzero(subjects.getnnz(1)), transformer)[name]
    pipeline = replace(analysis.pipeline, method=method, seed=seed)
    for view in (pipeline.text_view(), pipeline.citation_view()):
        analysis.cache.pin(view)
    # As in `mosta fit`, texts that hardly cite are clustered by their wording.
    is_default = name in ("guided", "multiscale") or analysis.settings.lam == 1
    lam = analysis.settings.lam if is_default else method.lam
    cuts = (analysis.cache.get(pipeline.memberships(k, lam)) for k in grid_ks(analysis.fitted))
    return [agreement(subjects, cut.weights[analysis.originals]) for cut in cuts]


def bertopic_scores(output: str) -> Scores:
    """From the peer's output: k-means on BERTopic's reduced embeddings, at each k."""
    return [ast.literal_eval(line) for line in re.findall(r"^\d+ (\{.*\})$", output, re.MULTILINE)]


def bertopic(corpus: str, python: str) -> Scores:
    return bertopic_scores(run(python, shared("tools/bertopic_peer.py"), table_of(corpus)).output)


def kept(path: Path, compute: Callable[[], Scores]) -> Scores:
    if not path.exists():
        path.write_text(json.dumps(compute()))
    return json.loads(path.read_text())


def print_row(corpus: str, name: str, runs: list[Scores]) -> None:
    f1, bcubed = (
        np.array([[cell[measure] for cell in each] for each in runs])
        for measure in ("f1", "bcubed")
    )
    spread = f" ± {f1.mean(1).std(ddof=1):.3f}" if len(runs) > 1 else " (one run)"
    cells = [f"{value:.3f}" for value in f1.mean(0)]
    rows = [[name, *cells, f"{f1.mean():.3f}{spread}", f"{bcubed[:, 1].mean():.3f}"]]
    if published := PUBLISHED.get((corpus, name)):
        values = [*published, np.mean(published)]
        rows.append(["*published*", *(f"*{value:.3f}*" for value in values), ""])
    for label, *row in rows:
        print(f"| {label} | {' | '.join(row).replace('0.', '.')} |", flush=True)


def print_table(corpus: str, options: argparse.Namespace) -> None:
    print(f"\n{corpus}\n\n| F1 at k = √n × | ½ | 1 | 2 | 4 | 8 | 16 | Mean | BCubed F |")
    print("|---" * 9 + "|")
    for name in competitors(1, options.transformer):
        folder = options.keep / corpus
        if name.startswith("Transformer"):
            # Reading the texts is nearly all of its cost, so it runs once.
            folder, seeds = folder / options.transformer.replace("/", " "), SEEDS[:1]
        elif corpus == "eurlex" or name in METHODS:
            seeds = SEEDS
        else:
            continue
        folder.mkdir(parents=True, exist_ok=True)
        row = partial(ours, corpus, name, transformer=options.transformer)
        runs = [kept(folder / f"{name} {seed}.json", partial(row, seed)) for seed in seeds]
        print_row(corpus, name, runs)
    if (peer := options.keep / corpus / "BERTopic.json").exists() or options.bertopic:
        print_row(corpus, "BERTopic", [kept(peer, partial(bertopic, corpus, options.bertopic))])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", nargs="+", choices=CORPORA, default=list(CORPORA)[:3])
    parser.add_argument("--keep", type=Path, default=Path("build/paper-tables"))
    parser.add_argument("--transformer", metavar="MODEL", help="a Hugging Face model to add")
    parser.add_argument("--bertopic", metavar="PYTHON", help="a Python that has BERTopic")
    arguments = parser.parse_args()
    for each in arguments.corpora:
        print_table(each, arguments)
