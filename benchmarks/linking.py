"""The ERST study on German and EU judgments, the shipped linker, retrieval, and speed.

python -m benchmarks.linking [pairs] [linker] [stability] [retrieval] [speed]
"""

import sys
import tempfile
from functools import cache
from importlib.util import find_spec
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist
from scipy.stats import spearmanr
from sklearn.metrics import f1_score

import mosta_core
from benchmarks.common import MOSTA, run, shared, timed
from mosta_core.citations.table import citation_table
from mosta_core.corpus.judgment import Judgment
from mosta_core.linking import proposals, senses
from mosta_core.linking import retrieval as ranking
from mosta_core.linking.contexts import Contexts, build, references_beside
from mosta_core.linking.drafts import Draft
from mosta_core.linking.examples import example
from mosta_core.linking.learners import LEARNERS, SHIPPED_LEARNER, learner
from mosta_core.linking.pairs import SHIPPED, STRING, TOPIC, Pairs
from mosta_core.linking.retrieval import jensen_shannon, spelt_alike
from mosta_core.text.counts import Counts

FEATURES = {"string": STRING, "topic": TOPIC, "both": STRING + TOPIC}
PAIRS = 6000
QUERIES = 1500
TESTED_COURTS = ("bgh", "bsg")


class Mix(NamedTuple):
    """The weights of the paper's three similarities between contexts, and of the setting."""

    tfidf: float = 0
    jensen_shannon: float = 0
    largest_difference: float = 0
    setting: float = 0


MIXES = {
    "TF-IDF": Mix(tfidf=1),
    "Jensen–Shannon": Mix(jensen_shannon=1),
    "largest difference": Mix(largest_difference=1),
    "TF-IDF + Jensen–Shannon": Mix(tfidf=1, jensen_shannon=1),
    "TF-IDF + largest difference": Mix(tfidf=1, largest_difference=1),
    "Jensen–Shannon + largest difference": Mix(jensen_shannon=1, largest_difference=1),
    "these three": Mix(tfidf=1, jensen_shannon=1, largest_difference=1),
    "setting": Mix(setting=1),
    "TF-IDF + setting": Mix(tfidf=1, setting=1),
    "TF-IDF + 4 setting": Mix(tfidf=1, setting=4),
    "TF-IDF + 8 setting": Mix(tfidf=1, setting=8),
    "Jensen–Shannon + setting": Mix(jensen_shannon=1, setting=1),
    "all four": Mix(1, 1, 1, 1),
}


@cache
def intact() -> tuple[pd.DataFrame, np.ndarray]:
    """The citations of the intact EU judgments, and (judgments, subjects) marks."""
    corpus = eu_corpus()
    rows = corpus.ids.get_indexer(pd.Index(corpus.subjects["id"]))
    subjects = Counts.of_pairs(rows, corpus.subjects["subject"], len(corpus))
    return citation_table(corpus.judgments), subjects.matrix.toarray()


@cache
def eu_corpus():
    return mosta_core.read(shared("data/cjeu/intact-2017-2018.parquet"))


@cache
def eu(seed: int = 0) -> Contexts:
    return build(eu_corpus().judgments, intact()[0], "en", seed)


@cache
def corpora() -> dict[str, tuple[Pairs, np.ndarray]]:
    """Each corpus's references, and the mask of those held out: by judgment, or by court."""
    table = pd.read_parquet(shared("data/other/german-references.parquet"))
    sentences = [Judgment(*each, language="de") for each in table[["id", "text"]].to_numpy()]
    german = build(sentences, citation_table(sentences), "de", 0)
    return {
        "German": (Pairs(german), table["court"].isin(TESTED_COURTS).to_numpy()[german.rows]),
        "EU": (Pairs(eu()), np.random.default_rng(0).random(len(eu_corpus()))[eu().rows] < 1 / 3),
    }


def pairs() -> pd.DataFrame:
    """F1 on balanced pairs: pairs split 2:1 as in the paper, then texts split, then name hidden."""
    names = [name for name in LEARNERS if name != "xgboost" or find_spec("xgboost")]
    scores = {}
    for corpus, (found, held_out) in corpora().items():
        lines = found.resolved
        mixed = found.balanced(lines, PAIRS, 0).sample(frac=1, random_state=0)
        cut = 2 * len(mixed) // 3
        apart = [found.balanced(lines[~held_out[lines]], cut, 0)]
        apart.append(found.balanced(lines[held_out[lines]], len(mixed) - cut, 0))
        splits = {
            "paper": [mixed[:cut], mixed[cut:]],
            "honest": apart,
            "honest, hidden": [each.assign(hidden=True) for each in apart],
        }
        for split, (train, test) in splits.items():
            known, asked = found.features(train), found.features(test)
            for features, columns in FEATURES.items():
                fits = (learner(name, 0).fit(known[columns], found.same(train)) for name in names)
                scores[corpus, split, features] = [
                    f1_score(found.same(test), fit.predict(asked[columns])) for fit in fits
                ]
    return pd.DataFrame(scores, index=names).T


def linker() -> pd.DataFrame:
    """The shipped linker on the honest split: F1 on balanced pairs, then its proposals for
    references whose act's name is hidden, and for those that belong to other instruments."""
    scores = {}
    for corpus, (found, held_out) in corpora().items():
        fit = proposals.train(found, ~held_out, SHIPPED_LEARNER, 0)
        lines = found.resolved[held_out[found.resolved]]
        test = found.balanced(lines, PAIRS, 0)
        foreign = found.foreign & found.numbered & held_out
        made, wrong = (
            proposals.likeliest(found, fit, each, hidden=True).query(
                f"confidence >= {proposals.LEAST_CONFIDENCE}"
            )
            for each in (lines, np.flatnonzero(foreign))
        )
        scores[corpus] = {
            name: f1_score(
                found.same(test), fit.predict(found.features(test.assign(hidden=hidden))[SHIPPED])
            )
            for name, hidden in (("F1", False), ("F1, name hidden", True))
        } | {
            "proposals right": found.same(made).mean(),
            "references given one": len(made) / len(lines),
            "other instruments given one": len(wrong) / max(foreign.sum(), 1),
        }
    return pd.DataFrame(scores)


def stability() -> pd.DataFrame:
    """The EU contexts under other seeds: how alike matched topics are, and distances between
    references. The cosine of unmatched topics is the baseline."""
    a, b = np.random.default_rng(0).integers(len(eu()), size=(2, 20_000))
    scores = {}
    for seeds in combinations(range(3), 2):
        both = [eu(seed) if seed else eu() for seed in seeds]
        cosines = 1 - cdist(both[0].topics, both[1].topics, "cosine")
        distances = (jensen_shannon(each.vectors[a], each.vectors[b]) for each in both)
        scores[seeds] = {
            "matched cosine": cosines[linear_sum_assignment(-cosines)].mean(),
            "any cosine": cosines.mean(),
            "Spearman of distances": spearmanr(*distances).statistic,
        }
    return pd.DataFrame(scores).T


def similarities(contexts: Contexts, line: int, lines: np.ndarray) -> np.ndarray:
    """(lines, 4) similarities to one reference, from 0 to 1, in the order of `Mix`."""
    own, others = contexts.vectors[line], contexts.vectors[lines]
    return np.column_stack(
        [
            ranking.word_similarity(contexts, contexts.query(line), lines),
            1 - jensen_shannon(own, others),
            1 - np.abs(own - others).max(1),
            ranking.setting_similarity(contexts, contexts.query(line), lines),
        ]
    )


def retrieval() -> pd.DataFrame:
    """R-precision on the EU judgments: a passage is relevant if its judgment shares a subject with
    the query's. Queries have both relevant and other candidates, all in other judgments."""
    contexts, subjects = eu(), intact()[1]
    found, rows, labelled = Pairs(contexts), contexts.rows, subjects.any(1)
    retrievers = {
        "by token set": lambda line: spelt_alike(contexts, contexts.query(line)),
        "by path": lambda line: contexts.citing(contexts.table["canonical"].iloc[line]),
    }
    mixes, table = np.array(list(MIXES.values())).T, {}
    for name, retrieve in retrievers.items():
        scores = []
        for line in np.random.default_rng(1).permutation(found.resolved):
            lines = retrieve(line)
            lines = lines[(rows[lines] != rows[line]) & labelled[rows[lines]]]
            relevant = subjects[rows[lines]] @ subjects[rows[line]] > 0
            if 0 < relevant.sum() < len(lines):
                mixed = similarities(contexts, line, lines) @ mixes
                shipped = ranking.similarity(contexts, contexts.query(line), lines)
                order = np.argsort(-np.column_stack([mixed, shipped]), axis=0)
                scores.append([*relevant[order[: relevant.sum()]].mean(0), relevant.mean()])
            if len(scores) == QUERIES:
                break
        table[name] = np.mean(scores, axis=0)
    return pd.DataFrame(table, index=[*MIXES, "shipped", "chance"])


def speed() -> pd.DataFrame:
    """On the 3,975 judgments. An answer is all that the page computes for its most cited act."""
    with tempfile.TemporaryDirectory() as folder:
        corpus = shared("data/cjeu/judgments-2007-2018.parquet")
        fit = run(*MOSTA, "fit", corpus, "--out", folder).seconds
        build_both = "import sys, mosta_core, mosta_core.linking.proposals as p"
        build_both += "; p.all_proposals(mosta_core.load(sys.argv[1]))"
        built = run(sys.executable, "-c", build_both, folder).seconds
        analysis = mosta_core.load(folder)
        path, clusters = analysis.citations["canonical"].mode()[0], analysis.clusters()

        def page() -> None:
            contexts = references_beside(analysis, path)
            for lines in senses.senses(analysis, path)[0].uses[:4]:
                example(analysis, contexts, lines)
            senses.cited_with(contexts, path)
            senses.relying(contexts, path, clusters)

        def paste() -> None:
            draft = Draft.of(analysis, "Directive 2006/112 allows input tax to be deducted.")
            for line in draft.uses_of(path).lines[:4]:
                example(analysis, draft.contexts, [line])

        seconds = {"fit": fit, "build": built, "page": timed(page)[0], "paste": timed(paste)[0]}
    return pd.DataFrame({"seconds": seconds, "ratio to fit": pd.Series(seconds) / fit})


if __name__ == "__main__":
    for part in (pairs, linker, stability, retrieval, speed):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            print(f"\n{part.__doc__}\n{part().round(3).to_string()}", flush=True)
