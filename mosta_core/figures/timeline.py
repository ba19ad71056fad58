"""The judgments on a provision, its predecessors and its successors, by date."""

from collections.abc import Mapping, Sequence

import pandas as pd
import plotly.graph_objects as go

from mosta_core.figures.style import FAINT, PALETTE, figure, plain

LANE = 52
# The name, colour, symbol and place within the lane of each kind of judgment.
MARKS = {
    True: ("Rules on it", PALETTE[0], "diamond", -0.15),
    False: ("Cites it", PALETTE[1], "circle-open", 0.15),
}


def timeline_figure(
    lanes: Mapping[str, pd.DataFrame], dates: pd.Series, names: Sequence[str]
) -> go.Figure:
    """`lanes` has the `rulings.treatment` of each provision, by name. `dates` are of all rows."""
    points = pd.concat([lane.assign(lane=at) for at, lane in enumerate(lanes.values())])
    points = points.assign(date=dates.to_numpy()[points["row"]]).dropna(subset="date")
    traces = []
    for ruled, (name, colour, symbol, shift) in MARKS.items():
        shown = points[points["ruled"] == ruled]
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "name": name,
                "x": [date.isoformat() for date in shown["date"]],
                "y": (shown["lane"] + shift).tolist(),
                "customdata": shown["row"].tolist(),
                "text": [plain(names[row], 60) for row in shown["row"]],
                "hovertemplate": "%{text}<br>%{x|%-d %B %Y}<extra></extra>",
                "marker": {"color": colour, "symbol": symbol, "size": 10},
            }
        )
    return figure(
        traces,
        70 + LANE * len(lanes),
        showlegend=True,
        legend={"orientation": "h", "y": 1, "yanchor": "bottom"},
        xaxis={"type": "date", "gridcolor": FAINT, "automargin": True, "fixedrange": True},
        yaxis={
            "tickvals": list(range(len(lanes))),
            "ticktext": [plain(name, 28) for name in lanes],
            "range": [len(lanes) - 0.5, -0.5],
            "automargin": True,
            "fixedrange": True,
            "showgrid": False,
            "zeroline": False,
        },
    )
