"""A citation tree: act, article, paragraph."""

import pandas as pd
import plotly.graph_objects as go

from mosta_core.citations.names import path_name, short_name
from mosta_core.figures.style import BLUES, figure, plain


def tree_figure(tree: pd.DataFrame, height: int = 430) -> go.Figure:
    """Draw a `citation_tree`. Each node's id is its path."""
    # One judgment cites several siblings, so they share their parent's room in proportion.
    room: dict[str, float] = {"": 1.0}
    siblings = tree.groupby("parent")["judgments"].transform("sum")
    for path, parent, share in zip(
        tree["path"], tree["parent"], tree["judgments"] / siblings, strict=True
    ):
        room[path] = room[parent] * share * 0.999
    rows = zip(tree["path"], tree["judgments"], tree["share"], strict=True)
    trace = {
        "type": "icicle",
        "ids": tree["path"].tolist(),
        "parents": tree["parent"].tolist(),
        "labels": [
            f"{plain(short_name(path))} · {count}"
            for path, count in zip(tree["path"], tree["judgments"], strict=True)
        ],
        "values": [room[path] for path in tree["path"]],
        "branchvalues": "total",
        "hovertext": [
            f"{plain(path_name(path))}<br>cited by {count} here: {share:.0%} of all that cite it"
            for path, count, share in rows
        ],
        "hoverinfo": "text",
        "maxdepth": 4,
        "textposition": "middle left",
        "marker": {"colors": tree["share"].tolist(), "colorscale": BLUES, "cmin": 0, "cmax": 1},
        "pathbar": {"visible": False},
    }
    return figure([trace], height, uniformtext={"minsize": 11, "mode": "hide"})
