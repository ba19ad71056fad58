"""The parts of the Overlaps page."""

from collections.abc import Callable
from functools import partial

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name, short_name
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.clustering.labels import telling
from mosta_core.explore.trees import citing
from mosta_core.export.results import cluster_table
from mosta_core.figures.venn import COLOURS, venn
from mosta_core.profiles import overlaps, profile
from mosta_core.profiles.overlaps import Crossing
from mosta_core.profiles.structure import outline_through
from pages.session import state
from pages.widgets import curating, download, grounds, linked, lists, text
from pages.widgets.crossings import crossing_key, crossing_link

LISTED = 9
PICTURED = 6
NAME = Markup('<div><span class="m-swatch" style="background:{};opacity:.6"></span>{}{}</div>')
BAR = Markup(
    '<div style="margin-left:{}rem">{}'
    '<div style="background:#9db4cb;height:4px;width:{:.1%}"></div></div>'
)


def _meeting(
    analysis: Analysis, heading: Markup, title: str, rows: np.ndarray, line: Callable[[int], Markup]
) -> None:
    """The judgments in which two things meet, each with the `line` that shows how."""
    phrases = [phrase for phrase, _ in telling(analysis.features.phrases, rows, 4)]
    about = linked.aside(" · ".join([text.count(len(rows), "judgment"), *phrases]))
    linked.show(Markup("<b>{}</b><br>{}").format(heading, about), "meeting")
    rows = profile.ordered(analysis, rows, "Most cited", state.lam())
    with st.container(horizontal=True, vertical_alignment="center"):
        curating.judgments(analysis, rows, "shared")
        download.judgments(rows, title, "shared")
    lists.paged(rows.tolist(), line, "shared")


def _in_both(analysis: Analysis, crossing: Crossing, row: int) -> Markup:
    ground = grounds.for_overlap(analysis, crossing.left, crossing.right, row)
    return lists.judgment_link(analysis, row) + ground


def _citing(analysis: Analysis, act: str, row: int) -> Markup:
    articles = overlaps.cited_articles(analysis.features.nodes, row, act)
    links = Markup(", ").join(lists.provision_link(path, short_name(path)) for path in articles)
    return Markup("{}<br>{}").format(lists.citing_link(analysis, row, act), linked.aside(links))


def _card(crossing: Crossing, chosen: bool) -> Markup:
    left, right, shared = crossing
    names = (
        NAME.format(colour, each.name, linked.aside(f"{each.size:,}"))
        for each, colour in zip((left, right), COLOURS, strict=True)
    )
    return Markup('<div class="m-venn" aria-current="{}">{}{}{}</div>').format(
        str(chosen).lower(),
        venn(left.size, right.size, shared),
        linked.link(f"{text.count(shared, 'judgment')} in both", across=crossing_key(crossing)),
        Markup().join(names),
    )


def crossings(analysis: Analysis, clusters: Clusters, cluster: Cluster | None) -> None:
    """The strongest, and the chosen one. The rest are found by their cluster, or downloaded."""
    if not (found := overlaps.crossings(clusters, cluster)):
        text.note("No judgment here is in two unrelated clusters. A higher k may show some.")
        return
    asked = sorted(state.view().across.split())
    chosen = next((one for one in found if sorted(crossing_key(one).split()) == asked), found[0])
    shown = found[:PICTURED]
    if chosen not in shown:
        shown[-1] = chosen
    left, right = st.columns([11, 9], gap="medium")
    with left:
        with st.container(horizontal=True, vertical_alignment="center"):
            note = "Lines that share judgments, although neither holds the other."
            if len(found) > PICTURED:
                note += f" The largest of {len(found):,} overlaps."
                note += "" if cluster else " Choose a cluster to see all of its own."
            text.note(note)
            ids = analysis.corpus.ids
            download.table(lambda: overlaps.crossing_table(found, ids), "Crossings", "crossings")
        cards = Markup().join(_card(each, each is chosen) for each in shown)
        linked.show(Markup('<div class="m-venns">{}</div>').format(cards), "strongest")
        if cluster and (rest := [each for each in found if each not in shown]):
            lists.paged(rest, lambda each: crossing_link(each, cluster), "weaker", LISTED)
    with right:
        heading = Markup(" meets ").join(map(lists.cluster_link, (chosen.left, chosen.right)))
        title = f"{chosen.left.name} and {chosen.right.name}"
        _meeting(analysis, heading, title, chosen.rows, partial(_in_both, analysis, chosen))


def nesting(clusters: Clusters, cluster: Cluster | None) -> None:
    entries = outline_through(clusters, cluster)
    largest = max(each.size for each, _ in entries)

    def line(each: Cluster, depth: int) -> Markup:
        name = lists.cluster_link(each) + linked.aside(f"{each.size:,}")
        return BAR.format(1.6 * depth, name, 0.7 * each.size / largest)

    with st.container(horizontal=True, vertical_alignment="center"):
        text.note("Each cluster holds those indented below it. The bar shows its size.")
        download.table(lambda: cluster_table(clusters), "Clusters", "nesting")
    linked.show(Markup().join(line(*each) for each in entries), "nesting")


def with_act(analysis: Analysis, clusters: Clusters, cluster: Cluster | None) -> None:
    nodes = analysis.features.nodes
    rows = cluster.rows if cluster else np.arange(len(analysis.corpus))
    if not (acts := overlaps.cited_acts(nodes, rows)):
        text.note("No act is cited.")
        return
    act = overlaps.chosen_act(acts, state.view().act)
    found = citing(nodes, act, rows)
    left, right = st.columns(2, gap="medium")
    with left:
        st.selectbox(
            "An act that they cite",
            acts,
            format_func=lambda each: f"{path_name(each)}, cited by {acts[each]:,}",
            help="Shows the judgments that cite it, and the lines of case law in which they lie.",
            **state.bound("act", act),
        )

        def line(pair: tuple[Cluster, int]) -> Markup:
            share = linked.aside(f"{pair[1]:,} of its {pair[0].size:,} cite it")
            return lists.cluster_link(pair[0], "") + share

        lists.paged(overlaps.lines_holding(clusters, found, cluster), line, "lines", LISTED)
    with right:
        name = lists.cluster_link(cluster) if cluster else "The collection"
        heading = Markup("{} meets {}").format(name, lists.provision_link(act, path_name(act)))
        title = f"Judgments citing {path_name(act)}"
        _meeting(analysis, heading, title, found, partial(_citing, analysis, act))
