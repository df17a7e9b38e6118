"""The rooms' cost curve as a plotly figure."""

from html import escape
from itertools import accumulate
from textwrap import wrap
from typing import Any

import plotly.graph_objects as go

from ...drawing.palette import BLACK, GREY, ORANGE, SKY
from .state import Estate
from .trials import cost_curve

CLEAR, GRID = "rgba(0,0,0,0)", "rgba(128,128,128,0.22)"


def cost_chart(view: Estate, lot_size: float = 3) -> Any:
    """A bar for each room of `trials.cost_curve` that has a value: as wide as that, and as high as a dollar costs."""
    rooms = [room for room in cost_curve(view, lot_size) if room["value"]]
    values, costs = [room["value"] for room in rooms], [room["cost_of_a_dollar"] for room in rooms]
    bars = go.Bar(
        x=[end - value / 2 for end, value in zip(accumulate(values), values, strict=True)],
        y=costs,
        width=[value - min(2, value / 5) for value in values],
        marker_color=[SKY if cost < 1 else ORANGE for cost in costs],
        text=["<br>".join(escape(line, quote=False) for line in wrap(room["room"], 22)) for room in rooms],
        textangle=-90,
        textposition="inside",
        insidetextanchor="start",
        textfont_color=BLACK,
        hovertemplate="%{text}: %{y:.2f}<extra></extra>",
    )
    title = f"{lot_size:.1f} tokens a trip: {sum(cost < 1 for cost in costs)} of {len(rooms)} rooms pay"
    figure = go.Figure(bars).update_layout(
        template="none",
        title={"text": title, "x": 0.01, "font_size": 15},
        xaxis={"title": "value built so far", "automargin": True},
        yaxis={
            "title": "cost of a dollar of value",
            "range": [0, max([1.25, *costs]) + 0.05],
            "gridcolor": GRID,
        },
        height=380,
        margin={"t": 36, "r": 10, "b": 10, "l": 60},
        paper_bgcolor=CLEAR,
        plot_bgcolor=CLEAR,
    )
    return figure.add_hline(1, line_dash="dot", line_color=GREY)
