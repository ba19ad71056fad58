"""Why is this judgment here, and what is like it?"""

import streamlit as st

from pages.widgets import linked, lists, state, text

analysis = state.analysis()
row = analysis.corpus.row(state.get("judgment")) or 0

text.title(analysis.names[row])
linked.show_list((lists.cluster_link(each) for each, _ in state.clusters().holding(row)), "holding")
st.text(analysis.corpus.judgments[row].text)
