"""Fuzz with atheris.

usage: python -m benchmarks.fuzz readers|citations SECONDS

A finding stops the run, and its input is left in the current folder as crash-… or timeout-….
"""

import sys
import tempfile
from itertools import pairwise
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["mosta_core"]):
    from mosta_core.citations.engine import cite
    from mosta_core.readers.reading import gather

from mosta_core.citations.names import path_name
from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError
from tests.readers import specimens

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

# Or the language of its text.
SENTENCES = {
    "en": "Articles 3 to 7(1)(a) of Directive 93/13/EEC (‘the Directive’), recital 2 thereof, and"
    " Article 101 TFEU; Regulation (EC) No 44/2001 (C‑131/12, EU:C:2014:317, paragraphs 2 and 3).",
    "fr": "l’article 4, paragraphe 1, sous a), de la directive 87/344/CEE et l’article 267 TFUE",
    "it": "gli articoli 5, paragrafo 3, e 7 del regolamento (CE) n. 44/2001 (C-1/10, punto 4)",
    "de": "§§ 312 ff. BGB i.V.m. Art. 3 Abs. 1 GG, RL 2005/29/EG (BGH NJW 2006, 2465)",
    "el": "οδηγία 95/46/ΕΚ, κανονισμός (ΕΕ) 2016/679",
}


def check_citations(data: bytes) -> None:
    language = list(SENTENCES)[data[0] % len(SENTENCES) if data else 0]
    text = data[1:].decode(errors="ignore")
    for each in cite(Judgment("a", text, language=language)):
        assert 0 <= each.start < each.end <= len(text)
        assert each.path is None or path_name(each.path)


def check_readers(data: bytes) -> None:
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
    target, seconds = sys.argv[1:]
    targets = {"readers": (SEEDS, check_readers), "citations": (SENTENCES, check_citations)}
    seeds, check = targets[target]
    with tempfile.TemporaryDirectory() as folder:
        for index, (name, seed) in enumerate(seeds.items()):
            Path(folder, name).write_bytes(bytes([index]) + specimens.encoded(seed))
        atheris.Setup([sys.argv[0], folder, f"-max_total_time={seconds}", "-timeout=20"], check)
        atheris.Fuzz()
