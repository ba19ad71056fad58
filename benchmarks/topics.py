"""The fLSA study on Italian budget laws, the choice of dimensions, and speed against LDA.

python -m benchmarks.topics [study] [dimensions] [speed]
"""

import sys
from functools import cache, partial

import numpy as np
import pandas as pd

import mosta_core
from benchmarks.common import shared, timed
from mosta_core.text.counts import Counts
from mosta_core.topics import lda
from mosta_core.topics.coherence import coherence
from mosta_core.topics.models import USUAL_TOPICS, Flsa, Lda, fit_topics, usable
from mosta_core.topics.search import cross_validate, elbow
from mosta_core.topics.terms import read_terms
from mosta_core.topics.topics import Topics

CORPORA = {
    "Italian": "data/other/italian-budget-laws.parquet",
    "EU": "data/cjeu/judgments-2007-2018.parquet",
}


@cache
def terms(corpus: str) -> Counts:
    judgments = mosta_core.read(shared(CORPORA[corpus])).judgments
    return usable(read_terms(judgments, keep_names=corpus == "Italian"))[0]


def measures(topics: Topics, counts: Counts) -> dict[str, float]:
    umass, uci = coherence(topics.top, counts.over(topics.terms).tocsc())
    return {
        "UMass": umass,
        "UCI": uci,
        "Hellinger": topics.distinctness.mean(),
        "overlap": 1 - topics.exclusivity.mean(),
        "diversity": topics.diversity,
    }


def study() -> pd.DataFrame:
    """Each model at its own elbow, scored on the whole corpus and on the held-out folds."""
    counts, rows = terms("Italian"), {}
    models = {"fLSA, 2 dimensions": Flsa(dimensions=2), "LDA": Lda(), "fLSA, default": Flsa()}
    for name, model in models.items():
        scores = cross_validate(counts, model)
        number = elbow(scores)
        held_out = scores[scores["topics"] == number][["umass", "uci"]].median()
        rows[name] = {
            "topics": number,
            **measures(fit_topics(counts, model, number), counts),
            **held_out.add_prefix("held-out "),
        }
    return pd.DataFrame(rows).T


def dimensions() -> pd.DataFrame:
    """Means over 8, 14 and 24 topics and three seeds, with coherence on a held-out fifth."""
    rows = {}
    for corpus in CORPORA:
        counts = terms(corpus)
        for size in (2, 5, 10, 20, 40, 80):
            trials = []
            for seed in range(3):
                tested = np.random.default_rng(seed).random(counts.matrix.shape[0]) < 0.2
                fit = Flsa(dimensions=size).prepare(counts.take(~tested), seed).fit
                trials += [measures(fit(number), counts.take(tested)) for number in (8, 14, 24)]
            rows[corpus, size] = pd.DataFrame(trials).mean()
    return pd.DataFrame(rows).T


def speed() -> pd.DataFrame:
    """gensim's training alone against all of fLSA, on the same counts, with imports done."""
    rows = {}
    for corpus in CORPORA:
        counts = terms(corpus)
        for model in (Flsa(), Lda()):
            fit_topics(counts.take(slice(50)), model, 2)
        slow = timed(partial(lda.train, counts.matrix, USUAL_TOPICS, 0))[0]
        fast = timed(partial(fit_topics, counts, Flsa(), USUAL_TOPICS))[0]
        search = timed(partial(cross_validate, counts, Flsa()))[0]
        rows[corpus] = {
            "LDA (s)": slow,
            "fLSA (s)": fast,
            "search (s)": search,
            "LDA / fLSA (≥ 10)": slow / fast,
            "search / LDA (≤ 10)": search / slow,
        }
    return pd.DataFrame(rows).T


if __name__ == "__main__":
    for part in (study, dimensions, speed):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            print(f"\n{part.__doc__}\n{part().round(3).to_string()}", flush=True)
