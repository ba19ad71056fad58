"""What has the Court ruled on this provision, who cites it, and what is missing?"""

import streamlit as st

from mosta_core.citations.names import path_name
from mosta_core.citations.paths import act_of
from mosta_core.explore.findings import findings
from mosta_core.explore.lineage import family
from mosta_core.explore.titles import all_titles
from mosta_core.explore.trees import node_of
from mosta_core.export.report.scope import of_provisions
from pages.provisions import act_text, company, detail, provision
from pages.session import state
from pages.widgets import authorities, parts, picker, reports, text, working

PARTS = (
    "Rulings",
    "Cited by",
    "Cited together with",
    "Key paragraphs",
    "Missing authorities",
    "Timeline",
)


def whole(path: str) -> None:
    working.derived(findings, analysis)
    line = family(analysis, path)
    paths = line if state.view().lineage == "True" else [path]
    with st.container(key="head"):
        text.title(path_name(path))
        provision.facts(analysis, path, all_titles(analysis).get(act_of(path), ""), paths)
    act_text.show(analysis, path)
    with st.container(horizontal=True, vertical_alignment="center"):
        part = parts.choose(PARTS, "section")
        st.toggle(
            "Include predecessors and successors",
            disabled=len(line) == 1,
            help="The Timeline shows which they are and who says so, and lets you add your own.",
            **state.bound("lineage", len(paths) > 1),
        )
        if any(each in analysis.features.nodes.index for each in paths):
            reports.report_button(of_provisions(analysis, state.clusters(), paths), "provision")

    match part:
        case "Rulings":
            authorities.rulings(analysis, "digest", provisions=paths)
        case "Cited by":
            provision.cited_by(analysis, paths)
        case "Cited together with":
            company.show(analysis, path)
        case "Key paragraphs":
            authorities.paragraphs(analysis, "key-paragraphs", provisions=paths)
        case "Missing authorities":
            authorities.missing(analysis, "missing", provisions=paths)
        case "Timeline":
            provision.timeline(analysis, line)
            provision.successors(analysis, path)


analysis = state.analysis()
path = picker.provision(analysis)
if state.view().detail:
    detail.show(analysis, node_of(path, state.view().detail))
else:
    whole(path)
