"""The provisions that are cited together with one, and the clusters that rely on it."""

import streamlit as st

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.linking import senses
from mosta_core.linking.contexts import references_beside
from pages.session import state
from pages.widgets import linked, lists, text, uses


def show(analysis: Analysis, path: str) -> None:
    references = references_beside(analysis, path)
    company: uses.Choices = {
        article: (path_name(article), lines[:, None].tolist())
        for article, lines in senses.cited_with(references, path)
    }
    left, right = st.columns([2, 3], gap="medium")
    with left:
        if company:
            name, own = uses.choose("Cited together with", company, "company")
            with right:
                uses.passages(analysis, references, own, f"Cited together with {name}", "uses")
        else:
            text.note("No other article is regularly cited close to it.")
        if relying := senses.relying(references, path, state.clusters()):
            st.subheader("Clusters that rely on it", anchor=False)
            entries = (
                lists.cluster_link(cluster) + linked.aside(f"· {count} of {cluster.size}")
                for cluster, count in relying
            )
            linked.show_list(entries, "relying")
