"""A cluster's course over the years, and subjects against clusters."""

import textwrap

import pandas as pd
import plotly.graph_objects as go

from mosta_core.figures.style import BLUES, figure, plain

MOST_SUBJECTS = 20


def years_figure(years: pd.DataFrame) -> go.Figure:
    """Draw a `by_year` table."""
    trace = {
        "type": "bar",
        "x": years["year"].tolist(),
        "y": years["judgments"].tolist(),
        "customdata": years["collection"].tolist(),
        "hovertemplate": "%{x}: %{y} of the collection's %{customdata}<extra></extra>",
        "marker": {"color": BLUES[-1][1]},
    }
    return figure(
        [trace],
        170,
        xaxis={"dtick": max(1, len(years) // 6), "fixedrange": True, "automargin": True},
        yaxis={"dtick": max(1, years["judgments"].max() // 3), "fixedrange": True},
        margin={"l": 30, "r": 4, "t": 4, "b": 4},
    )


def _axis(names: list[str], width: int) -> dict[str, object]:
    # By position, since two names can be shortened to the same.
    labels = [plain(textwrap.shorten(name, width, placeholder="…")) for name in names]
    ticks = {
        "tickvals": list(range(len(names))),
        "ticktext": labels,
        "ticks": "",
        "ticklabeloverflow": "allow",
    }
    return ticks | {"automargin": True, "fixedrange": True, "showgrid": False, "zeroline": False}


def subjects_figure(pairs: pd.DataFrame) -> go.Figure:
    """The commonest subjects of an `against_clusters` table, against their best matches."""
    best = pairs.drop_duplicates("subject").head(MOST_SUBJECTS)
    clusters = best.drop_duplicates("cluster")
    cells = pairs.set_index(["subject", "cluster"])

    def grid(column: str) -> list[list[float]]:
        wanted = pd.MultiIndex.from_product([best["subject"], clusters["cluster"]])
        return (
            cells[column].reindex(wanted, fill_value=0).to_numpy().reshape(len(best), -1).tolist()
        )

    trace = {
        "type": "heatmap",
        "z": grid("of_subject"),
        "text": [[str(count or "") for count in line] for line in grid("shared")],
        "texttemplate": "%{text}",
        "hovertext": [
            [f"{plain(subject, 50)}<br>in “{plain(name, 50)}”" for name in clusters["name"]]
            for subject in best["subject"]
        ],
        "hovertemplate": "%{z:.0%} of %{hovertext}<extra></extra>",
        "colorscale": BLUES,
        "zmin": 0,
        "zmax": 1,
        "showscale": False,
        "xgap": 2,
        "ygap": 2,
    }
    return figure(
        [trace],
        150 + 22 * len(best),
        xaxis=_axis(clusters["name"].tolist(), 32) | {"side": "top", "tickangle": -35},
        margin={"l": 4, "r": 130, "t": 130, "b": 4},
        yaxis=_axis(best["subject"].tolist(), 42) | {"autorange": "reversed"},
    )
