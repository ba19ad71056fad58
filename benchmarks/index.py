"""The word index against tantivy, in seconds of one core; and the encoder's work.

LOKY_MAX_CPU_COUNT=1 python -m benchmarks.index DIR [--vectors]

DIR is a saved analysis, which is copied first. Both indexes get the same whole texts, with
positions, and are written to disk. tantivy is asked only for matching judgments: it does not say
how often or where a phrase stands in each, which the reasons and the passages need.
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import tantivy

import mosta_core
from mosta_core.explore.register import register
from mosta_core.search import encoder
from mosta_core.search.answers import answer
from mosta_core.search.index import word_index
from mosta_core.search.paragraphs import passage_table
from mosta_core.search.vectors import meanings

PHRASES = ("legal certainty", "of the court", "right to an effective remedy")
QUESTIONS = (
    "Can my employer make me work seven days in a row?",
    "Who pays for a delayed flight?",
    "Is a parent company liable for its subsidiary's cartel?",
)


def timed(name, work):
    start, wall = time.process_time(), time.perf_counter()
    result = work()
    seconds = time.process_time() - start
    print(f"{name}: {seconds:.3f} s of CPU, {time.perf_counter() - wall:.3f} s in all", flush=True)
    return result


def megabytes(folder):
    return sum(each.stat().st_size for each in folder.rglob("*") if each.is_file()) / 1e6


def with_tantivy(analysis, folder):
    schema = tantivy.SchemaBuilder()
    schema.add_text_field("text")
    folder.mkdir()
    index = tantivy.Index(schema.build(), str(folder))
    writer = index.writer(heap_size=128_000_000, num_threads=1)
    for judgment in analysis.corpus.judgments:
        writer.add_document(tantivy.Document(text=judgment.text))
    writer.commit()
    writer.wait_merging_threads()
    index.reload()
    return index


def compare(analysis, folder):
    ours = timed("word index, built", lambda: word_index(analysis))
    print(f"  {megabytes(analysis.folder / analysis.generation / 'derived'):.0f} MB")
    theirs = timed("tantivy, built", lambda: with_tantivy(analysis, folder / "tantivy"))
    print(f"  {megabytes(folder / 'tantivy'):.0f} MB")
    timed("word index, opened", lambda: word_index(mosta_core.load(analysis.folder)))
    searcher = theirs.searcher()
    ours.phrase(["warm"])
    for phrase in PHRASES:
        query = theirs.parse_query(f'"{phrase}"', ["text"])
        counts = timed(
            f"word index, “{phrase}”", lambda p=phrase: ours.counts(ours.phrase(p.split()))
        )
        found = timed("tantivy, the same", lambda q=query: searcher.search(q, len(analysis.corpus)))
        print(f"  {np.count_nonzero(counts)} and {found.count} judgments")


def encode(analysis):
    timed("passages and speakers", lambda: passage_table(analysis))
    model = encoder.available() or encoder.download()
    timed("vectors", lambda: meanings(analysis, model))
    print(f"  {megabytes(analysis.folder / 'vectors'):.0f} MB")
    register(analysis)
    for question in QUESTIONS:
        timed(question, lambda question=question: answer(analysis, question, model))


def main():
    with tempfile.TemporaryDirectory() as scratch:
        unsaved = shutil.ignore_patterns("derived", "vectors")
        analysis = mosta_core.load(
            shutil.copytree(sys.argv[1], Path(scratch, "it"), ignore=unsaved)
        )
        print(f"{len(analysis.corpus):,} judgments in {analysis.features.language}")
        compare(analysis, Path(scratch))
        if "--vectors" in sys.argv:
            encode(analysis)


if __name__ == "__main__":
    main()
