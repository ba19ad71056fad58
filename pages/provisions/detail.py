"""A recital, an annex or a subparagraph, and who cites it."""

import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.explore.provisions import citing_node
from mosta_core.explore.trees import split_node
from mosta_core.linking.examples import best_use
from mosta_core.search.terms import Provision
from pages.provisions import act_text
from pages.widgets import curating, download, linked, lists, text


def show(analysis: Analysis, node: str) -> None:
    path, rows = split_node(node)[0], citing_node(analysis, node)
    text.title(path_name(node))
    wider = lists.provision_link(path, f"All of {path_name(path)}")
    count = text.count(len(citing_node(analysis, path)), "judgment")
    linked.show(wider + linked.aside(f"· its rulings, and the {count} citing it"), "wider")
    act_text.show(analysis, *split_node(node))

    def entry(row: int) -> Markup:
        found = best_use(analysis.corpus.judgments[row], Provision((node,)).spans(analysis, row))
        return lists.judgment_link(analysis, row, found.passage.anchor) + lists.quoted(found)

    with st.container(horizontal=True, vertical_alignment="center"):
        text.note(f"Cited by {text.count(len(rows), 'judgment')} here, the most insistent first.")
        if len(rows):
            curating.judgments(analysis, rows, "citing")
            download.judgments(rows, path_name(node), "citing")
    lists.paged(rows.tolist(), entry, "citing")
