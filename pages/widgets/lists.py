"""Lists of judgments and of clusters, each entry a link."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis import Analysis
from mosta_core.clustering.clusters import Cluster
from pages.widgets import linked

Item = TypeVar("Item")
PAGE = 12


def paged(
    items: Sequence[Item], entry: Callable[[Item], Markup], key: str, size: int = PAGE
) -> None:
    """Show a page of a list. Entries are built only for that page."""
    place = st.container()
    pages = -(-len(items) // size)
    page = st.pagination(pages, max_visible_pages=5, key=f"{key}:{pages}") if pages > 1 else 1
    with place:
        linked.show_list(map(entry, items[(page - 1) * size : page * size]), key)


def judgment_link(analysis: Analysis, row: int, paragraph: str | None = None) -> Markup:
    """The judgment's name and year, leading to its text or to one numbered paragraph."""
    id_, date = analysis.corpus.ids[row], analysis.corpus.table["date"].iloc[row]
    link = linked.link(analysis.names[row], "judgment", judgment=id_, paragraph=paragraph)
    return link + linked.aside(date.year) if date else link


def judgments(analysis: Analysis, rows: np.ndarray, key: str) -> None:
    paged(rows.tolist(), lambda row: judgment_link(analysis, row), key)


def cluster_link(cluster: Cluster, page: str = "cluster") -> Markup:
    return linked.link(cluster.name, page, cluster=cluster.id, provision=None)
