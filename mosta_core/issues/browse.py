"""Find issues, and read them. An issue is known here by its position in the catalogue."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix, vstack

from mosta_core.analysis.model import Analysis
from mosta_core.citations.paths import canonical
from mosta_core.citations.query import references_in
from mosta_core.clustering.clusters import Clusters
from mosta_core.issues import queries
from mosta_core.issues.catalogue import associate, catalogue
from mosta_core.issues.clustering import keys_of
from mosta_core.issues.index import segment_index
from mosta_core.issues.reading import Segment, read_segment
from mosta_core.issues.wording import read_wording
from mosta_core.text.counts import grouping

ACROSS_AREAS = "Across areas"
# Lower than for segments of the corpus: a brief is not written in the Court's words.
NEAR_DOCUMENT = 0.25


def _holders(analysis: Analysis) -> csr_matrix:
    """(issues, judgments): which judgments have a member segment."""
    judgments = grouping(segment_index(analysis).segments.rows, len(analysis.corpus)).T
    return (catalogue(analysis).members @ judgments).sign().tocsr()


def areas(analysis: Analysis, clusters: Clusters) -> np.ndarray:
    """The top of each issue's label: the broad cluster that holds most of its judgments."""
    broad, holders = clusters.children(None), _holders(analysis)
    inside = np.column_stack([holders[:, area.rows].getnnz(1) for area in broad])
    names = np.array([area.name for area in broad], object)
    return np.where(2 * inside.max(1) > holders.getnnz(1), names[inside.argmax(1)], ACROSS_AREAS)


def search(analysis: Analysis, query: str) -> np.ndarray:
    """The issues that turn on every word, provision and case of a query, the best first."""
    found, signals = catalogue(analysis), segment_index(analysis).segments.signals
    references = [each for each in references_in(query) if each.path]
    for each in references:
        query = query[: each.start] + " " * (each.end - each.start) + query[each.end :]
    words = read_wording([query], analysis.language).words.terms
    columns = signals.columns(words, [canonical(str(each.path)) for each in references])
    if not len(columns) or (columns < 0).any():
        return np.empty(0, int)
    weights = found.centres[:, columns].toarray()
    scores = weights.prod(1) ** (1 / len(columns)) * np.log1p(found.table["judgments"].to_numpy())
    return np.argsort(-scores, kind="stable")[: np.count_nonzero(scores)]


def sizes(analysis: Analysis, among: np.ndarray) -> np.ndarray:
    """For each issue, how many of the judgments in a mask hold it."""
    return _holders(analysis)[:, among].getnnz(1)


def in_order(
    analysis: Analysis, issue: int, associated: bool = False, among: np.ndarray | None = None
) -> np.ndarray:
    """An issue's member segments, or its associated ones, the oldest first and the undated last.

    `among` is a mask of the judgments to keep.
    """
    found, rows = catalogue(analysis), segment_index(analysis).segments.rows
    segments = np.sort((found.associated if associated else found.members)[issue].indices)
    segments = segments if among is None else segments[among[rows[segments]]]
    dates = analysis.corpus.table["date"].iloc[rows[segments]]
    return segments[np.argsort(dates.to_numpy("datetime64[D]"), kind="stable")]


def segment_on(analysis: Analysis, issue: int, segment: int) -> Segment:
    """A segment, with the paragraph that is most typical of the issue as its key."""
    segments = segment_index(analysis).segments
    keys = keys_of(segments.signals.matrices.map(lambda matrix: matrix[segments.span(segment)]))
    centre = catalogue(analysis).centres[issue].toarray().ravel()
    return read_segment(analysis, segment, keys @ centre)


def common_thread(analysis: Analysis, rows: np.ndarray) -> list[tuple[int, int]]:
    """The issues that two or more of some judgments share, each with how many hold it."""
    holders = _holders(analysis)
    inside = holders[:, np.unique(rows)].getnnz(1)
    order = np.lexsort((holders.getnnz(1), -inside))
    return [(int(issue), int(inside[issue])) for issue in order if inside[issue] > 1]


def of_judgment(analysis: Analysis, row: int) -> dict[int, list[tuple[str, str]]]:
    """For the start of each segment of a judgment, the ids and names of its issues."""
    found, segments = catalogue(analysis), segment_index(analysis).segments
    starts, named = segments.openings["start"], found.table[["id", "name"]]
    return {
        int(starts.iloc[segment]): [
            (id_, name) for id_, name in named.iloc[found.of_segment[segment].indices].to_numpy()
        ]
        for segment in segments.of_judgment(row)
    }


def nearest_issues(analysis: Analysis, asked: queries.Queries) -> pd.DataFrame:
    """point, issue (its id), name and score, in order of the points and then the best first.

    A point raises the issues that are near it as a whole, and those near any of its paragraphs.
    """
    found = catalogue(analysis)
    telling = asked.paragraphs.words.getnnz(1) >= queries.FEWEST_WORDS
    keys = vstack([keys_of(asked.vectors), keys_of(asked.paragraphs)[telling]], "csr")
    points = np.r_[np.arange(len(asked.spans)), asked.point_of_paragraph[telling]]
    near = associate(found.centres, keys, NEAR_DOCUMENT).tocoo()
    issues = found.table.iloc[near.col]
    table = pd.DataFrame(
        {
            "point": points[near.row],
            "issue": issues["id"].to_numpy(),
            "name": issues["name"].to_numpy(),
            "score": near.data.astype(float).round(4),
        }
    )
    table = table.sort_values(["point", "score"], ascending=[True, False])
    return table.drop_duplicates(["point", "issue"], ignore_index=True)


def of_document(analysis: Analysis, text: str) -> pd.DataFrame:
    """Associate any document: start, end, issue, name and score, for each of its points."""
    asked = queries.of_document(analysis, text)
    table = asked.spans.merge(nearest_issues(analysis, asked), left_index=True, right_on="point")
    return table.drop(columns="point").reset_index(drop=True)
