"""Which k and λ suit this collection, and how do the methods compare?"""

import streamlit as st

from mosta_core.evaluation.scoring import has_subjects
from mosta_core.runtime.resources import ASSETS
from pages.session import state
from pages.tune import tuning
from pages.widgets import parts, text

analysis = state.analysis()
sections = {"k and λ": tuning.settings, "Subjects": tuning.subjects, "Methods": tuning.methods}
if not has_subjects(analysis):
    del sections["Subjects"]

st.html(ASSETS / "tune.css")
text.title("Tune")
sections[parts.choose(list(sections))](analysis)
