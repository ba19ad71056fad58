"""Clusters as the analyst has edited them."""

from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.curation.editable import Editable, current_ids
from mosta_core.curation.log import Edit, Log, read_log
from mosta_core.curation.matching import match, rows_of
from mosta_core.runtime.cache import cached

KEPT = "kept-"
LONGEST_NAME = 200


@dataclass(frozen=True, eq=False, kw_only=True)
class Edited(Cluster):
    """A cluster that the analyst has touched. Several `anchors` mean that it is a merger.

    It is `kept` if the method no longer finds it, or a part of it, at this k and λ.
    """

    anchors: tuple[str, ...]
    description: str
    kept: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class Curated(Clusters):
    """`emptied` names the edited clusters of which no judgment is left.

    `aliases` lead from an id that an edited cluster has elsewhere to the one it has here, so that
    a page stays on it when k moves or another tab merges it.
    """

    found: Clusters
    emptied: tuple[str, ...]
    aliases: dict[str, str]

    def get(self, id_: str | None) -> Cluster | None:
        return super().get(id_) or super().get(self.aliases.get(id_ or ""))


@dataclass
class _Line:
    """What the edits so far say about one cluster. A merger has the `names` of its parts."""

    anchors: list[str]
    names: list[str]
    descriptions: list[str] = field(default_factory=list)


def _lines(log: Log, parts: dict[str, Cluster]) -> list[_Line]:
    line_of = {key: _Line([key], [parts[key].name]) for key in log.anchors}
    for edit in log.edits:
        if edit.kind not in ("name", "merge"):
            continue
        line = line_of[edit.anchors[0]]
        for key in edit.anchors[1:]:
            if (other := line_of[key]) is not line:
                line.anchors += other.anchors
                line.names += other.names
                line.descriptions += other.descriptions
                line_of |= dict.fromkeys(other.anchors, line)
        if edit.name:
            line.names = [edit.name]
        if edit.describes:
            line.descriptions = [edit.text]
    return [line for key, line in line_of.items() if key == line.anchors[0]]


def _joined(line: _Line, parts: list[Cluster]) -> Edited:
    members = pd.concat([pd.Series(part.weights, part.rows) for part in parts])
    members = members.groupby(level=0).max()
    return Edited(
        parts[0].id,
        " + ".join(line.names)[:LONGEST_NAME],
        members.index.to_numpy(),
        members.to_numpy(),
        parts[0].parent,
        parts[0].heading if len(parts) == 1 else "",
        anchors=tuple(line.anchors),
        description="\n\n".join(filter(None, line.descriptions)),
        kept=any(part.id.startswith(KEPT) for part in parts),
    )


def _holder(cluster: Cluster, others: list[Cluster]) -> str | None:
    """The id of the smallest of the others that holds a cluster, and more."""
    larger = sorted((each for each in others if each.size > cluster.size), key=lambda c: c.size)
    return next((each.id for each in larger if np.isin(cluster.rows, each.rows).all()), None)


def _named_and_merged(found: Clusters, log: Log, ids: pd.Index) -> dict[str, Cluster]:
    parts = match(found, log, ids)
    for key in log.anchors.keys() - parts.keys():
        rows = np.sort(rows_of(ids, log.anchors[key].members))
        parts[key] = Cluster(KEPT + key, log.anchors[key].name, rows, np.ones(len(rows), "float32"))
    edited = [_joined(line, [parts[key] for key in line.anchors]) for line in _lines(log, parts)]
    became = {parts[key].id: cluster.id for cluster in edited for key in cluster.anchors}
    staying = {each.id: each for each in found if became.get(each.id, each.id) == each.id}
    clusters = staying | {each.id: each for each in edited}
    for id_, cluster in clusters.items():
        if cluster.parent in became:
            clusters[id_] = replace(cluster, parent=became[cluster.parent])
    for cluster in edited:
        if cluster.kept or len(cluster.anchors) > 1:
            clusters[cluster.id] = replace(cluster, parent=_holder(cluster, [*clusters.values()]))
    return clusters


def _move(clusters: dict[str, Cluster], id_: str, row: int, edit: Edit) -> None:
    """What joins a cluster joins those around it; what leaves it leaves those inside it."""
    cluster = clusters[id_]
    at, inside = np.searchsorted(cluster.rows, row), row in cluster.rows
    if edit.kind == "in" and not inside:
        rows, weights = np.insert(cluster.rows, at, row), np.insert(cluster.weights, at, 1)
        next_ids = [cluster.parent] if cluster.parent else []
    elif edit.kind == "out" and inside:
        rows, weights = np.delete(cluster.rows, at), np.delete(cluster.weights, at)
        next_ids = [each.id for each in clusters.values() if each.parent == id_]
    else:
        return
    clusters[id_] = replace(cluster, rows=rows, weights=weights)
    for other in next_ids:
        _move(clusters, other, row, edit)


@cached
def _apply(analysis: Editable, found: Clusters, log: Log) -> Curated:
    ids = current_ids(analysis)
    clusters = _named_and_merged(found, log, ids)
    id_of = {key: c.id for c in clusters.values() if isinstance(c, Edited) for key in c.anchors}
    for edit in log.edits:
        for row in rows_of(ids, edit.judgments) if edit.kind in ("in", "out") else ():
            _move(clusters, id_of[edit.anchors[0]], row, edit)
    items = tuple(cluster for cluster in clusters.values() if cluster.size)
    gone = tuple(c.name for c in clusters.values() if isinstance(c, Edited) and not c.size)
    aliases = {
        old: id_ for key, id_ in id_of.items() for old in (KEPT + key, log.anchors[key].cluster)
    }
    return Curated(
        items, found.judgments, found.k, found.lam, found=found, emptied=gone, aliases=aliases
    )


def as_found(clusters: Clusters) -> Clusters:
    """The method's own clusters, without the analyst's edits."""
    return clusters.found if isinstance(clusters, Curated) else clusters


def curated(analysis: Editable, clusters: Clusters) -> Clusters:
    """The clusters with the edits that are saved in the analysis's folder."""
    log, found = read_log(analysis.folder).in_force, as_found(clusters)
    if not log.anchors:
        return found
    return _apply(analysis, found, log)


def kept(clusters: Clusters) -> list[Edited]:
    """The analyst's clusters that the method no longer finds."""
    return [each for each in clusters if isinstance(each, Edited) and each.kept]


def emptied(clusters: Clusters) -> tuple[str, ...]:
    return clusters.emptied if isinstance(clusters, Curated) else ()


def description(cluster: Cluster) -> str:
    return cluster.description if isinstance(cluster, Edited) else ""


def status(cluster: Cluster) -> str:
    """What a reader must know about an edited cluster; "" for one that is the method's own."""
    if not isinstance(cluster, Edited):
        return ""
    merged = len(cluster.anchors) > 1
    if cluster.kept:
        lost = "a part of this merged cluster" if merged else "this cluster"
        return f"The method no longer finds {lost} at this k and λ. It is kept as it was edited."
    return f"{'Merged' if merged else 'Edited'} by the analyst."
