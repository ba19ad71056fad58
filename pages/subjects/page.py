"""How do EUR-Lex's subject matters relate to the clusters?"""

import streamlit as st

from mosta_core.profiles.subjects import against_clusters, known_subjects
from pages.session import state
from pages.subjects import subjects
from pages.widgets import parts, text

analysis, clusters = state.analysis(), state.clusters()
pairs = against_clusters(known_subjects(analysis), clusters)

text.title("Subjects")
if pairs.empty:
    st.info(
        "These judgments came without subject matters. Downloads from EUR-Lex have them, and so"
        " does a table with a column “subjects”."
    )
else:
    text.note("The subject matters came with the judgments. The clusters were made without them.")
    match parts.choose(["One by one", "At a glance", "Suggestions"]):
        case "One by one":
            subjects.one_by_one(analysis, pairs)
        case "At a glance":
            subjects.grid(pairs)
        case _:
            subjects.suggestions(analysis, clusters.lam)
