"""How often `ask` finds the right judgment, beside BM25; and with --read, its first paragraphs.

python -m benchmarks.questions [--part development] [--read] [DIR]

All questions are model-labelled. Every second one of each file is held out from tuning.
DIR is an analysis of the intact and data-protection zips; without it, they are fitted.
"""

import argparse
import json
from pathlib import Path

import numpy as np
import pandas as pd

import mosta_core
from benchmarks.common import shared
from mosta_core.explore.quoting import place
from mosta_core.search import encoder
from mosta_core.search.answers import answer
from mosta_core.search.ranking import bm25, judgment_lengths
from mosta_core.text.tokens import word_lists

ZIPS = ("data/cjeu/intact-2017-2018.zip", "data/cjeu/data-protection-2019-2025.zip")
# Nothing in the two zips answers these.
UNANSWERED = (
    "How do I bake sourdough bread?",
    "What is the best way to train for a marathon?",
    "Who won the football world cup in 1998?",
    "Why is the sky blue?",
    "Can I be sentenced to death for murder in Texas?",
    "Can my neighbour cut down my apple tree?",
    "May a whaling ship hunt in Antarctica?",
    "Is a surrogate mother entitled to keep the baby?",
    "Can a football club demand a transfer fee for a player whose contract has ended?",
    "Can a doctor help a terminally ill patient to die?",
)


def questions():
    outside = pd.read_json(shared("data/cjeu/questions.jsonl"), lines=True, dtype=str)
    outside["part"] = np.where(outside.index % 2, "held out", "development")
    lines = Path(__file__).with_name("questions.jsonl").read_text(encoding="utf-8").splitlines()
    own = pd.DataFrame(map(json.loads, lines))
    return pd.concat([outside.assign(set="from rulings"), own.assign(set="from facts")])


def by_bm25(analysis, question):
    words = sorted(set(word_lists([question], "en")[0]))
    counts = analysis.features.words.over(words).toarray()
    return np.argsort(-bm25(counts, judgment_lengths(analysis)))[:10]


def rank(analysis, rows, id_):
    ids = analysis.corpus.ids[rows].tolist()
    return ids.index(id_) + 1 if id_ in ids else np.inf


def report(name, group):
    shares = [
        f"{method} " + " / ".join(f"{(group[method] <= top).mean():.0%}" for top in (1, 3, 10))
        for method in ("ask", "BM25")
    ]
    print(f"{name} ({len(group)}), first 1 / 3 / 10: {'; '.join(shares)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", metavar="DIR")
    parser.add_argument("--part", choices=("development", "held out"))
    parser.add_argument("--read", action="store_true")
    options = parser.parse_args()
    table = questions()
    table = table[table["part"] == options.part] if options.part else table
    if options.folder:
        analysis = mosta_core.load(options.folder)
    else:
        analysis = mosta_core.analyse(mosta_core.read(*map(shared, ZIPS)))
    model = encoder.available() or encoder.download()
    found = [answer(analysis, question, model) for question in table["question"]]
    ids = table["id"].tolist()
    table["ask"] = [rank(analysis, each.rows, id_) for each, id_ in zip(found, ids, strict=True)]
    table["BM25"] = [
        rank(analysis, by_bm25(analysis, q.question), q.id) for q in table.itertuples()
    ]
    if options.read:
        for question, each in zip(table.itertuples(), found, strict=True):
            print(f"\n{question.question} [right judgment: {question.ask}] {each.caveat}")
            for row, _, (block, _), fit in each.items[:1]:
                words = " ".join(analysis.corpus.judgments[row].quote(block).split())
                print(f"  {place(block.kind, block.number)} ({fit:.2f}): {words}")
    for columns in (["set"], ["set", "part"], ["kind"]):
        for name, group in table.groupby(columns):
            report(", ".join(name), group)
    report("all", table)

    def doubted(answers):
        return sum("Nothing" in each.caveat for each in answers)

    unanswered = [answer(analysis, question, model) for question in UNANSWERED]
    print(
        f"Says that nothing fits, or fits well: {doubted(unanswered)} of {len(UNANSWERED)} "
        f"questions without an answer here, {doubted(found)} of {len(found)} with one"
    )


if __name__ == "__main__":
    main()
