"""Are my draft's citations right, and what else should it cite?"""

import streamlit as st

from mosta_core.checking.results import FAULT, UNCHECKED
from mosta_core.checking.table import LIMIT, summary
from mosta_core.runtime.resources import ASSETS
from pages.draft import actions, marks, points, submitting
from pages.session import state
from pages.widgets import parts, text

VERDICTS = {"Faults": FAULT, "Unchecked": UNCHECKED, "Whole draft": ""}
POINTS = "Points and further authorities"

analysis = state.analysis()
st.html(ASSETS / "draft.css")
if (draft := submitting.current()) is None:
    text.title("My draft")
    submitting.form()
else:
    checks = draft.checks(analysis)
    text.title(summary(checks) if checks else "No citation was found in your draft")
    text.note(" ".join([LIMIT, *draft.warnings]))
    actions.show(analysis, draft, checks)
    has_faults = any(each.verdict == FAULT for each in checks)
    first = "Faults" if has_faults else "Whole draft" if checks else POINTS
    part = parts.choose([*VERDICTS, POINTS], default=first)
    if part == POINTS:
        points.show(analysis, draft)
    else:
        marks.show(analysis, draft, VERDICTS[part])
