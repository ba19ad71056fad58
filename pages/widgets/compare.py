"""The citation trees of two judgments or two clusters, side by side."""

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import short_name
from mosta_core.citations.paths import prefixes
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.profiles.compare import compare
from pages.session import state
from pages.widgets import linked, lists, text

CELL = Markup('<td class="{}" style="padding-left:{}rem">{}</td>')


def _cell(node: str, count: int, shared: bool) -> Markup:
    if not count:
        return Markup("<td></td>")
    name = lists.provision_link(node, short_name(node)) + linked.aside(f"×{count}")
    return CELL.format("m-shared" if shared else "m-differs", len(prefixes(node)) - 0.5, name)


def trees(analysis: Analysis, names: list[Markup], rows: list[np.ndarray], key: str) -> None:
    found = compare(analysis, *rows)
    if found.branches.empty:
        text.note("Neither cites a provision of substance.")
        return
    counted = "how often it is cited" if len(rows[0]) == 1 else "how many judgments cite it"
    text.note(
        f"The whole trees are {found.similarity:.0%} alike. These are the main branches of both:"
        f" = marks a shared provision, and × says {counted}."
    )
    body = Markup().join(
        Markup("<tr>{}<td>{}</td>{}</tr>").format(
            _cell(node, left, shared), "=" if shared else "", _cell(node, right, shared)
        )
        for node, left, right, shared in found.branches.itertuples(index=False)
    )
    table = Markup('<table class="m-compare"><tr><th>{}</th><th></th><th>{}</th></tr>{}</table>')
    linked.show(table.format(*names, body), key)


def judgments(analysis: Analysis, left: int, right: int) -> None:
    names = [lists.judgment_link(analysis, row) for row in (left, right)]
    trees(analysis, names, [np.array([left]), np.array([right])], "compared-judgments")


def clusters(analysis: Analysis, among: Clusters, cluster: Cluster) -> None:
    """Let the analyst choose another cluster, and compare the two."""
    names = {each.id: each.name for each in among if each.id != cluster.id}
    other = among.get(state.view().versus) if state.view().versus in names else None
    st.selectbox(
        "Compare with",
        sorted(names, key=names.__getitem__),
        index=None,
        format_func=names.__getitem__,
        placeholder="Choose a cluster",
        help="Shows which provisions the two clusters share, and in which they differ.",
        **state.bound("versus", other and other.id),
    )
    if other:
        links = [lists.cluster_link(each) for each in (cluster, other)]
        trees(analysis, links, [cluster.rows, other.rows], "compared-clusters")
