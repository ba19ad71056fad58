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
NO_TEST = "No statement of a test recurs in these judgments."
# From the date of the first act that a ruling names to its verb: titles, amendments, other acts.
PREAMBLE = re.compile(
    r"(?: of the European Parliament and of the Council)?,? of \d{1,2} [A-Z][a-z]+ \d{4}\b"
    r"(?:(?!\. [A-Z]| interpreted ).){30,}?(?= (?:must|is to|are to|should) be interpreted)"
)


class Line(NamedTuple):
    """`cluster` is None for the judgments as a whole, where narrower lines hold few of them."""

    cluster: Cluster | None
    name: str
    rows: np.ndarray
    tests: list[Test]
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


def latest_rulings(analysis: Analysis, rows: np.ndarray) -> pd.DataFrame:
    """`others` counts the judgment's further points."""
    points = digest(analysis, rows).dropna(subset="date")
    points = points.assign(others=points.groupby("row")["row"].transform("size") - 1)
    # "Dismisses the appeal" states no law, so it is shown only where nothing else is.
    on_law = points[points["holding"].isin(["interpreted", "invalid", "upheld", "infringed"])]
    first = (on_law if len(on_law) else points).drop_duplicates("row")
    return first[::-1].head(LATEST)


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
    for cluster, called, own in named:
        taken = tuple(test for line in lines for test in line.tests)
        most = (
            MOST_TESTS if cluster is None else 1 + (len(own) >= BROAD and len(named) <= FEW_LINES)
        )
        tests = leading_tests(analysis, own, called, most, taken)
        its = _strands(called, own, tests)
        strands += its
        cases = [row for row, _ in profile.read_first(analysis, own, clusters.lam, its)]
        lines.append(
            Line(cluster, called, own, tests, cases[:CASES], main_provisions(analysis, own))
        )
    lines.sort(key=lambda line: (not line.tests, -len(line.rows)))
    first = profile.read_first(analysis, rows, clusters.lam, strands)
    outside = len(rows) - coverage(inside) if inside else 0
    return Overview(k, lines, inside[MOST_LINES:], outside, latest_rulings(analysis, rows), first)


def overview(analysis: Analysis, clusters: Clusters, rows: np.ndarray, name: str) -> Overview:
    return _overview(analysis, clusters, np.unique(rows).astype(int).tobytes(), name)
