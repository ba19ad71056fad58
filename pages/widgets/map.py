"""The map, and the list of clusters beside it."""

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis import Analysis
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.explore.structure import crossing
from mosta_core.figures.map import Colouring, map_figure
from mosta_core.figures.style import PALETTE, plain
from pages.widgets import linked, lists, state, text, working


def _selection_key() -> str:
    return f"selected:{state.analysis().generation}"


def _choose() -> None:
    rows = {point["customdata"] for point in st.session_state["map"].selection.points}
    st.session_state[_selection_key()] = np.array(sorted(rows), int)


def selected() -> np.ndarray:
    """The rows that were clicked or lassoed. Plotly forgets them when the figure changes."""
    return st.session_state.get(_selection_key(), np.empty(0, int))


def clear_selection() -> None:
    st.session_state.pop(_selection_key(), None)


def show(analysis: Analysis, colouring: Colouring, lit: np.ndarray | None = None) -> None:
    lam = state.lam()
    points = working.wait(("layout", analysis.generation, lam), lambda: analysis.layout(lam))
    hover = analysis.memo("hover", lambda: [plain(name[:90]) for name in analysis.names])
    figure = map_figure(points, hover, colouring, crossing(state.clusters()), lit)
    config = {"scrollZoom": True, "displayModeBar": True, "modeBarButtonsToRemove": ["autoScale2d"]}
    st.plotly_chart(figure, key="map", on_select=_choose, theme=None, config=config)
    text.note("A ◆ is a judgment in which lines of case law meet. Click a point, or use the lasso.")


def cluster_list(clusters: Clusters, chosen: Cluster | None) -> None:
    """The broad areas, or the chosen cluster with the lines inside it."""
    if chosen:
        above = clusters.get(chosen.parent)
        back = linked.link(f"← {above.name if above else 'All areas'}", cluster=chosen.parent)
        heading = Markup("{}<h3>{}</h3>{} · {}").format(
            back,
            chosen.name,
            text.count(chosen.size, "judgment"),
            linked.link("Open this cluster", "cluster", cluster=chosen.id, provision=None),
        )
        linked.show(heading, "chosen")

    def entry(item: tuple[int, Cluster]) -> Markup:
        swatch = Markup('<span class="m-swatch" style="background:{}"></span>')
        colour = PALETTE[item[0] % len(PALETTE)]
        return swatch.format(colour) + lists.cluster_link(item[1], "") + linked.aside(item[1].size)

    lists.paged(list(enumerate(clusters.children(chosen.id if chosen else None))), entry, "areas")
