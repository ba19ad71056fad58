"""What is this line of case law?"""

import streamlit as st

from mosta_core.export.report.scope import of_cluster
from pages.cluster import cluster as shown
from pages.cluster import overview
from pages.session import state
from pages.widgets import authorities, compare, curating, parts, reports, text, tree, zooming

PARTS = (
    "Overview",
    "Judgments",
    "Rulings",
    "Most cited paragraphs",
    "Missing authorities",
    "Compare",
)

analysis, clusters = state.analysis(), state.clusters()
cluster = state.cluster() or clusters.children(None)[0]
if state.cluster() is None:
    lacking = (
        "There is no such cluster at this k and λ" if state.view().cluster else "None is chosen"
    )
    text.note(f"{lacking}, so this is the largest cluster.")

heading, actions = st.columns(2)
with heading:
    text.title(cluster.name)
with actions, st.container(horizontal=True, horizontal_alignment="right", gap="xsmall"):
    with st.popover("Other clusters"):
        curating.choose_cluster(clusters, cluster)
    zooming.button(analysis, cluster.rows, "cluster")
    curating.cluster(analysis, clusters, cluster)
    reports.report_button(of_cluster(analysis, clusters, cluster.id), "cluster")
shown.facts(analysis, clusters, cluster)

match parts.choose(PARTS):
    case "Overview":
        right = overview.show(analysis, clusters, cluster)
        with right:
            shown.years(analysis, cluster.rows)
        st.subheader("Provisions", anchor=False)
        tree.show(analysis, cluster.rows, "tree")
        shown.related(clusters, cluster)
        with right:
            shown.stability(analysis, clusters, cluster)
    case "Judgments":
        shown.members(analysis, clusters, cluster)
    case "Rulings":
        authorities.rulings(analysis, "rulings", cluster.rows)
    case "Most cited paragraphs":
        authorities.paragraphs(analysis, "paragraphs", cluster.rows)
    case "Missing authorities":
        authorities.missing(analysis, "missing", cluster.rows)
    case "Compare":
        compare.clusters(analysis, clusters, cluster)
