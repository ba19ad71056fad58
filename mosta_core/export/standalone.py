"""An analysis as one web page that fetches nothing, for a colleague who has no MOSTA."""

import datetime
from base64 import b64encode
from collections import defaultdict
from hashlib import sha256
from typing import Any

import numpy as np
from markupsafe import Markup

from mosta_core import curation
from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_link, path_name, short_name
from mosta_core.citations.paths import prefixes
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.corpus.dates import long_date
from mosta_core.corpus.judgment import FICTION_NOTICE
from mosta_core.explore.missing import coverage
from mosta_core.explore.register import names
from mosta_core.explore.rulings import digest
from mosta_core.explore.titles import titles
from mosta_core.explore.trees import (
    citation_tree,
    detailed_nodes,
    main_branches,
    split_node,
)
from mosta_core.export.report.html import template
from mosta_core.export.report.scope import of_collection
from mosta_core.figures.labels import central
from mosta_core.figures.style import PALETTE
from mosta_core.profiles.structure import outline
from mosta_core.readers.own_files import REPORT_HEADING
from mosta_core.runtime.resources import ASSETS


def _judgments(analysis: Analysis, clusters: Clusters, notes: bool) -> list[dict[str, Any]]:
    scope, rulings = of_collection(analysis, clusters), defaultdict(list)
    for row, number, text in digest(analysis)[["row", "number", "text"]].to_numpy():
        rulings[row].append([number, text])
    written, ids = (
        curation.notes(analysis.folder if notes else None),
        curation.current_ids(analysis),
    )
    points, days = analysis.layout(clusters.lam), analysis.corpus.table["date"].tolist()
    return [
        {
            "name": names(analysis)[row],
            "citation": "".join(run.text for run in cited),
            "link": cited[0].link,
            "date": str(days[row] or ""),
            "at": [round(value, 3) for value in points[row].tolist()],
            "ruling": rulings[row],
            "notes": [note.text for note in written.get(ids[row], ())],
        }
        for row in range(len(analysis.corpus))
        for cited in [scope.cite(row)]
    ]


def _tree(analysis: Analysis, rows: np.ndarray) -> list[dict[str, Any]]:
    nodes = detailed_nodes(analysis)
    tree = main_branches(citation_tree(nodes, rows))
    named = titles(analysis, tree)
    cells = nodes.take(rows).over(tree["path"].tolist()).tocsc()
    return [
        {
            "name": f"{short_name(node)} {named.get(node, '')}".strip(),
            "full": path_name(node),
            "depth": len(prefixes(node)) - 1,
            "link": "" if analysis.corpus.fictional else path_link(split_node(node)[0]) or "",
            "rows": rows[cells[:, at].indices].tolist(),
        }
        for at, node in enumerate(tree["path"].tolist())
    ]


def _cluster(analysis: Analysis, cluster: Cluster, lam: float, notes: bool) -> dict[str, Any]:
    return {
        "id": cluster.id,
        "name": cluster.name,
        "parent": cluster.parent,
        "rows": cluster.rows.tolist(),
        "heart": int(cluster.rows[central(analysis.layout(lam)[cluster.rows])]),
        "description": curation.description(cluster) if notes else "",
        "tree": _tree(analysis, cluster.rows),
    }


def standalone_page(analysis: Analysis, clusters: Clusters, notes: bool = False) -> bytes:
    """The map, the clusters with their trees, and each judgment's citation and ruling.

    The analyst's notes on judgments and descriptions of clusters go in only with `notes`.
    """
    script = (ASSETS / "standalone.js").read_text(encoding="utf-8")
    data = {
        "judgments": _judgments(analysis, clusters, notes),
        "clusters": [_cluster(analysis, c, clusters.lam, notes) for c, _ in outline(clusters)],
        "palette": PALETTE,
    }
    page = template("standalone.html").render(
        data=data,
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        notice=FICTION_NOTICE if analysis.corpus.fictional else "",
        heading=REPORT_HEADING,
        coverage=coverage(analysis),
        today=long_date(datetime.date.today()),
    )
    return page.encode()
