"""Make and undo edits. Each is saved at once, and shows in the next `analysis.clusters()`."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.curation.applying import KEPT, LONGEST_NAME, as_found, description
from mosta_core.curation.editable import Editable, current_ids
from mosta_core.curation.log import Edit, Log, change_log, new_id, now
from mosta_core.curation.matching import anchor, match
from mosta_core.errors import MostaError

LONGEST_NOTE = 20_000


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise MostaError(f"A name needs between 1 and {LONGEST_NAME} characters.")
    return name


def checked_note(text: str) -> str:
    if len(text) > LONGEST_NOTE:
        raise MostaError(f"A note holds at most {LONGEST_NOTE:,} characters, not {len(text):,}.")
    return text.strip()


def _cluster(clusters: Clusters, id_: str) -> Cluster:
    if (cluster := clusters.get(id_)) is None:
        raise MostaError(f"There is no cluster {id_!r} at this k and λ.")
    return cluster


def _describe(analysis: Editable, judgments: Sequence[str]) -> str:
    """Name the judgments for an edit's summary; they must be in the corpus."""
    if not judgments:
        raise MostaError("Choose at least one judgment.")
    if unknown := [id_ for id_ in judgments if id_ not in analysis.corpus.ids]:
        raise MostaError(f"There is no judgment {unknown[0]!r} in this analysis.")
    first = analysis.names[analysis.corpus.row(judgments[0]) or 0]
    return first if len(judgments) == 1 else f"{len(judgments):,} judgments"


def _with_current_ids(analysis: Editable, edit: Edit) -> Edit:
    rows = analysis.corpus.ids.get_indexer(pd.Index(edit.judgments, dtype="str"))
    ids = current_ids(analysis)
    pairs = zip(rows, edit.judgments, strict=True)
    return replace(edit, judgments=[ids[row] if row >= 0 else id_ for row, id_ in pairs])


def record(analysis: Editable, *edits: Edit) -> None:
    """Save edits that concern no cluster."""

    def change(log: Log) -> Log:
        return replace(log, edits=[*log.edits, *(_with_current_ids(analysis, e) for e in edits)])

    change_log(analysis.folder, change)


def _record_on(analysis: Editable, clusters: Clusters, targets: list[str], edit: Edit) -> None:
    """Record an edit of some clusters, anchoring those that nobody has edited before."""
    found = as_found(clusters)

    def change(log: Log) -> Log:
        ids, anchors = current_ids(analysis), dict(log.anchors)
        seen = set(log.judgments)
        judgments = [*log.judgments, *(id_ for id_ in ids if id_ not in seen)]
        key_of = {KEPT + key: key for key in anchors}
        key_of |= {cluster.id: key for key, cluster in match(found, log.in_force, ids).items()}
        for id_ in set(targets) - key_of.keys():
            key_of[id_] = key = new_id()
            anchors[key] = anchor(found, _cluster(found, id_), ids, len(judgments))
        anchored = replace(_with_current_ids(analysis, edit), anchors=[key_of[t] for t in targets])
        return replace(log, edits=[*log.edits, anchored], anchors=anchors, judgments=judgments)

    change_log(analysis.folder, change)


def rename(
    analysis: Editable,
    clusters: Clusters,
    id_: str,
    name: str | None = None,
    text: str | None = None,
) -> None:
    """Name a cluster. `text` describes it. What is left out stays as it is."""
    cluster = _cluster(clusters, id_)
    name = cluster.name if name is None else checked_name(name)
    text = description(cluster) if text is None else checked_note(text)
    if name != cluster.name and any(other.name == name for other in clusters):
        raise MostaError(f"Another cluster is called “{name}”. Choose another name, or merge them.")
    if name == cluster.name:
        edit = Edit("name", f"Described “{name}”")
    else:
        edit = Edit("name", f"Renamed “{cluster.name}” to “{name}”", name=name)
    if text != description(cluster):
        edit = replace(edit, text=text, describes=True)
    _record_on(analysis, clusters, [cluster.id], edit)


def merge(analysis: Editable, clusters: Clusters, ids: Sequence[str], name: str = "") -> None:
    """Make one cluster of several. It takes the id of the first."""
    ids = list(dict.fromkeys(_cluster(clusters, id_).id for id_ in ids))
    if len(ids) < 2:
        raise MostaError("Merging takes at least two clusters.")
    names = [_cluster(clusters, id_).name for id_ in ids]
    name = checked_name(name) if name.strip() else ""
    done = "Merged " + " with ".join(f"“{each}”" for each in names)
    _record_on(analysis, clusters, ids, Edit("merge", done, name=name))


def move(
    analysis: Editable, clusters: Clusters, id_: str, judgments: Sequence[str], inside: bool
) -> None:
    """Move judgments, given by id, into a cluster or out of it."""
    cluster, moved = _cluster(clusters, id_), _describe(analysis, judgments)
    if not inside and analysis.corpus.ids[cluster.rows].isin(judgments).all():
        raise MostaError(f"That would leave “{cluster.name}” without a judgment.")
    done = f"Moved {moved} {'into' if inside else 'out of'} “{cluster.name}”"
    edit = Edit("in" if inside else "out", done, judgments=list(judgments))
    _record_on(analysis, clusters, [cluster.id], edit)


def add_note(analysis: Editable, judgment: str, text: str) -> None:
    """Notes add up and never replace each other. Undo one to delete it; `redo` restores it."""
    if not (text := checked_note(text)):
        raise MostaError("The note is empty.")
    done = f"Wrote a note on {_describe(analysis, [judgment])}"
    record(analysis, Edit("note", done, judgments=[judgment], text=text))


def add_to_list(analysis: Editable, name: str, judgments: Sequence[str]) -> None:
    """Put judgments on a reading list, which is made if it is new."""
    name = checked_name(name)
    done = f"Put {_describe(analysis, judgments)} on the list “{name}”"
    record(analysis, Edit("list", done, judgments=list(judgments), name=name))


def remove_from_list(analysis: Editable, name: str, judgments: Sequence[str]) -> None:
    done = f"Took {_describe(analysis, judgments)} off the list “{name}”"
    record(analysis, Edit("unlist", done, judgments=list(judgments), name=name))


def _mark(analysis: Editable, id_: str, undone: str) -> None:
    def change(log: Log) -> Log:
        edits = [replace(each, undone=undone) if each.id == id_ else each for each in log.edits]
        return replace(log, edits=edits)

    change_log(analysis.folder, change)


def undo(analysis: Editable, edit: str) -> None:
    """Take back one edit, by its id, so that a tab never undoes what it has not shown."""
    _mark(analysis, edit, now())


def redo(analysis: Editable, edit: str) -> None:
    """Put an undone edit back in force, in its old place among the others."""
    _mark(analysis, edit, "")
