"""One judgment, prepared for reading: where it cites what."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.paths import act_of, prefixes
from mosta_core.citations.table import of_rows
from mosta_core.corpus.blocks import Span
from mosta_core.discourse.passages import Passage, passage_at
from mosta_core.explore.cases import case_citations
from mosta_core.explore.register import Decision, decisions
from mosta_core.explore.trees import cited_nodes, legal_order


def citations_in(analysis: Analysis, row: int) -> pd.DataFrame:
    return of_rows(analysis.citations, row, row + 1)


class Piece(NamedTuple):
    """A stretch of text, the rows of the citation table that it spells, and if a search hit it."""

    text: str
    citations: list[Any]
    hit: bool


def pieces(
    text: str, among: Sequence[Passage], citations: pd.DataFrame, hits: Sequence[Span]
) -> Iterator[list[Piece]]:
    """Each passage, cut wherever a resolved citation or a hit starts or ends."""
    spelling = defaultdict(list)
    for citation in citations[citations["path"].notna()].itertuples():
        spelling[citation.start, citation.end].append(citation)
    spans: list[Any] = list(spelling)
    owner, hit = np.full(len(text), -1), np.zeros(len(text), bool)
    # Where citations overlap, the shorter one is the more exact.
    for number, (start, end) in sorted(enumerate(spans), key=lambda each: each[1][0] - each[1][1]):
        owner[start:end] = number
    for start, end in hits:
        hit[start:end] = True
    cuts = np.flatnonzero(np.diff(2 * owner + hit)) + 1
    for block, _ in among:
        first, last = np.searchsorted(cuts, [block.start + 1, block.end])
        yield [
            Piece(text[start:end], spelling[spans[owner[start]]] if owner[start] >= 0 else [], lit)
            for start, end in pairwise([block.start, *cuts[first:last].tolist(), block.end])
            for lit in hit[start : min(start + 1, end)].tolist()
        ]


def _places(starts: Sequence[int], among: Sequence[Passage]) -> list[Passage]:
    return list(dict.fromkeys(passage_at(among, start) for start in starts))


def provisions_cited(citations: pd.DataFrame, among: Sequence[Passage]) -> dict[str, list[Passage]]:
    """Every node of a judgment's tree, with the passages that cite that very node.

    The most cited act comes first, and its branches follow in the order of the law.
    """
    nodes = cited_nodes(citations)
    starts: dict[str, list[int]] = {above: [] for node in nodes for above in prefixes(node)}
    for node, start in zip(nodes, citations["start"][nodes.index], strict=True):
        starts[node].append(start)
    acts = Counter(map(act_of, nodes))
    order = sorted(starts, key=lambda node: (-acts[act_of(node)], legal_order(node)))
    return {node: _places(starts[node], among) for node in order}


class Authority(NamedTuple):
    """A decision that is cited. `row` is -1 if it is not in the collection."""

    case: str
    document: str
    row: int
    places: list[Passage]
    decision: Decision


def cases_cited(analysis: Analysis, row: int, among: Sequence[Passage]) -> list[Authority]:
    """The decisions that a judgment cites, the most cited first."""
    cited = of_rows(case_citations(analysis), row, row + 1)
    starts = defaultdict(list)
    for index, start in cited[["decision", "start"]].to_numpy().tolist():
        starts[index].append(start)
    found = (
        Authority(each.number, each.kind, each.index if each.held else -1, _places(at, among), each)
        for each, at in zip(decisions(analysis, list(starts)), starts.values(), strict=True)
    )
    return sorted(found, key=lambda each: -len(each.places))


def citing_judgments(analysis: Analysis, row: int) -> list[tuple[int, int]]:
    """The rows that cite a judgment, each with where it first does; the most insistent first."""
    cited = case_citations(analysis)
    starts = cited[cited["cited"] == row].groupby("row")["start"].agg(["min", "size"])
    first = starts.sort_values("size", ascending=False, kind="stable")["min"]
    return list(zip(first.index.tolist(), first.tolist(), strict=True))
