"""Which points of law recur, and in which paragraphs?"""

import streamlit as st

from mosta_core.issues import catalogue
from pages.widgets import finding, issue_finder, issues, state, text, working

analysis = state.analysis()
found = working.derived(catalogue.derived(analysis), analysis)
if found.table.empty:
    text.title("Issues")
    text.note("No point of law was found in the reasoning of more than one judgment.")
else:
    issues.style()
    passing = finding.passing(analysis)
    left, right = st.columns([2, 3], gap="medium")
    with left:
        chosen = issue_finder.show(analysis, passing)
    with right:
        if chosen is not None:
            issues.show(analysis, chosen, passing)
