"""A formula as a curve over one of its symbols."""

import math
from collections.abc import Mapping

from ..analysis import Formula, Quantity
from ..drawing.palette import BLUE, ORANGE
from ..engine.errors import HomegamesError, unknown
from .layout import Figure, axis, layout

MOST_POINTS = 60


def formula_figure(formula: Formula, along: str | None, values: Mapping[str, float]) -> Figure:
    quantities = {quantity.name: quantity for quantity in formula.quantities}
    along = along or next(iter(quantities))
    if along not in quantities:
        raise HomegamesError(unknown("symbol", along, quantities))
    quantity = quantities[along]
    here = values.get(along, quantity.value)
    xs = _points(quantity, here)
    ys = [formula.at(**{**values, along: x}) for x in (*xs, here)]
    *curve, mark = [y if math.isfinite(y) else None for y in ys]
    mode = "lines+markers" if len(xs) < 15 else "lines"
    traces = [
        {"type": "scatter", "mode": mode, "x": xs, "y": curve, "line": {"color": BLUE}, "name": "formula"},
        {
            "type": "scatter",
            "mode": "markers",
            "x": [here],
            "y": [mark],
            "marker": {"color": ORANGE, "size": 13},
            "name": "here",
        },
    ]
    axes = {
        "xaxis": axis(f"{along}: {quantity.meaning}".rstrip(": ")),
        "yaxis": axis(formula.unit, rangemode="tozero"),
    }
    return {
        "data": traces,
        "layout": layout("", showlegend=False, height=260, **axes)
        | {"margin": {"l": 10, "r": 10, "t": 10, "b": 10}},
    }


def _points(quantity: Quantity, here: float) -> list[float]:
    """The slider's own stops, thinned out where there are many."""
    low, high = min(quantity.low, here), max(quantity.high, here)
    stops = round((high - low) / quantity.step)
    return [
        low + quantity.step * stop for stop in (*range(0, stops, math.ceil(stops / MOST_POINTS) or 1), stops)
    ]
