"""How long a search takes, on the analysis that `python -m benchmarks.scale fit 4000` keeps."""

import numpy as np

import mosta_core
from benchmarks.common import timed
from benchmarks.corpora import KEPT
from mosta_core.search import ranking
from mosta_core.search.index import word_index
from mosta_core.search.query import parse
from mosta_core.search.snippets import snippet

QUERIES = (
    "unfair terms consumer",
    '"legal certainty"',
    '"of the court"',
    "Directive 2006/112 fraud",
    "Article 47 of the Charter",
    "C-131/12",
    "(fear OR anxiety) /10 damag* NOT trade",
    "third party",
)


def searches(analysis):
    everything = np.ones(len(analysis.corpus), bool)

    def search(query):
        hits = ranking.find_judgments(analysis, parse(analysis, query), everything)
        return [snippet(analysis, hits, hit) for hit in range(min(len(hits), 6))]

    print(f"word index, once: {timed(lambda: word_index(analysis))[0]:.1f} s")
    search("warm")
    scan, _ = timed(lambda: [j.text.lower().count("legal cert") for j in analysis.corpus.judgments])
    print(f"baseline, scanning the texts for a phrase: {scan:.2f} s")
    for query in QUERIES:
        seconds, _ = timed(lambda query=query: search(query))
        print(f"{query}, with six snippets: {seconds:.3f} s, {seconds / scan:.2f} of the baseline")


if __name__ == "__main__":
    searches(mosta_core.load(KEPT / "analysis-4000"))
