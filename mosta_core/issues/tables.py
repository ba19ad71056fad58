"""Issues as tables, for export."""

from itertools import pairwise

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.issues.browse import areas, in_order, segment_on
from mosta_core.issues.catalogue import catalogue
from mosta_core.issues.index import segment_index
from mosta_core.issues.reading import paragraph_range


def overview(analysis: Analysis, k: int | None = None, lam: float | None = None) -> pd.DataFrame:
    """One line an issue: issue, area, name, judgments, phrases, provisions."""
    table = catalogue(analysis).table
    return pd.DataFrame(
        {
            "issue": table["id"],
            "area": areas(analysis, analysis.clusters(k, lam)),
            "name": table["name"],
            "judgments": table["judgments"],
            "phrases": table["phrases"].map("; ".join),
            "provisions": table["provisions"].map(lambda paths: "; ".join(map(path_name, paths))),
        }
    )


def issues(analysis: Analysis, k: int | None = None, lam: float | None = None) -> pd.DataFrame:
    """id, start, end, issue, role: a line for each issue of each unbroken run of paragraphs.

    A segment that a party's argument interrupts has several runs, so no span holds an argument.
    """
    found, segments = catalogue(analysis), segment_index(analysis).segments
    paragraphs = segments.paragraphs.assign(passage=segments.of_paragraph)
    firsts = np.flatnonzero(paragraphs["opens"] | (paragraphs["block"].diff() != 1))
    numbers, spans = paragraphs["number"].tolist(), pairwise([*firsts.tolist(), len(paragraphs)])
    runs = paragraphs.iloc[firsts].assign(
        end=np.maximum.reduceat(paragraphs["end"].to_numpy(), firsts),
        paragraphs=[paragraph_range(numbers[first:stop]) for first, stop in spans],
    )
    roles = pd.concat(
        pd.DataFrame({"at": cells.row, "passage": cells.col, "role": role})
        for role, cells in (
            ("member", found.members.tocoo()),
            ("associated", found.associated.tocoo()),
        )
    )
    labels = overview(analysis, k, lam)[["issue", "area", "name"]]
    table = runs.merge(roles.join(labels, "at"), "left", "passage").fillna({"role": "alone"})
    table = table.assign(id=analysis.corpus.ids[table["row"]])
    return table[
        ["id", "start", "end", "issue", "role", "passage", "paragraphs", "speaker", "area", "name"]
    ]


def of_issue(
    analysis: Analysis, issue: int, among: np.ndarray, associated: bool = False
) -> pd.DataFrame:
    """An issue's segments in order of date, each cited and with its most typical paragraph."""
    records = []
    for member in in_order(analysis, issue, associated, among):
        segment = segment_on(analysis, issue, member)
        records.append(
            {
                "id": segment.judgment.id,
                "citation": segment.citation,
                "speaker": segment.speaker.value,
                "paragraph": segment.key.number,
                "text": segment.judgment.quote(segment.key),
            }
        )
    return pd.DataFrame(records, columns=["id", "citation", "speaker", "paragraph", "text"])
