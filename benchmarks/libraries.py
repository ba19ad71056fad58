"""Three routines of our own against the library's, in CPU seconds.

python -m benchmarks.libraries [neighbours] [inference] [collocations]
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

import mosta_core
from benchmarks.common import shared
from mosta_core.citations.table import citation_table
from mosta_core.embedding.neighbours import nearest
from mosta_core.linking import contexts
from mosta_core.text.counts import Counts
from mosta_core.text.forms import lemma_stream
from mosta_core.text.tokens import word_lists
from mosta_core.topics import expressions, lda

INTACT = "data/cjeu/intact-2017-2018.parquet"


def cpu(work: Callable[[], Any]) -> tuple[float, Any]:
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def neighbours() -> None:
    """The 15 nearest of each of 40,000 synthetic vectors, in 400 groups."""
    random = np.random.default_rng(0)
    points = random.normal(size=(400, 128)).repeat(100, 0) + random.normal(0, 1.5, (40_000, 128))
    points = points.astype(np.float32)
    exact = nearest(points, 16, points[:500]).rows[:, 1:]

    def descent() -> np.ndarray:
        from pynndescent import NNDescent

        return NNDescent(points, "cosine", n_neighbors=16, random_state=0).neighbor_graph[0]

    searches = {
        "MOSTA": lambda: nearest(points, 15).rows,
        "pynndescent, first use in a process": descent,
        "pynndescent, second use": descent,
    }
    for name, search in searches.items():
        seconds, rows = cpu(search)
        recall = (exact[:, :, None] == rows[:500, None]).any(2).mean()
        print(f"{name}: {seconds:.1f} s, recall {recall:.3f}")


def inference() -> None:
    """The topics of 10,000 contexts, in the same number of rounds."""
    from gensim.matutils import Sparse2Corpus
    from gensim.models import LdaModel

    judgments = mosta_core.read(shared(INTACT)).judgments[:150]
    found = contexts.build(judgments, citation_table(judgments), "en", 0)
    matrix = found.counts.matrix[:10_000]
    terms = dict(enumerate(found.counts.terms))
    model = LdaModel(num_topics=contexts.TOPICS, id2word=terms, iterations=contexts.ROUNDS)
    model.expElogbeta = found.topics
    ours, _ = cpu(lambda: lda.infer(matrix, found.topics, contexts.ROUNDS))
    theirs, _ = cpu(lambda: model.inference(list(Sparse2Corpus(matrix, False))))
    print(f"MOSTA: {ours:.2f} s; gensim: {theirs:.2f} s")


def collocations() -> None:
    """Count the terms of 125 judgments, with expressions already learnt and lemmas known."""
    from gensim.models.phrases import Phrases

    texts = [each.text for each in mosta_core.read(shared(INTACT)).judgments[:125]]
    stages = expressions.find_expressions(texts, "en", [])
    # Each of gensim's passes joins pairs, so five words take three.
    models, lists = [], word_lists(texts, "en")
    for _ in range(3):
        models.append(Phrases(lists, threshold=expressions.LEAST_PMI, scoring="npmi").freeze())
        lists = [models[-1][words] for words in lists]

    def with_gensim() -> Counts:
        stream = lemma_stream(texts, "en")
        words = np.array(stream.vocabulary, object)[stream.codes]
        lists = [
            each.tolist() for each in np.split(words, np.flatnonzero(np.diff(stream.rows)) + 1)
        ]
        for model in models:
            lists = [model[each] for each in lists]
        return Counts.of_lists(lists)

    ours, _ = cpu(lambda: expressions.count_terms(texts, "en", stages))
    print(f"MOSTA: {ours:.2f} s; gensim: {cpu(with_gensim)[0]:.2f} s")


if __name__ == "__main__":
    for part in (neighbours, inference, collocations):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            print(f"\n{part.__doc__}", flush=True)
            part()
