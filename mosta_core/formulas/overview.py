"""Some judgments at a glance: their lines, the test in each, and the latest rulings."""

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name, short_name
from mosta_core.citations.paths import act_of, prefixes
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.explore.rulings import digest
from mosta_core.explore.trees import WITH, citation_tree, detailed_nodes, legal_order
from mosta_core.formulas.leading import Test, leading_tests
from mosta_core.formulas.lines import COVERED, coverage, lines_inside
from mosta_core.formulas.scopes import scope_of
from mosta_core.profiles import profile
from mosta_core.runtime.cache import cached
from mosta_core.text.sentences import SENTENCE_END

MOST_LINES = 7
# The judgments as a whole get several tests, and a broad line two if there are few lines.
MOST_TESTS, BROAD, FEW_LINES = 4, 20, 4
CASES = 3
PROVISIONS = 3
LATEST = 3
WHOLE = "Across these judgments"
NO_TEST = "No rule recurs here often enough to be called the test."
INSTEAD = "A leading case rules:"
# From the date of the first act that a ruling names to its verb: titles, amendments, other acts.
PREAMBLE = re.compile(
    r"(?: of the European Parliament and of the Council)?,? of \d{1,2} [A-Z][a-z]+ \d{4}\b"
    r"(?:(?!\. [A-Z]| interpreted ).){30,}?(?= (?:must|is to|are to|should) be interpreted)"
)


class Line(NamedTuple):
    """`cluster` is None for the judgments as a whole, where narrower lines hold few of them.

    A line without tests has the `ruling` of a leading case instead: one line of a digest, or none.
    """

    cluster: Cluster | None
    name: str
    rows: np.ndarray
    tests: list[Test]
    ruling: pd.DataFrame
    cases: list[int]
    provisions: list[str]


@dataclass(frozen=True, eq=False)
class Overview:
    """The lines are clusters at this `k`. `smaller` are those for which there is no room.

    `outside` counts the judgments in none of them. `latest` is a `digest`: the first point on the
    law of each of the latest judgments.
    """

    k: int
    lines: list[Line]
    smaller: list[tuple[Cluster, np.ndarray]]
    outside: int
    latest: pd.DataFrame
    read_first: list[profile.Recommendation]


def main_provisions(analysis: Analysis, rows: np.ndarray) -> list[str]:
    """The articles that many of the judgments cite and few others do."""
    tree = citation_tree(detailed_nodes(analysis), rows)
    articles = [len(prefixes(node)) == 2 and WITH not in node for node in tree["path"].tolist()]
    tree = tree[np.array(articles, bool) & (tree["judgments"] >= min(2, len(rows)))]
    weight = tree["judgments"] * tree["share"] ** 0.5 * np.log1p(tree["mentions"])
    return tree["path"][weight[weight >= weight.max() / 3].nlargest(PROVISIONS).index].tolist()


def provision_list(paths: list[str]) -> str:
    """ "Directive 2006/112, Article 167, Article 168; Charter, Article 47"."""
    acts = {act_of(path): path_name(act_of(path)) for path in paths}
    for path in sorted(paths, key=legal_order):
        acts[act_of(path)] += f", {short_name(path)}"
    return "; ".join(acts.values())


def abridged(ruling: str, most: int) -> str:
    """Without its PREAMBLE, and within `most` words, in whole sentences if it can be.

    Each gap shows as […]."""
    found = PREAMBLE.search(ruling)
    if found and " interpreted " not in ruling[: found.start()]:
        ruling = f"{ruling[: found.start()]} […]{ruling[found.end() :]}"
    words = ruling.split()
    if len(words) <= most:
        return ruling
    kept = " ".join(words[:most])
    ends = [stop.end() for stop in SENTENCE_END.finditer(kept)]
    return f"{kept[: ends[-1]].rstrip() if ends else kept} […]"


def _first_points(analysis: Analysis, rows: np.ndarray) -> pd.DataFrame:
    """A `digest` with one point of each judgment. `others` counts its further points."""
    points = digest(analysis, rows)
    # "Dismisses the appeal" states no law.
    on_law = points["holding"].isin(["interpreted", "invalid", "upheld", "infringed"])
    by_judgment = on_law.groupby(points["row"])
    points = points.assign(others=by_judgment.transform("size") - 1, on_law=on_law)
    return points.loc[by_judgment.idxmax().sort_values()]


def _latest(points: pd.DataFrame) -> pd.DataFrame:
    dated = points.dropna(subset="date")
    return (dated[dated["on_law"]] if dated["on_law"].any() else dated)[::-1].head(LATEST)


def _ruling_of(points: pd.DataFrame, cases: list[int]) -> pd.DataFrame:
    """That of the first of the cases that rules on the law, if any does."""
    own = points[points["on_law"] & points["row"].isin(cases)]
    return own.sort_values("row", key=lambda rows: rows.map(cases.index)).head(1)


def _strands(name: str, rows: np.ndarray, tests: list[Test]) -> list[profile.Strand]:
    """One for the line, and one for the judgments that state each further test."""
    first = profile.Strand(name, rows, tests[0].stating if tests else rows[:0])
    return [first, *(profile.Strand(name, each.stating, each.stating) for each in tests[1:])]


@cached
def _overview(analysis: Analysis, clusters: Clusters, members: bytes, name: str) -> Overview:
    rows = np.frombuffer(members, int)
    k, inside = lines_inside(analysis, clusters, rows)
    named: list[tuple[Cluster | None, str, np.ndarray]] = [
        (cluster, cluster.name, own) for cluster, own in inside[:MOST_LINES]
    ]
    if coverage(inside) < COVERED * len(rows) or len(named) < 2:
        named.append((None, name, rows))
    lines: list[Line] = []
    strands: list[profile.Strand] = []
    points, scope = _first_points(analysis, rows), scope_of(analysis, rows)
    for cluster, called, own in named:
        is_broad = len(own) >= BROAD and len(named) <= FEW_LINES
        most = MOST_TESTS if cluster is None else 1 + is_broad
        tests = leading_tests(
            analysis, scope, own, called, most, [t for line in lines for t in line.tests]
        )
        if cluster is None and lines and not tests:
            continue
        its = _strands(called, own, tests)
        strands += its
        cases = [row for row, _ in profile.read_first(analysis, own, clusters.lam, its)[:CASES]]
        ruling = _ruling_of(points, [] if tests else cases)
        lines.append(
            Line(cluster, called, own, tests, ruling, cases, main_provisions(analysis, own))
        )
    lines.sort(key=lambda line: -len(line.rows))
    first = profile.read_first(analysis, rows, clusters.lam, strands)
    outside = len(rows) - coverage(inside) if inside else 0
    return Overview(k, lines, inside[MOST_LINES:], outside, _latest(points), first)


def overview(analysis: Analysis, clusters: Clusters, rows: np.ndarray, name: str) -> Overview:
    return _overview(analysis, clusters, np.unique(rows).astype(int).tobytes(), name)
