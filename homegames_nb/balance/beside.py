"""Figures that set people's play beside the bots', and beside a formula's prediction."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from textwrap import fill
from typing import Any

from ..analysis.predictions import Point
from ..drawing.palette import BLUE, GREEN, GREY, RED
from ..plots.layout import Figure, axis, faded, layout, literal, whole_ticks
from . import statistics
from .statistics import Estimate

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
    helped: Sequence[Point] = (),
) -> Figure:
    """`who` names the people, and `helped` is from the moves that a bot made for them.

    With `means`, points that share an x are shown as their mean.
    If the y axis is marked "%", its means are of shares, whose intervals stay between 0 and 100.
    """
    xs, ys = zip(*formula, strict=True)
    named = isinstance(xs[0], str)
    ticks = whole_ticks(xs) if len(xs) > 2 else {}  # Two points may be just the ends of a line.
    predicted = {
        "type": "scatter",
        "name": "The formula",
        "mode": "markers" if named or len(xs) == 1 else "lines",
        "x": [_placed(x) for x in xs],
        "y": [float(y) for y in ys],
        "line": {"color": GREY, "width": 3},
        "marker": {"symbol": "line-ew", "size": 30, "line": {"color": GREY, "width": 3}},
    }
    shares = "%" in axes[1] and all(0 <= y <= 100 for _, y in (*bots, *people, *helped))
    estimator = (_percentage if shares else statistics.mean) if means else None
    traces = [
        predicted,
        _marks("Bots", bots, BLUE, "circle", estimator),
        _marks(who if people else f"{who} (nothing to chart yet)", people, RED, "diamond", estimator),
        *([_marks("A bot, in your seat", helped, GREEN, "square", estimator)] if helped else []),
    ]
    frame = {
        "xaxis": axis(axes[0], zeroline=False, **(_categories(xs) if named else ticks)),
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


def _categories(names: Sequence[str]) -> dict[str, Any]:
    """In a crowd, each name is folded, so that plotly need not tilt them."""
    texts = [literal(fill(name, 7, break_long_words=False) if len(names) > 6 else name) for name in names]
    return {"type": "category", "tickvals": [*map(literal, names)], "ticktext": texts}


def _placed(x: float | str) -> float | str:
    return literal(x) if isinstance(x, str) else float(x)


def _percentage(values: Sequence[float]) -> Estimate:
    return statistics.share([value / 100 for value in values]).scaled(100)


def _marks(
    name: str,
    points: Sequence[Point],
    colour: str,
    symbol: str,
    estimator: Callable[[Sequence[float]], Estimate] | None,
) -> dict[str, Any]:
    """Each point; or the mean at each x, with its 95% interval where it rests on five points or more."""
    trace: dict[str, Any] = {"type": "scatter", "mode": "markers", "name": name}
    if not points:  # A blank point keeps its line in the legend.
        return trace | {"x": [None], "y": [None], "marker": {"color": colour, "symbol": symbol}}
    if estimator is None:
        marker = {"color": faded(colour, 0.45 if len(points) > 60 else 0.9), "symbol": symbol, "size": 9}
        return trace | {
            "x": [_placed(x) for x, _ in points],
            "y": [float(y) for _, y in points],
            "marker": marker,
        }
    groups: dict[float | str, list[float]] = defaultdict(list)
    for x, y in points:
        groups[x].append(float(y))
    found = [estimator(ys) for ys in groups.values()]
    barred = [one if len(ys) > 4 else None for one, ys in zip(found, groups.values(), strict=True)]
    whiskers: dict[str, Any] = {
        "array": [one and one.high - one.value for one in barred],
        "arrayminus": [one and one.value - one.low for one in barred],
    }
    return trace | {
        "x": [_placed(x) for x in groups],
        "y": [one.value for one in found],
        "hovertext": [f"mean of {len(ys):,}" for ys in groups.values()],
        "error_y": whiskers | {"color": faded(colour, 0.8), "width": 3},
        "marker": {"color": colour, "symbol": symbol, "size": 10},
    }
