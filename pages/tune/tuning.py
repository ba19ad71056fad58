"""The Tune page's heat map, and its tables of subjects and of methods."""

from collections.abc import Hashable
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.evaluation.competitors import comparison
from mosta_core.evaluation.scoring import best_clusters, has_subjects
from mosta_core.evaluation.sweep import TIE, best, grid_ks, grid_lambdas, sweep, swept
from mosta_core.runtime import jobs
from pages.session import state
from pages.widgets import download, linked, lists, text, working

MEASURES = {
    "bcubed": (
        "BCubed F",
        "How far judgments that share a cluster also share a subject, and the other way round.",
    ),
    "f1": (
        "Matched F1",
        "The paper's score: each subject is paired with one cluster. It rises with k whatever the"
        " clusters are like, so compare only within a row.",
    ),
    "cohesion": (
        "Cohesion",
        "How much likelier a judgment is to share a cluster with those nearest to it in wording"
        " than with any other.",
    ),
    "stability": (
        "Stability",
        "How much of each cluster comes back when a random tenth of the judgments is left out.",
    ),
}
DARKEST = 0.62


def _setting(row: pd.Series) -> dict[str, Any]:
    return {"k": int(row["k"]), "lam": float(row["lambda"])}


def _cell(row: pd.Series, measure: str, shade: float, starred: bool) -> Markup:
    chosen = (row["k"], row["lambda"]) == (state.k(), state.lam())
    label = f"{row[measure]:.3f}{' ★' if starred else ''}"
    return Markup('<td class="{}" style="--shade: {:.2f}">{}</td>').format(
        "m-chosen" if chosen else "", DARKEST * shade, linked.link(label, **_setting(row))
    )


def _heat_map(analysis: Analysis, grid: pd.DataFrame, measure: str, star: Hashable = None) -> None:
    """`star` is the line of the grid to mark."""
    lambdas, values = grid_lambdas(analysis), grid[measure]
    shades = (values - values.min()) / (values.max() - values.min() or 1)
    cells = {
        (row["k"], row["lambda"]): _cell(row, measure, shades[at], at == star)
        for at, row in grid.iterrows()
    }
    join, head = Markup().join, Markup("<th>{}</th>").format
    rows = [head("") + join(head(f"λ {lam:g}") for lam in lambdas)] + [
        head(f"k {k:,}") + join(cells.get((k, lam), Markup("<td></td>")) for lam in lambdas)
        for k in grid_ks(analysis.fitted)
    ]
    body = join(Markup("<tr>{}</tr>").format(row) for row in rows)
    linked.show(Markup('<table class="m-heat">{}</table>').format(body), "heat")
    if len(lambdas) > 1:
        st.html(
            '<div class="m-note m-ends m-heat-ends">'
            "<span>provisions cited</span><span>wording</span></div>"
        )
    else:
        text.note("These texts cite no provision, so λ changes nothing.")


def _advice(grid: pd.DataFrame, measure: str) -> None:
    def named(row: pd.Series) -> Markup:
        return linked.link(f"k = {row['k']:,}, λ = {row['lambda']:g}", **_setting(row))

    recommended = named(best(grid, "cohesion"))
    if measure == "cohesion":
        advice = Markup(
            "★ Recommended: {}. Of the settings within {} of the highest cohesion, it has the"
            " fewest clusters."
        ).format(recommended, TIE)
    else:
        advice = Markup("★ Highest {}: {}. By cohesion, the recommended setting is {}.").format(
            MEASURES[measure][0], named(best(grid, measure)), recommended
        )
    linked.show(advice, "advice")


def settings(analysis: Analysis) -> None:
    """Fills in as the grid is computed: the page is drawn again after each λ."""
    offered = ("bcubed", "f1", "cohesion") if has_subjects(analysis) else ("cohesion", "stability")
    measure = state.view().score if state.view().score in offered else offered[0]
    st.radio(
        "Score",
        offered,
        format_func=lambda name: MEASURES[name][0],
        horizontal=True,
        **state.bound("score", measure),
    )
    text.note(f"{MEASURES[measure][1]} Higher is better. Click a cell to use its k and λ.")
    if len(done := swept(analysis)) == len(grid_lambdas(analysis)):
        grid = sweep(analysis)
        _heat_map(analysis, grid, measure, best(grid, measure).name)
        _advice(grid, measure)
        download.table(lambda: grid.round(4), "Scores of k and lambda", "grid")
        return
    if done:
        _heat_map(analysis, pd.concat(done, ignore_index=True), measure)
    key = ("tune", analysis.generation)
    job, bar = jobs.start(key, partial(sweep, analysis)), st.empty()
    while len(swept(analysis)) == len(done) and not job.finished.wait(0.25):
        bar.progress(len(done) / len(grid_lambdas(analysis)), "Trying each k and λ…")
    if job.finished.is_set():
        working.follow(key, job)
    st.rerun()


def subjects(analysis: Analysis) -> None:
    k, lam = state.k(), state.lam()
    table = best_clusters(analysis, k, lam)
    text.note(
        f"Each subject's best cluster at k = {k:,} and λ = {lam:g}. Hits are the subject's"
        " judgments in it, misses those outside it, and strays its members with other subjects."
    )

    def entry(row: dict) -> Markup:
        counts = f"{row['hits']:,} hits, {row['misses']:,} misses, {row['strays']:,} strays"
        return Markup("<b>{}</b>: {}{}").format(
            row["subject"],
            linked.link(row["name"], "cluster", cluster=row["cluster"]),
            linked.aside(f"{counts}; F1 {row['f1']:.2f}"),
        )

    download.table(lambda: table.round(4), "Best cluster of each subject", "best")
    lists.paged(table.to_dict("records"), entry, "best")


def methods(analysis: Analysis) -> None:
    k = state.k()
    text.note(
        "MOSTA's methods, and the competitors from the paper, on these judgments. Cohesion is"
        " measured in the open method's view of the wording, which favours that method."
    )
    running = jobs.find((comparison.name, k, analysis.generation))
    asked = comparison.ready(analysis, k) or running
    if not asked and not st.button(f"Compare the methods at k = {k:,}", type="primary"):
        text.note("It fits each method, which takes minutes on thousands of judgments.")
        return
    table = working.derived(comparison, analysis, k)
    labels = {name: label for name, (label, _) in MEASURES.items()} | {
        "method": "Method",
        "lambda": "λ",
        "clusters": "Clusters",
        "memberships": "Clusters a judgment",
    }
    shown = table.drop(columns="k").round(3).rename(columns=labels)
    st.dataframe(shown, hide_index=True, height="content", row_height=28)
    download.table(lambda: table.round(4), "Methods compared", "methods")
