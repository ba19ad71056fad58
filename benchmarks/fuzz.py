"""Fuzz the readers and the citation engine with atheris: `python -m benchmarks.fuzz SECONDS`.

A finding stops the run, and its input is left in the current folder as crash-… or timeout-….
"""

import sys
import tempfile
from itertools import pairwise
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["mosta_core"]):
    from mosta_core.citations.engine import cite
    from mosta_core.corpus.formats import formex, html, pdf, word  # noqa: F401
    from mosta_core.corpus.reading import gather

from mosta_core.errors import MostaError
from tests.corpus import specimens

# An input's first byte chooses the name of its file.
SEEDS = {
    "a.html": specimens.xhtml(),
    "b.html": specimens.curia(),
    "c.html": specimens.anchors(),
    "a.xml": specimens.formex(),
    "a.txt": specimens.plain("\n"),
    "a.pdf": specimens.pdf(),
    "a.zip": specimens.zipped({"a.txt": "Articles 3 to 7 of Directive 93/13."}),
    "a.csv": 'id;title;date;subjects;text\n61999CJ0901;Order#A v B#Case 1/70;1/2/03;[1];"1 A."\n',
    "a.jsonl": '{"id": 1, "text": "Case C-1/10", "language": "fr", "markup": "[]", "date": 40000}',
}


def check(data: bytes) -> None:
    reading = gather([(list(SEEDS)[data[0] % len(SEEDS) if data else 0], data[1:])])
    try:
        corpus = reading.corpus()
    except MostaError:
        assert reading.report, "a file vanished without a reason"
        return
    for judgment in corpus.judgments:
        judgment.text.encode()
        edges = [0, *(edge for b in judgment.blocks for edge in b[1:3]), len(judgment.text)]
        assert all(a <= b for a, b in pairwise(edges)), "blocks overlap"
        assert all(judgment.keywords)
        assert all(0 <= each.start <= each.end <= len(judgment.text) for each in cite(judgment))


if __name__ == "__main__":
    seconds = int(sys.argv[1]) if len(sys.argv) > 1 else 60
    with tempfile.TemporaryDirectory() as folder:
        for index, (name, seed) in enumerate(SEEDS.items()):
            Path(folder, name).write_bytes(bytes([index]) + specimens.encoded(seed))
        atheris.Setup([sys.argv[0], folder, f"-max_total_time={seconds}", "-timeout=20"], check)
        atheris.Fuzz()
