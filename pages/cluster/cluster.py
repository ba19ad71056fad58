"""The parts of the Cluster page."""

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core import curation
from mosta_core.analysis.model import Analysis
from mosta_core.analysis.stability import COMES_BACK
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.clustering.labels import telling
from mosta_core.figures.structure import years_figure
from mosta_core.profiles import profile
from mosta_core.profiles.overlaps import crossings
from mosta_core.profiles.stability import cluster_stability
from mosta_core.profiles.structure import around
from pages.widgets import curating, download, grounds, linked, lists, parts, text, working
from pages.widgets.crossings import WITH_ACT, crossing_link

RELATED = 6


def facts(analysis: Analysis, clusters: Clusters, cluster: Cluster) -> None:
    size = [text.count(cluster.size, "judgment"), profile.period(analysis, cluster.rows)]
    line = Markup(", ").join(filter(None, size))
    if above := around(clusters, cluster):
        line += Markup(" · part of ") + Markup(" › ").join(map(lists.cluster_link, above))
    line += Markup(" · ") + linked.link("See on the map", "map", cluster=cluster.id)
    phrases = [phrase for phrase, _ in telling(analysis.features.phrases, cluster.rows, 6)]
    linked.show(Markup("{}<br>{}").format(line, linked.aside(" · ".join(phrases))), "facts")
    if cluster in curation.kept(clusters):
        st.warning(text.md(curation.status(cluster)))
    if described := curation.description(cluster):
        curating.written(described)


def years(analysis: Analysis, rows: np.ndarray) -> None:
    st.subheader("Over the years", anchor=False)
    counts = profile.by_year(analysis, rows)
    if profile.period(analysis, rows):
        st.plotly_chart(years_figure(counts), theme=None, config={"displayModeBar": False})
    if undated := len(rows) - counts["judgments"].sum():
        text.note(f"No date is known for {text.count(undated, 'judgment')}.")


def related(clusters: Clusters, cluster: Cluster) -> None:
    left, right = st.columns(2)
    with left:
        st.subheader("Lines inside it", anchor=False)
        if not (inside := clusters.children(cluster.id)):
            text.note("None at this k. A higher k may bring out narrower lines.")
        lists.paged(
            inside, lambda c: lists.cluster_link(c) + linked.aside(c.size), "inside", RELATED
        )
    with right:
        st.subheader("Lines that cross it", anchor=False)
        if not (found := crossings(clusters, cluster)):
            text.note("No judgment of this cluster is also in an unrelated one.")
        lists.paged(found, lambda each: crossing_link(each, cluster), "crossing", RELATED)
        view = {"cluster": cluster.id, "overlap": WITH_ACT}
        linked.show(
            linked.link("Where it meets the Charter or another act", "overlaps", **view), "acts"
        )


def members(analysis: Analysis, clusters: Clusters, cluster: Cluster) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        order = parts.choose(profile.ORDERS, "order")
        rows = profile.ordered(analysis, cluster.rows, order, clusters.lam)
        curating.judgments(analysis, rows, f"members-{cluster.id}")
        download.judgments(rows, cluster.name, "members")
    citers = profile.citers(analysis)

    def entry(row: int) -> Markup:
        cited = linked.aside(f"· cited by {citers[row]} in this collection") if citers[row] else ""
        return (
            lists.judgment_link(analysis, row) + cited + grounds.if_second(analysis, row, cluster)
        )

    lists.paged(rows.tolist(), entry, "members", lists.LONG_PAGE)


def stability(analysis: Analysis, clusters: Clusters, cluster: Cluster) -> None:
    """Call it last: the first time for a λ, it refits."""
    found = curation.as_found(clusters)
    if (own := found.get(cluster.id)) is None or not np.array_equal(own.rows, cluster.rows):
        text.note("Its judgments are as you edited them, so its stability is not measured.")
        return
    values = working.derived(cluster_stability, analysis, found.k, found.lam)
    value = values[found.items.index(own)]
    verdict = "Stable" if value >= COMES_BACK else "Unstable, so take its borders as a hint"
    text.note(
        f"{verdict}: with a random tenth of the judgments left out, {value:.0%} of it comes back."
    )
