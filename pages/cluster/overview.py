"""A cluster at a glance: its lines, the test in each, what to read first, and what is new."""

import pandas as pd
import streamlit as st
from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.clustering.clusters import Cluster, Clusters
from mosta_core.corpus.dates import long_date
from mosta_core.discourse.passages import anchor_at
from mosta_core.explore.quoting import place
from mosta_core.explore.register import names
from mosta_core.formulas.overview import INSTEAD, NO_TEST, WHOLE, Line, Overview, abridged
from pages.widgets import basket, linked, lists, text, working
from pages.widgets.flags import set_aside_flags
from pages.widgets.tracing import QUOTED, statement_link

RULING_WORDS = 130


def _name(line: Cluster, size: int, k: int) -> Markup:
    """The line may exist only at a higher k."""
    link = linked.link(line.name, "cluster", k=k, cluster=line.id)
    return link + linked.aside(text.count(size, "judgment"))


def _rulings(analysis: Analysis, points: pd.DataFrame) -> list[Markup]:
    lines = points[["row", "start", "date", "number", "text"]].to_numpy()
    return [
        lists.judgment_link(analysis, row, anchor_at(start), names(analysis)[row])
        + linked.aside(
            f"{long_date(date) if date else 'date unknown'} · {place('operative', number)}"
        )
        + set_aside_flags(analysis, row)
        + QUOTED.format(abridged(words, RULING_WORDS))
        for row, start, date, number, words in lines
    ]


def _line(analysis: Analysis, line: Line, k: int) -> Markup:
    name = _name(line.cluster, len(line.rows), k) if line.cluster else WHOLE
    shown = [Markup("<h4>{}</h4>").format(name)]
    for test in line.tests:
        source = statement_link(analysis, test.row, test.number, test.start)
        shown += [QUOTED.format(test.text), linked.aside(source + f" · {test.standing}")]
        shown.append(set_aside_flags(analysis, test.row))
    if not line.tests:
        said = f"{NO_TEST} {INSTEAD}" if len(line.ruling) else NO_TEST
        shown += [
            Markup("<div>{}</div>").format(linked.aside(said)),
            *_rulings(analysis, line.ruling),
        ]
    cases = [lists.judgment_link(analysis, row, label=names(analysis)[row]) for row in line.cases]
    provisions = [lists.provision_link(path, path_name(path)) for path in line.provisions]
    for title, links in (("Leading cases", cases), ("Provisions", provisions)):
        if links:
            listed = Markup("<b>{}:</b> {}").format(title, Markup("; ").join(links))
            shown.append(Markup("<div>{}</div>").format(linked.aside(listed)))
    return Markup().join(shown)


def _lines(analysis: Analysis, found: Overview) -> None:
    st.subheader(
        "The lines and their tests",
        anchor=False,
        help="Each test is a sentence of the Court that this line repeats and others do not,"
        " chosen by machine. Open its paragraph to trace its history.",
    )
    entries = [_line(analysis, line, found.k) for line in found.lines]
    if found.smaller:
        smaller = (_name(cluster, len(rows), found.k) for cluster, rows in found.smaller)
        entries.append(Markup("<h4>Further lines</h4>") + Markup(" · ").join(smaller))
    linked.show_list(entries, "lines")
    if found.outside:
        text.note(f"In no narrower line: {text.count(found.outside, 'judgment')}.")
    tests = [test for line in found.lines for test in line.tests]
    basket.collect_from(analysis, [(t.row, t.number or anchor_at(t.start)) for t in tests], "tests")


def _latest(analysis: Analysis, found: Overview) -> None:
    if found.latest.empty:
        return
    st.subheader("The latest rulings", anchor=False)
    linked.show_list(_rulings(analysis, found.latest), "latest")


def show(analysis: Analysis, clusters: Clusters, cluster: Cluster) -> DeltaGenerator:
    """Returns its narrow column, which has room for more."""
    found = working.overview(analysis, clusters, cluster.rows, cluster.name)
    left, right = st.columns([3, 2], gap="medium")
    with left:
        _lines(analysis, found)
    with right:
        st.subheader(
            "Read first",
            anchor=False,
            help="Judgments that state the tests, span the lines and are cited by the others."
            " This says nothing about whether they are still good law.",
        )
        entries = (
            lists.judgment_link(analysis, row) + linked.aside(f"· {reason}")
            for row, reason in found.read_first
        )
        linked.show_list(entries, "read-first")
        _latest(analysis, found)
    return right
