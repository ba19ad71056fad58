"""The map, and the clusters or the selection beside it."""

from dataclasses import replace

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.clustering.labels import telling
from mosta_core.explore import register
from mosta_core.figures import colourings
from mosta_core.figures.colourings import cluster_colouring
from mosta_core.figures.labels import Label
from mosta_core.figures.map import GREY, Colouring, map_figure, told_apart
from mosta_core.figures.style import plain
from mosta_core.profiles.profile import years_of
from mosta_core.profiles.structure import crossing, most_typical
from mosta_core.runtime.cache import cached
from pages.map import results
from pages.session import state
from pages.session.selection import encode
from pages.widgets import chart, download, linked, lists, searching, text, working
from pages.widgets.grounds import HOME

COLOURS = {
    "cluster": "Cluster",
    "subject": "Subject",
    "year": "Year",
    "memberships": "Number of clusters",
    "topic": "Topic",
}
LONGEST_HOVER = 70
SWATCH = Markup('<span class="m-swatch" style="background:{}"></span>')


def _points(analysis: Analysis) -> np.ndarray:
    lam = state.lam()
    return working.wait(("layout", analysis.generation, lam), lambda: analysis.layout(lam))


def by_cluster(analysis: Analysis, clusters: Clusters, chosen: Cluster | None) -> Colouring:
    """The clusters one level down have colours, and those further down have names."""
    level = {each.id for each in clusters.children(chosen.id if chosen else None)}
    lines = (each for each in clusters if each.parent in level)
    inner = [Label(each.name, each.rows[each.weights > HOME], minor=True) for each in lines]
    return told_apart(replace(cluster_colouring(clusters, chosen), labels=inner), _points(analysis))


def choose_colouring(analysis: Analysis, clustered: Colouring) -> Colouring:
    lacking = {
        "subject": analysis.corpus.subjects.empty,
        "year": not years_of(analysis).any(),
        "topic": not state.view().topic,
    }
    options = [name for name in COLOURS if not lacking.get(name)]
    colour = state.view().colour if state.view().colour in options else "cluster"
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption("Colour by", width="content")
        st.segmented_control(
            "Colour by",
            options,
            format_func=COLOURS.__getitem__,
            required=True,
            wrap=True,
            label_visibility="collapsed",
            **state.bound("colour", colour),
        )
    match colour:
        case "subject":
            return colourings.by_subject(analysis)
        case "year":
            return colourings.by_year(analysis)
        case "memberships":
            return colourings.by_memberships(state.clusters())
        case "topic":
            # Imported late, since the first map would wait for the topic models' libraries.
            from pages.widgets import topics

            text.note(topics.caption(analysis))
            return topics.colouring(analysis) or clustered
    return clustered


@cached
def _hover(analysis: Analysis, registered: bool) -> list[str]:
    names = register.names(analysis) if registered else analysis.names
    return [plain(name[:LONGEST_HOVER]) for name in names]


def show(analysis: Analysis, colouring: Colouring, lit: np.ndarray | None) -> None:
    """A lasso lights its judgments in place of `lit`; a click leaves the others in sight."""
    chosen, meeting = chart.selected(), crossing(state.clusters())
    shown, ringed = chosen if len(chosen) > 1 else lit, chosen[0] if len(chosen) == 1 else None
    hover = _hover(analysis, register.register.ready(analysis))
    figure = map_figure(_points(analysis), hover, colouring, meeting, shown, ringed)
    # Another cluster or question may lie outside the part that she has zoomed in on.
    view = state.view()
    scene = analysis.generation, state.lam(), view.cluster, view.q, hash(searching.draft())
    chart.show(figure, str(scene), colouring.lit(lit))
    text.note(
        "Each point is a judgment, and near points are alike; at a ◆ lines of case law meet."
        " Click one, or draw around lit ones with the lasso at the top right."
    )


def _judgments(analysis: Analysis, rows: np.ndarray, title: str, key: str) -> None:
    rows = most_typical(analysis.vectors(state.lam()), rows)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        results.hand_over(analysis, rows, title, key)
        download.judgments(rows, title, key)
    lists.judgments(analysis, rows, key, lists.LONG_PAGE)


def selection(analysis: Analysis, rows: np.ndarray) -> None:
    phrases = [phrase for phrase, _ in telling(analysis.features.phrases, rows, 8)]
    heading = Markup("<h3>{} selected</h3>{}<br>{}").format(
        text.count(len(rows), "judgment"),
        linked.link("Clear the selection", selection=None),
        linked.aside(" · ".join(phrases)),
    )
    linked.show(heading, "selected")
    if not state.clusters().weights[rows].nnz:
        text.note("Not classified: no area or line fits well enough.")
    if len(rows) > 1:
        text.note("The most typical come first. Their citation tree is below the map.")
    _judgments(analysis, rows, "Selected judgments", "selection")
    results.holding_clusters(rows, "selection-clusters")


def _heading(clusters: Clusters, chosen: Cluster | None, shown: int, loose: int) -> Markup:
    size = chosen.size if chosen else clusters.judgments
    count = text.count(size, "judgment")
    count = count if shown == size else f"{shown:,} of {count} pass the filters"
    if not chosen:
        note = f"{count}{',' if shown == size else ';'} {text.count(len(clusters), 'cluster')}."
        note += f" {loose:,} not classified." if loose else ""
        return Markup("<h3>Areas of case law</h3>{}").format(linked.aside(f"{note} Pick one."))
    above = clusters.get(chosen.parent)
    top = "Your results" if state.view().q or searching.draft() else "All areas"
    return Markup("{}<h3>{}</h3>{} · {}").format(
        linked.link(f"← {above.name if above else top}", cluster=chosen.parent),
        chosen.name,
        count,
        linked.link("Open this cluster", "cluster", cluster=chosen.id),
    )


def cluster_list(
    analysis: Analysis, chosen: Cluster | None, colouring: Colouring | None, rows: np.ndarray
) -> None:
    """The broad areas, or the lines inside the chosen cluster, as far as they hold the `rows`."""
    clusters = state.clusters()
    loose = rows[clusters.weights[rows].getnnz(1) == 0]
    linked.show(_heading(clusters, chosen, len(rows), len(loose)), "chosen")
    counts = dict(zip(clusters, clusters.weights[rows].getnnz(0).tolist(), strict=True))
    inside = clusters.children(chosen.id if chosen else None)

    def entry(at: int) -> Markup:
        link = lists.cluster_link(inside[at], "") + linked.aside(f"{counts[inside[at]]:,}")
        return SWATCH.format(colouring.colours[at]) + link if colouring else link

    order = sorted(range(len(inside)), key=lambda at: -counts[inside[at]])
    lists.paged([at for at in order if counts[inside[at]]], entry, "areas", lists.LONG_PAGE)
    if len(loose):
        link = linked.link("Not classified", selection=encode(analysis.corpus.ids, loose))
        swatch = SWATCH.format(GREY) if colouring else Markup()
        linked.show(swatch + link + linked.aside(f"{len(loose):,}"), "not-classified")
    if 0 < len(rows) < clusters.judgments:
        st.subheader("Judgments, the most typical first")
        _judgments(analysis, rows, chosen.name if chosen else "Judgments", "passing")
