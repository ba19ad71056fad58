"""Make and undo edits. Each is saved at once, and shows in the next `analysis.clusters()`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.curation.applying import KEPT, as_found, description
from mosta_core.curation.log import Edit, Log, change_log, new_id
from mosta_core.curation.matching import anchor, match
from mosta_core.errors import MostaError

if TYPE_CHECKING:
    from mosta_core.analysis import Analysis

LONGEST_NAME = 200
LONGEST_NOTE = 20_000


def _checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise MostaError(f"A name needs between 1 and {LONGEST_NAME} characters.")
    return name


def _checked_note(text: str) -> str:
    if len(text) > LONGEST_NOTE:
        raise MostaError(f"A note holds at most {LONGEST_NOTE:,} characters, not {len(text):,}.")
    return text.strip()


def _cluster(clusters: Clusters, id_: str) -> Cluster:
    if (cluster := clusters.get(id_)) is None:
        raise MostaError(f"There is no cluster {id_!r} at this k and λ.")
    return cluster


def _describe(analysis: "Analysis", judgments: Sequence[str]) -> str:
    """Name the judgments for an edit's summary; they must be in the corpus."""
    if not judgments:
        raise MostaError("Choose at least one judgment.")
    if unknown := [id_ for id_ in judgments if id_ not in analysis.corpus.ids]:
        raise MostaError(f"There is no judgment {unknown[0]!r} in this analysis.")
    first = analysis.names[analysis.corpus.row(judgments[0]) or 0]
    return first if len(judgments) == 1 else f"{len(judgments):,} judgments"


def record(analysis: "Analysis", edit: Edit) -> None:
    """Save an edit that concerns no cluster."""
    change_log(analysis.folder, lambda log: replace(log, edits=[*log.edits, edit]))


def _record_on(analysis: "Analysis", clusters: Clusters, targets: list[str], edit: Edit) -> None:
    """Record an edit of some clusters, anchoring those that nobody has edited before."""
    found, ids = as_found(clusters), analysis.corpus.ids

    def change(log: Log) -> Log:
        judgments, anchors = list(dict.fromkeys([*log.judgments, *ids.tolist()])), dict(log.anchors)
        key_of = {KEPT + key: key for key in anchors}
        key_of |= {cluster.id: key for key, cluster in match(found, log, ids).items()}
        for id_ in set(targets) - key_of.keys():
            key_of[id_] = key = new_id()
            anchors[key] = anchor(found, _cluster(found, id_), ids, len(judgments))
        anchored = replace(edit, anchors=[key_of[id_] for id_ in targets])
        return Log([*log.edits, anchored], anchors, judgments)

    change_log(analysis.folder, change)


def rename(
    analysis: "Analysis",
    clusters: Clusters,
    id_: str,
    name: str | None = None,
    text: str | None = None,
) -> None:
    """Name a cluster. `text` describes it. What is left out stays as it is."""
    cluster = _cluster(clusters, id_)
    name = cluster.name if name is None else _checked_name(name)
    text = description(cluster) if text is None else _checked_note(text)
    if name != cluster.name and any(other.name == name for other in clusters):
        raise MostaError(f"Another cluster is called “{name}”. Choose another name, or merge them.")
    done = (
        f"Described “{name}”" if name == cluster.name else f"Renamed “{cluster.name}” to “{name}”"
    )
    _record_on(analysis, clusters, [cluster.id], Edit("name", done, name=name, text=text))


def merge(analysis: "Analysis", clusters: Clusters, ids: Sequence[str], name: str = "") -> None:
    """Make one cluster of several. It takes the id of the first."""
    ids = list(dict.fromkeys(_cluster(clusters, id_).id for id_ in ids))
    if len(ids) < 2:
        raise MostaError("Merging takes at least two clusters.")
    names = [_cluster(clusters, id_).name for id_ in ids]
    name = _checked_name(name.strip() or " + ".join(names)[:LONGEST_NAME])
    done = "Merged " + " with ".join(f"“{each}”" for each in names)
    _record_on(analysis, clusters, ids, Edit("merge", done, name=name))


def move(
    analysis: "Analysis", clusters: Clusters, id_: str, judgments: Sequence[str], inside: bool
) -> None:
    """Move judgments, given by id, into a cluster or out of it."""
    cluster, moved = _cluster(clusters, id_), _describe(analysis, judgments)
    if not inside and analysis.corpus.ids[cluster.rows].isin(judgments).all():
        raise MostaError(f"That would leave “{cluster.name}” without a judgment.")
    done = f"Moved {moved} {'into' if inside else 'out of'} “{cluster.name}”"
    edit = Edit("in" if inside else "out", done, judgments=list(judgments))
    _record_on(analysis, clusters, [cluster.id], edit)


def add_note(analysis: "Analysis", judgment: str, text: str) -> None:
    """Notes add up and never replace each other. Undo one to delete it."""
    if not (text := _checked_note(text)):
        raise MostaError("The note is empty.")
    done = f"Wrote a note on {_describe(analysis, [judgment])}"
    record(analysis, Edit("note", done, judgments=[judgment], text=text))


def add_to_list(analysis: "Analysis", name: str, judgments: Sequence[str]) -> None:
    """Put judgments on a reading list, which is made if it is new."""
    name = _checked_name(name)
    done = f"Put {_describe(analysis, judgments)} on the list “{name}”"
    record(analysis, Edit("list", done, judgments=list(judgments), name=name))


def remove_from_list(analysis: "Analysis", name: str, judgments: Sequence[str]) -> None:
    done = f"Took {_describe(analysis, judgments)} off the list “{name}”"
    record(analysis, Edit("unlist", done, judgments=list(judgments), name=name))


def undo(analysis: "Analysis", edit: str) -> None:
    """Take back one edit, by its id, so that a tab never undoes what it has not shown."""
    change_log(
        analysis.folder, lambda log: replace(log, edits=[e for e in log.edits if e.id != edit])
    )
