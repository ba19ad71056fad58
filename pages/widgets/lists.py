"""Lists of judgments and of clusters, each entry a link."""

from collections.abc import Callable, Sequence
from typing import TypeVar
from zlib import crc32

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Cluster
from mosta_core.discourse.passages import Passage, anchor_at
from mosta_core.explore import register
from mosta_core.explore.quoting import place
from mosta_core.explore.trees import split_node
from mosta_core.profiles import profile
from mosta_core.search.snippets import Snippet
from mosta_core.search.terms import Provision
from pages.session import state
from pages.widgets import linked, text

Item = TypeVar("Item")
PAGE = 12
# For a list that has the height of the window to itself.
LONG_PAGE = 30


def page_of(items: Sequence[Item], key: str, size: int = PAGE) -> Sequence[Item]:
    """Show a control for the pages of a list, if it has several, and give the chosen one."""
    if len(items) <= size:
        return items
    name, last = f"{crc32(f'{key} {len(items)}'.encode()):x}", -(-len(items) // size)
    turned = dict(each.partition("-")[::2] for each in state.view().pages.split())
    page = min(max(state.parsed(turned.get(name, ""), int, 1), 1), last)

    def turn() -> None:
        now = turned | {name: str(st.session_state[f"page-{key}"])}
        state.put(pages=" ".join(f"{each}-{at}" for each, at in now.items() if at != "1"))

    st.session_state[f"page-{key}"], first = page, (page - 1) * size
    with st.container(horizontal=True, vertical_alignment="center", key=f"pager-{key}"):
        st.pagination(last, max_visible_pages=5, key=f"page-{key}", on_change=turn)
        text.note(f"{first + 1:,}–{min(first + size, len(items)):,} of {len(items):,}")
    return items[first : first + size]


def paged(
    items: Sequence[Item], entry: Callable[[Item], Markup], key: str, size: int = PAGE
) -> None:
    """Show a page of a list. Entries are built only for that page.

    Its download, if it has one, goes above it and has the same key.
    """
    with st.container(gap="xsmall"):
        room, shown = st.container(), page_of(items, key, size)
    with room:
        linked.show_list(map(entry, shown), key, len(items))


def judgment_link(
    analysis: Analysis, row: int, paragraph: str | None = None, label: str = ""
) -> Markup:
    """The judgment's name and year, leading to its text or to a paragraph's number or anchor."""
    id_, date = analysis.corpus.ids[row], analysis.corpus.table["date"].iloc[row]
    name = label or register.quick_names(analysis)[row]
    link = linked.link(name, "judgment", judgment=id_, paragraph=paragraph)
    return link + linked.aside(date.year) if date and not label else link


def judgments(analysis: Analysis, rows: np.ndarray, key: str, size: int = PAGE) -> None:
    paged(rows.tolist(), lambda row: judgment_link(analysis, row), key, size)


def cluster_link(cluster: Cluster, page: str = "cluster") -> Markup:
    return linked.link(cluster.name, page, cluster=cluster.id)


def provision_link(node: str, name: str) -> Markup:
    path, detail = split_node(node)
    return linked.link(name, "provisions", provision=path, detail=detail)


def citing_link(analysis: Analysis, row: int, node: str) -> Markup:
    """A link to the first place at which a judgment cites a node of a tree."""
    spans = Provision((node,)).spans(analysis, row)
    return judgment_link(analysis, row, anchor_at(spans[0][0]) if spans else None)


def speaker_tag(passage: Passage) -> Markup:
    label = {"keywords": "Keywords", "heading": "Heading"}.get(passage.block.kind)
    tag = Markup('<span class="m-tag m-{}">{}</span>')
    return tag.format(passage.speaker.value, label or passage.speaker.label)


def quoted(snippet: Snippet, where: Markup | None = None) -> Markup:
    """A few lines of a passage, with who is speaking and where."""
    block = snippet.passage.block
    words = (Markup("<mark>{}</mark>").format(t) if hit else t for t, hit in snippet.pieces)
    return Markup('<div class="m-snippet">{}{} · {}</div>').format(
        speaker_tag(snippet.passage),
        linked.aside(where or place(block.kind, block.number)),
        Markup().join(words),
    )


def read_first(analysis: Analysis, rows: np.ndarray, lam: float) -> None:
    st.subheader(
        "Read first",
        anchor=False,
        help="The judgments that the others here cite most, and then the most typical. This says"
        " nothing about whether they are still good law.",
    )
    entries = (
        judgment_link(analysis, row) + linked.aside(f"· {reason}")
        for row, reason in profile.read_first(analysis, rows, lam)
    )
    linked.show_list(entries, "read-first")
