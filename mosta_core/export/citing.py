"""Full citations and links, for any table that names judgments."""

import numpy as np
import pandas as pd

from mosta_core import curation
from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Clusters
from mosta_core.explore.quoting import full_citations
from mosta_core.explore.register import names
from mosta_core.export.writers import mark_fiction


def for_export(analysis: Analysis, frame: pd.DataFrame) -> pd.DataFrame:
    """Add what a table needs once it leaves MOSTA, unless it has such columns already."""
    full = full_citations(analysis)
    for column, prefix in (("id", ""), ("neighbour", "neighbour_")):
        for name in full if column in frame else ():
            if f"{prefix}{name}" not in frame:
                frame = frame.assign(**{f"{prefix}{name}": frame[column].map(full[name])})
    return mark_fiction(frame, analysis.corpus)


def judgment_table(
    analysis: Analysis, clusters: Clusters, rows: np.ndarray, notes: bool = False
) -> pd.DataFrame:
    """Some judgments with their clusters. Without `notes`, the analyst's columns are empty.

    A cell has one name or id on each line, since a name can hold anything but a line break.
    """
    table, private = analysis.corpus.table.iloc[rows], analysis.folder if notes else None
    written, own_ids = curation.notes(private), curation.current_ids(analysis)[rows]
    lists = {name: set(ids) for name, ids in curation.reading_lists(private).items()}
    held = clusters.weights[rows].tolil().rows
    return pd.DataFrame(
        {
            "id": table["id"],
            "name": [names(analysis)[row] for row in rows],
            "title": table["title"],
            "date": table["date"],
            "citation": table["id"].map(full_citations(analysis)["citation"]),
            "link": table["id"].map(full_citations(analysis)["link"]),
            "clusters": ["\n".join(clusters.items[at].name for at in each) for each in held],
            "cluster_ids": ["\n".join(clusters.items[at].id for at in each) for each in held],
            "notes": ["\n".join(note.text for note in written.get(id_, ())) for id_ in own_ids],
            "reading_lists": [
                "\n".join(name for name, ids in lists.items() if id_ in ids) for id_ in own_ids
            ],
        }
    )
