"""What all figures share."""

import html
import textwrap
from typing import Any

import plotly.graph_objects as go

# Paul Tol's muted and vibrant schemes, made to be told apart by colour-blind readers.
PALETTE = (
    "#332288", "#44AA99", "#CC6677", "#DDCC77", "#117733", "#88CCEE", "#882255",
    "#EE7733", "#999933", "#AA4499", "#0077BB", "#CC3311",
)  # fmt: skip
BLUES = ((0, "#eef3f8"), (1, "#1f4e79"))
INK = "#1d2733"
FAINT = "#d5d9de"


def plain(text: str, width: int | None = None) -> str:
    """Text that Plotly shows as it is, since it reads labels as HTML; wrapped at `width`."""
    lines = textwrap.wrap(text, width) if width else [text]
    escaped = (html.escape(line, quote=False) for line in lines)
    return "<br>".join(escaped).replace("$", "&#36;").replace("%{", "%&#123;")


def figure(traces: list[dict[str, Any]], height: int, **layout: Any) -> go.Figure:
    """Traces are plain dicts: Plotly's own checks take longer than drawing a large map."""
    base = {
        "height": height,
        "margin": {"l": 4, "r": 4, "t": 4, "b": 4},
        "font": {"family": "Source Sans, Source Sans Pro, sans-serif", "color": INK, "size": 13},
        "plot_bgcolor": "white",
        "paper_bgcolor": "white",
        "hoverlabel": {"align": "left"},
        "template": {},
    }
    return go.Figure({"data": traces, "layout": base | layout}, _validate=False)
