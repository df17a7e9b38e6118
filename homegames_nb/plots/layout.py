"""What all the figures share."""

from collections.abc import Sequence
from html import escape
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..drawing.palette import GREY, NOT_SEATS, SERIES, seat_colour, seat_shape
from ..engine import Holder

Figure = dict[str, Any]

GRID = "rgba(128,128,128,0.22)"  # Grey with transparency suits light and dark alike.


def literal(text: object) -> str:
    """Text that plotly will not read as HTML, as a template or as LaTeX."""
    safe = escape(str(text), quote=False).replace("$", "&#36;").replace("%{", "%&#123;")
    return safe.replace("\n", "<br>")


def axis(title: str = "", **more: Any) -> dict[str, Any]:
    grid = {"gridcolor": GRID, "zerolinecolor": GREY, "zerolinewidth": 1, "automargin": True}
    return {"title": {"text": literal(title), "standoff": 6, "font": {"size": 13}}, **grid, **more}


def whole_ticks(values: Sequence[Any]) -> dict[str, Any]:
    """For an axis of a few whole numbers, where plotly would mark halves too."""
    counts = values and all(type(value) is int for value in values)
    return {"dtick": 1} if counts and max(values) - min(values) <= 12 else {}


def layout(title: str, **more: Any) -> dict[str, Any]:
    return {
        "title": {
            "text": literal(title),
            "x": 0.01,
            "y": 1,
            "yanchor": "top",
            "pad": {"t": 9},
            "font": {"size": 15},
        },
        "height": 300,
        "margin": {"l": 10, "r": 10, "t": 36, "b": 10},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "colorway": list(SERIES),
        **more,
    }


def message(title: str, words: str) -> Figure:
    """A figure that says why there is nothing to draw."""
    note = {"text": literal(words), "showarrow": False, "xref": "paper", "yref": "paper", "x": 0.5, "y": 0.5}
    hidden = {"visible": False}
    return {"data": [], "layout": layout(title, annotations=[note], xaxis=hidden, yaxis=hidden)}


def holder_marker(holder: Holder, place: int) -> dict[str, str]:
    """A seat's own colour and shape, or the `place`th of the other colours."""
    if isinstance(holder, int):
        return {"color": seat_colour(holder), "symbol": seat_shape(holder)}
    return {
        "color": NOT_SEATS[place % len(NOT_SEATS)],
        "symbol": ("star", "cross", "x", "hourglass")[place % 4],
    }


def faded(colour: str, opacity: float) -> str:
    red, green, blue = (int(colour[place : place + 2], 16) for place in (1, 3, 5))
    return f"rgba({red},{green},{blue},{opacity})"


def plotly_script() -> bytes:
    """Plotly's own JavaScript, found without importing it."""
    spec = find_spec("plotly")
    assert spec is not None and spec.origin is not None
    return (Path(spec.origin).parent / "package_data" / "plotly.min.js").read_bytes()


def figure(parts: Figure) -> Any:
    import plotly.graph_objects as go

    return go.Figure(parts["data"], {"template": "none", **parts["layout"]})
