"""What a report is about."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mosta_core import curation
from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.citations.paths import canonical, is_case
from mosta_core.citations.query import paths_in
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.curation.matching import rows_of
from mosta_core.errors import MostaError
from mosta_core.explore.quoting import full_citations
from mosta_core.explore.register import decision, names
from mosta_core.explore.rulings import set_aside_by
from mosta_core.export.report.document import Run
from mosta_core.profiles import profile

EXAMPLES = 3


@dataclass(frozen=True, eq=False)
class Scope:
    """Any `rows` under a `title`. They may be those of a `cluster`, or those on `provisions`.

    `options` choose the same rows in `mosta report`, and `link` restores the dashboard's view.
    The analyst's notes, lists and descriptions are printed only with `notes`.
    """

    analysis: Analysis
    clusters: Clusters
    title: str
    rows: np.ndarray
    cluster: Cluster | None = None
    provisions: Sequence[str] = ()
    options: tuple[str, ...] | None = None
    link: str = ""
    notes: bool = False

    def __post_init__(self) -> None:
        if not len(self.rows):
            raise MostaError(f"There is no judgment to report on under “{self.title}”.")

    @property
    def whole(self) -> bool:
        return len(self.rows) == len(self.analysis.corpus)

    def description(self, cluster: Cluster) -> str:
        return curation.description(cluster) if self.notes else ""

    def cite(self, row: int, place: str = "") -> list[Run]:
        """The linked citation of a row, or of any decision of the register, down to a place."""
        cited = decision(self.analysis, row)
        return [Run(cited.citation(place), link=cited.link), *self.flags(row)]

    def flags(self, index: int) -> list[Run]:
        """A warning for each judgment of the collection that set a decision aside."""
        return [
            Run(f" [set aside{' in part' if partly else ''} by {self.name(by).text}]", "strong")
            for by, _, partly in set_aside_by(self.analysis, index)
        ]

    def name(self, row: int) -> Run:
        """Its short name, where a full citation has no room."""
        link = full_citations(self.analysis)["link"].iloc[row]
        return Run(names(self.analysis)[row], link=link)

    def examples(self, rows: np.ndarray) -> list[Run]:
        """The names of the most cited of some rows, one a line."""
        best = profile.ordered(self.analysis, rows, "Most cited", self.clusters.lam)[:EXAMPLES]
        return [run for row in best for run in (Run("\n"), self.name(row))][1:]


def of_collection(analysis: Analysis, clusters: Clusters) -> Scope:
    title = "The collection" + (f" “{analysis.folder.resolve().name}”" if analysis.folder else "")
    return Scope(analysis, clusters, title, np.arange(len(analysis.corpus)), options=())


def of_cluster(analysis: Analysis, clusters: Clusters, wanted: str) -> Scope:
    """`wanted` is a cluster's id or name."""
    named = (each for each in clusters if each.name.casefold() == wanted.casefold())
    if (cluster := clusters.get(wanted) or next(named, None)) is None:
        raise MostaError(
            f"There is no cluster “{wanted}” at this k and λ. See `mosta export DIR clusters`."
        )
    options = ("--cluster", cluster.id)
    return Scope(analysis, clusters, cluster.name, cluster.rows, cluster, options=options)


def of_list(analysis: Analysis, clusters: Clusters, name: str) -> Scope:
    if name not in (lists := curation.reading_lists(analysis.folder)):
        raise MostaError(
            f"There is no reading list “{name}”. There are: {', '.join(lists) or 'none'}."
        )
    rows = rows_of(curation.current_ids(analysis), lists[name])
    return Scope(analysis, clusters, name, rows, options=("--list", name))


def of_provisions(analysis: Analysis, clusters: Clusters, paths: Sequence[str]) -> Scope:
    """The judgments that cite any of some canonical paths, or anything below one."""
    rows = np.flatnonzero(analysis.features.nodes.over(paths).getnnz(1))
    name = "; ".join(map(path_name, paths))
    return Scope(analysis, clusters, name, rows, provisions=paths, options=("--provision", name))


def provisions_in(typed: str) -> list[str]:
    if not (paths := [canonical(path) for path in paths_in(typed) if not is_case(path)]):
        raise MostaError(f"“{typed}” names no provision, as “Article 7 of Directive 93/13” does.")
    return list(dict.fromkeys(paths))
