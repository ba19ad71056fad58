"""Which points of law recur, and in which paragraphs?"""

import streamlit as st

from mosta_core.issues import catalogue, clicks
from pages.issues import issue_finder
from pages.session import state
from pages.widgets import issues, searching, text, working

analysis = state.analysis()
found = working.derived(catalogue.catalogue_given, analysis, clicks.sessions(analysis))
if found.table.empty:
    text.title("Issues")
    text.note("No point of law was found in the reasoning of more than one judgment.")
else:
    issues.style()
    passing = searching.passing(analysis)
    left, right = st.columns([2, 3], gap="medium")
    with left:
        chosen = issue_finder.show(analysis, passing)
    with right:
        if chosen is not None:
            issues.show(analysis, chosen, passing)
