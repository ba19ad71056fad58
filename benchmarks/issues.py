"""Issues: segments against headings, segment retrieval, cost, and a sample to read.

python -m benchmarks.issues [segments] [retrieval] [drafts] [cost] [sample]
"""

import re
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path
from zlib import crc32

import bm25s
import numpy as np
import pandas as pd
from nltk.metrics.segmentation import windowdiff
from nltk.tokenize import TextTilingTokenizer

import mosta_core
from benchmarks.common import MOSTA, run, shared, timed
from mosta_core.citations.batches import Batch
from mosta_core.citations.table import citation_table
from mosta_core.corpus.blocks import Block
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.speakers import Speaker
from mosta_core.embedding.neighbours import unit
from mosta_core.explore.cases import case_citations
from mosta_core.issues import browse, similar
from mosta_core.issues.catalogue import catalogue
from mosta_core.issues.cutting import reasoning, segment_starts, units
from mosta_core.issues.index import feature_weights, segment_index
from mosta_core.issues.segments import cut_batch
from mosta_core.issues.signals import pinpointed
from mosta_core.text.tokens import stop_words, word_lists

# Words in a pseudo-sentence and pseudo-sentences in a block: the best of six on the other half.
TUNED_TILING = (200, 4)
# The worth of signposts at which they cut unaided: the best of five on the other half.
TUNED_SIGNPOSTS = 1.2
INTACT = "data/cjeu/intact-2017-2018.zip"
POINT = re.compile(
    r"\b(?:first|second|third|\w{3,}th) .*(?:question|plea|ground|complaint|part)|questions? \d",
    re.IGNORECASE,
)
# A citation with all that gives it away: its brackets or, in running text, its date and name.
CITATION = re.compile(
    r"\((?:[^()]|\([^()]*\))*[CT]\W\d+[/:](?:[^()]|\([^()]*\))*\)"
    r"|(?:paragraphs?\s[\d\s,toand]+of\sthe\s)?(?:judgment|order)\sof\s\d.{0,200}?(?=\([CT]\W\d)",
    re.IGNORECASE,
)


def held_out(judgment: Judgment) -> bool:
    """The thresholds were chosen on the other half."""
    return crc32(judgment.id.encode()) % 2 == 1


def headed(judgment: Judgment) -> tuple[list[Block], np.ndarray]:
    """The paragraphs from the first question or plea to the costs, and which open one."""
    paragraphs, opens, heading = [], [], False
    for block in judgment.blocks:
        if block.kind == "heading" and judgment.quote(block).strip() == "Costs":
            break
        heading |= block.kind == "heading" and bool(POINT.search(judgment.quote(block)))
        if block.kind == "paragraph" and (heading or paragraphs):
            paragraphs.append(block)
            opens.append(heading)
            heading = False
    return paragraphs, np.array(opens)


def window_diff(truth: np.ndarray, guess: np.ndarray) -> float:
    marks = ("".join(map(str, each[1:].astype(int))) for each in (truth, guess))
    return windowdiff(*marks, max(1, round(len(truth) / truth.sum() / 2)))


def our_cuts(judgment: Judgment, paragraphs: list[Block]) -> dict[str, np.ndarray]:
    hidden = replace(judgment, markup=tuple(b for b in judgment.blocks if b.kind != "heading"))
    cut = cut_batch(Batch([hidden], citation_table([hidden])), "en")
    starts, rows = cut.paragraphs["start"].to_numpy(), cut.paragraphs["row"].to_numpy()
    plain = segment_starts(cut.signals.matrices, rows, np.zeros(len(rows)))

    def spread(opens: np.ndarray) -> np.ndarray:
        """The arguments that were left out belong with the segment that answers them."""
        ahead = np.searchsorted(starts, [block.start for block in paragraphs])
        return np.diff(np.r_[opens, False].cumsum()[ahead], prepend=-1) != 0

    cues = np.array([each.cue for each in units(hidden, reasoning(hidden))])
    return {
        "MOSTA": spread(cut.paragraphs["opens"]),
        "similarity alone": spread(plain),
        "signposts alone": spread(np.r_[True, cues[1:] >= TUNED_SIGNPOSTS]),
    }


def text_tiling(texts: list[str], words: int, blocks: int) -> np.ndarray:
    texts = [" ".join(text.split()) + "\n\n" for text in texts]
    tiler = TextTilingTokenizer(words, blocks, stopwords=stop_words("en"))
    tiles = tiler.tokenize("".join(texts))
    opens = np.zeros(len(texts) + 1, bool)
    opens[np.searchsorted(np.cumsum([0, *map(len, texts)]), np.cumsum([0, *map(len, tiles)]))] = 1
    return opens[:-1]


def segments() -> None:
    scores = []
    for judgment in filter(held_out, mosta_core.read(shared(INTACT)).judgments):
        paragraphs, truth = headed(judgment)
        if truth.sum() < 2:
            continue
        places = np.arange(len(truth))
        guesses = our_cuts(judgment, paragraphs) | {
            "equal lengths, told the true number": np.diff(
                places * truth.sum() // len(truth), prepend=-1
            )
            > 0,
            "no cuts": places == 0,
        }
        texts = [judgment.quote(block) for block in paragraphs]
        # NLTK's cost is quadratic, so it gets the shorter judgments.
        if 3000 < sum(map(len, texts)) < 25_000:
            guesses["TextTiling, defaults"] = text_tiling(texts, 20, 10)
            guesses["TextTiling, tuned"] = text_tiling(texts, *TUNED_TILING)
        scores.append({name: window_diff(truth, guess) for name, guess in guesses.items()})
    table = pd.DataFrame(scores)
    gain = table["signposts alone"] - table["MOSTA"]
    print(
        f"Similarity gains {gain.mean():.3f} over signposts alone; standard error {gain.sem():.3f}"
    )
    columns = {
        f"{len(part)} judgments": part.mean(skipna=False) for part in (table, table.dropna())
    }
    print(
        "WindowDiff with headings hidden; lower is better", pd.DataFrame(columns).round(3), sep="\n"
    )


def citing_paragraphs(analysis: mosta_core.Analysis) -> list[tuple[int, str, set[int]]]:
    """Row, text without any citation of a case, and the segments cited: one for each case cited."""
    segments = segment_index(analysis).segments
    held = segments.paragraphs.assign(segment=segments.of_paragraph)
    cited = pinpointed(case_citations(analysis).query("cited >= 0"), "case").merge(
        held[["row", "number", "segment"]].rename(columns={"row": "cited"})
    )
    found = []
    for row, start, end in held[["row", "start", "end"]].to_numpy():
        inside = cited[(cited["row"] == row) & cited["start"].between(start, end)]
        text = (
            CITATION.sub("", analysis.corpus.judgments[row].text[start:end]) if len(inside) else ""
        )
        found += [(row, text, set(each)) for _, each in inside.groupby("cited")["segment"]]
    return found


def retrieval_ranks(analysis: mosta_core.Analysis, weights: dict) -> pd.DataFrame:
    """The rank of the cited segment. `weights` gives each ranker by the query's row."""
    index, judgments = segment_index(analysis), analysis.corpus.judgments
    segments, vectors = index.segments, unit(analysis.vectors())
    spans = segments.paragraphs[["row", "start", "end"]].to_numpy()
    texts = pd.Series([judgments[row].text[start:end] for row, start, end in spans])
    bm25 = bm25s.BM25()
    whole = texts.groupby(segments.of_paragraph).agg(" ".join).tolist()
    bm25.index(word_lists(whole, "en"), show_progress=False)
    ranks = []
    for row, text, right in citing_paragraphs(analysis):
        query = Judgment("query", text, markup=(Block("paragraph", 0, len(text)),))
        cut = cut_batch(
            Batch([query], citation_table([query]).query("kind != 'case'")),
            "en",
            lambda _: [Speaker.COURT],
        )
        features = index.comparer(segments.signals.place(cut.signals), np.array([row]))(0)
        scores = {name: features @ of_row(row) for name, of_row in weights.items()} | {
            "BM25": bm25.get_scores(word_lists([text], "en")[0]),
            "whole-judgment similarity": (vectors @ vectors[row])[segments.rows],
        }
        orders = {name: np.argsort(-each, kind="stable") for name, each in scores.items()}
        ranks.append(
            {
                name: np.isin(order[segments.rows[order] != row], list(right)).argmax() + 1
                for name, order in orders.items()
            }
        )
        # Kinder to that baseline: any segment of its first ten judgments counts.
        nearer = (vectors @ vectors[row] > vectors[segments.rows[min(right)]] @ vectors[row]).sum()
        ranks[-1]["whole-judgment similarity, judgment only"] = nearer
    return pd.DataFrame(ranks)


def retrieval() -> None:
    corpus = mosta_core.read(shared("data/cjeu/data-protection-2019-2025.zip"))
    halves = [Corpus.of(corpus.judgments[half::2]) for half in (0, 1)]
    *of_half, of_intact = (
        feature_weights(mosta_core.analyse(each))
        for each in (*halves, mosta_core.read(shared(INTACT)))
    )
    analysis = mosta_core.analyse(corpus)
    rankers = {
        "MOSTA, trained on the half without the query": lambda row: of_half[1 - row % 2],
        "MOSTA, trained on the intact set": lambda _: of_intact,
    }
    ranks = retrieval_ranks(analysis, rankers)
    print(f"\n{len(ranks)} hidden citations, {len(segment_index(analysis).segments)} passages")
    columns = {
        "first ten": (ranks <= 10).mean(),
        "misses": (ranks > 10).sum(),
        "first": (ranks == 1).mean(),
    }
    print(pd.DataFrame(columns).round(3))


def drafts() -> None:
    """Drafts of three points, each the typical paragraph of another issue."""
    analysis = mosta_core.analyse(mosta_core.read(shared(INTACT)))
    random, alone, together = np.random.default_rng(0), 0, 0
    for _ in range(40):
        points = []
        for issue in random.choice(len(catalogue(analysis).table), 3, replace=False):
            segment = browse.segment_on(analysis, issue, browse.in_order(analysis, issue)[0])
            points.append(segment.judgment.quote(segment.key))
        expected = {id_ for each in points for id_ in browse.of_document(analysis, each)["issue"]}
        alone += len(expected)
        together += len(expected & set(browse.of_document(analysis, "\n\n".join(points))["issue"]))
    print(f"\nOf {alone} issues that points find alone, their drafts find {together}")


def cost() -> None:
    table = pd.read_parquet(shared("data/cjeu/judgments-2007-2018.parquet"))
    with tempfile.TemporaryDirectory() as scratch:
        source, folder = Path(scratch, "input.parquet"), Path(scratch, "analysis")
        for step in (4, 2, 1):
            table[::step].to_parquet(source)
            fit = run(*MOSTA, "fit", source, "--out", folder)
            issues = run(*MOSTA, "issues", folder)
            print(
                f"{len(table[::step])} judgments: fit {fit.seconds:.1f} s,"
                f" issues {issues.seconds:.1f} s ({issues.seconds / fit.seconds:.2f} times),"
                f" {issues.gigabytes:.2f} GB"
            )
        analysis = mosta_core.load(folder)
        opening, index = timed(lambda: segment_index(analysis))
        drawn = index.segments.paragraphs.sample(31, random_state=0)[["row", "start", "end"]]
        first, *others = (
            timed(partial(similar.like_paragraph, analysis, row, Block("paragraph", *span)))[0]
            for row, *span in drawn.to_numpy().tolist()
        )
        print(
            f"Passage query: median {np.median(others):.2f} s, slowest {max(others):.2f} s;"
            f" once a process, {opening:.2f} s to open and {first:.2f} s for the first"
        )


def sample() -> None:
    """Twenty issues of the intact judgments, to be read."""
    analysis = mosta_core.analyse(mosta_core.read(shared(INTACT)))
    found = catalogue(analysis)
    table, share = found.table, (found.members.getnnz(0) > 0).mean()
    print(f"{len(table)} issues; {share:.0%} of {found.members.shape[1]} passages are members")
    for issue, label in table.sample(20, random_state=3).iterrows():
        members = browse.in_order(analysis, issue)
        print(f"\n{label['name']} ({len(members)} passages)")
        for member in members[:: -(-len(members) // 6)]:
            segment = browse.segment_on(analysis, issue, member)
            opening = segment.judgment.quote(segment.key)[:330]
            print(f"  {segment.judgment.id} {segment.place}: {opening}")


if __name__ == "__main__":
    for part in sys.argv[1:] or ("segments", "retrieval", "drafts", "cost"):
        {each.__name__: each for each in (segments, retrieval, drafts, cost, sample)}[part]()
