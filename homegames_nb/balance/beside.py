"""Figures that set people's play beside the bots', and beside a formula's prediction."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import isfinite
from typing import Any

from ..analysis.predictions import Point
from ..drawing.palette import BLUE, GREY, RED
from ..plots.layout import Figure, axis, faded, layout, literal
from . import statistics

HEIGHT = 360


def beside_formula(
    title: str,
    axes: tuple[str, str],
    formula: Iterable[Point],
    bots: Sequence[Point],
    people: Sequence[Point],
    who: str,
    *,
    means: bool,
) -> Figure:
    """`who` names the people. With `means`, points that share an x are shown as their mean."""
    xs, ys = zip(*formula, strict=True)
    named = isinstance(xs[0], str)
    ticks = {"dtick": 1} if all(type(x) is int for x in xs) and 1 < max(xs) - min(xs) <= 12 else {}
    predicted = {
        "type": "scatter",
        "name": "The formula",
        "mode": "markers" if named or len(xs) == 1 else "lines",
        "x": [_placed(x) for x in xs],
        "y": [float(y) for y in ys],
        "line": {"color": GREY, "width": 3},
        "marker": {"symbol": "line-ew", "size": 30, "line": {"color": GREY, "width": 3}},
    }
    traces = [
        predicted,
        _marks("Bots", bots, BLUE, "circle", means),
        _marks(who if people else f"{who} (no play yet)", people, RED, "diamond", means),
    ]
    frame = {
        "xaxis": axis(axes[0], zeroline=False, **({"type": "category"} if named else ticks)),
        "yaxis": axis(axes[1]),
    }
    return {"data": traces, "layout": layout(title, height=HEIGHT, showlegend=True, **frame)}


def spreads(title: str, y: str, bots: Sequence[Point], people: Sequence[Point], who: str) -> Figure:
    """For each x, a box of the bots' values and one of the people's, whose every value shows too."""

    def boxes(name: str, points: Sequence[Point], colour: str, **more: Any) -> dict[str, Any]:
        xs, ys = [_placed(x) for x, _ in points], [float(y) for _, y in points]
        return {"type": "box", "name": name, "x": xs, "y": ys, "marker": {"color": colour}, **more}

    traces = [
        boxes("Bots", bots, BLUE, boxpoints=False),
        boxes(who, people, RED, boxpoints="all", pointpos=0, jitter=0.6, fillcolor=faded(RED, 0.12)),
    ]
    frame = {
        "xaxis": axis(type="category", categoryorder="category ascending"),
        "yaxis": axis(y, rangemode="tozero"),
    }
    return {"data": traces, "layout": layout(title, height=HEIGHT, showlegend=True, boxmode="group", **frame)}


def _placed(x: float | str) -> float | str:
    return literal(x) if isinstance(x, str) else float(x)


def _marks(name: str, points: Sequence[Point], colour: str, symbol: str, means: bool) -> dict[str, Any]:
    """Each point; or the mean at each x, with its 95% interval where it rests on five points or more."""
    trace: dict[str, Any] = {"type": "scatter", "mode": "markers", "name": name}
    if not points:  # A blank point keeps its line in the legend.
        return trace | {"x": [None], "y": [None], "marker": {"color": colour, "symbol": symbol}}
    if not means:
        marker = {"color": faded(colour, 0.45 if len(points) > 60 else 0.9), "symbol": symbol, "size": 9}
        return trace | {
            "x": [_placed(x) for x, _ in points],
            "y": [float(y) for _, y in points],
            "marker": marker,
        }
    groups: dict[float | str, list[float]] = defaultdict(list)
    for x, y in points:
        groups[x].append(float(y))
    found = [statistics.mean(ys) for ys in groups.values()]
    spans = [
        one.high - one.value if len(ys) > 4 and isfinite(one.high) else None
        for one, ys in zip(found, groups.values(), strict=True)
    ]
    return trace | {
        "x": [_placed(x) for x in groups],
        "y": [one.value for one in found],
        "hovertext": [f"mean of {len(ys):,}" for ys in groups.values()],
        "error_y": {"array": spans, "color": faded(colour, 0.5), "width": 2},
        "marker": {"color": colour, "symbol": symbol, "size": 10},
    }
