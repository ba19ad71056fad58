"""What is this line of case law?"""

import streamlit as st

from mosta_core.clustering.labels import telling
from mosta_core.explore.structure import most_typical, overlapping
from pages.widgets import linked, lists, state, text, tree

analysis, clusters = state.analysis(), state.clusters()
cluster = state.cluster() or clusters.children(None)[0]

names = {each.id: each.name for each in clusters}
st.sidebar.selectbox(
    "Cluster",
    sorted(names, key=names.__getitem__),
    format_func=names.__getitem__,
    **state.bound("cluster", cluster.id, provision=None),
)
text.title(cluster.name)
phrases = [phrase for phrase, _ in telling(analysis.features.phrases, cluster.rows, 8)]
text.note(" · ".join([text.count(cluster.size, "judgment"), *phrases]))
tree.show(analysis, cluster.rows, f"tree-{cluster.id}")

left, right = st.columns(2)
with left:
    st.subheader("Judgments, the most typical first")
    lists.judgments(analysis, most_typical(analysis.vectors(clusters.lam), cluster.rows), "members")
with right:
    st.subheader("Overlaps with")
    lists.paged(
        overlapping(clusters, cluster),
        lambda pair: lists.cluster_link(pair[0]) + linked.aside(f"{pair[1]} shared"),
        "overlaps",
    )
