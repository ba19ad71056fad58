"""What is new: each added judgment with its line and ruling, and what it cites of her lists."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from mosta_core import curation
from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.curation import basket
from mosta_core.discourse.operative import holding
from mosta_core.discourse.wording import block_at, tidy
from mosta_core.explore.cases import case_citations
from mosta_core.profiles.profile import dates


class Point(NamedTuple):
    number: str
    text: str


class Watched(NamedTuple):
    """Paragraph `number` of the new judgment `row` cites a judgment that the analyst has listed.

    `paragraph` is empty for a reading list, and else the one under a heading of her basket.
    """

    row: int
    number: str
    cited: int
    paragraph: str
    listed_in: str


def latest_first(analysis: Analysis, rows: np.ndarray) -> list[int]:
    return dates(analysis)[rows].sort_values(ascending=False, kind="stable").index.tolist()


def lines_of(clusters: Clusters, row: int) -> list[Cluster]:
    """The judgment's narrowest clusters, the strongest first."""
    held = [cluster for cluster, _ in clusters.holding(row)]
    return [each for each in held if not any(other.parent == each.id for other in held)]


def ruling(analysis: Analysis, row: int) -> list[Point]:
    """The operative part but for costs. Only this one text is read."""
    judgment = analysis.corpus.judgments[row]
    points = judgment.operative
    return [
        Point(each.number, tidy(judgment.quote(each)))
        for each in points
        if holding(judgment, each) != "costs"
    ]


def _listed(analysis: Analysis) -> dict[str, list[tuple[str, str]]]:
    """By id: each paragraph in the basket, or "" for the whole judgment, with its list."""
    listed = defaultdict(list)
    for name, ids in curation.reading_lists(analysis.folder).items():
        for id_ in ids:
            listed[id_].append(("", name))
    for heading, edits in basket.headings(analysis.folder).items():
        for edit in edits:
            listed[edit.judgments[0]].append((edit.passage, heading))
    return listed


def watched(analysis: Analysis, rows: np.ndarray) -> list[Watched]:
    """Where some judgments first cite each thing on the analyst's lists or in her basket."""
    if not (listed := _listed(analysis)):
        return []
    ids, cases = curation.current_ids(analysis), case_citations(analysis)
    cases = cases[cases["row"].isin(rows) & (cases["cited"] >= 0)]
    found: dict[Watched, Watched] = {}
    for row, start, cited, numbers in cases[["row", "start", "cited", "paragraphs"]].to_numpy():
        for paragraph, name in listed.get(ids[cited], ()):
            if not paragraph or paragraph in map(str, numbers):
                judgment = analysis.corpus.judgments[row]
                block = None if (at := block_at(judgment, start)) is None else judgment.blocks[at]
                number = block.number if block and block.kind == "paragraph" else ""
                each = Watched(row, number, cited, paragraph, name)
                found.setdefault(each._replace(number=""), each)
    return list(found.values())
