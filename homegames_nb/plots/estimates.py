"""Figures of estimates, each a (value, low, high)."""

from collections.abc import Mapping, Sequence
from math import isfinite
from typing import Any

from ..drawing.palette import BLUE, GREY, ORANGE, SERIES
from .layout import Figure, axis, faded, layout, literal, whole_ticks

Interval = tuple[float, float, float]

MOST_NAMED = 12


def _shown(number: float) -> float | None:
    return number if isfinite(number) else None


def _format(percent: bool) -> dict[str, str]:
    return {"tickformat": ".0%", "hoverformat": ".1%"} if percent else {}


def _markers(lit: Sequence[bool]) -> dict[str, Any]:
    return {
        "size": 11,
        "color": [ORANGE if on else BLUE for on in lit],
        "symbol": ["diamond" if on else "circle" for on in lit],
    }


def intervals(
    title: str,
    rows: Mapping[str, Interval],
    *,
    mark: float | None = None,
    margin: float = 0,
    percent: bool = False,
    lit: Sequence[bool] = (),
) -> Figure:
    """A dot with whiskers for each row, against a dotted line at `mark`, shaded for a `margin` each side.

    Rows that are `lit` stand out.
    """
    values, lit = list(rows.values()), lit or [False] * len(rows)
    trace = {
        "type": "scatter",
        "mode": "markers",
        "y": [literal(name) for name in rows],
        "x": [_shown(value) for value, _, _ in values],
        "error_x": {
            "array": [_shown(high - value) for value, _, high in values],
            "arrayminus": [_shown(value - low) for value, low, _ in values],
            "color": GREY,
        },
        "marker": _markers(lit),
        "hoverinfo": "x+y",
    }
    line: dict[str, Any] = {
        "type": "line",
        "x0": mark,
        "x1": mark,
        "yref": "paper",
        "y0": 0,
        "y1": 1,
        "line": {"color": GREY, "dash": "dot"},
    }
    axes = {
        "xaxis": axis(zeroline=False, **({"tickformat": ".1~%", "hoverformat": ".1%"} if percent else {})),
        "yaxis": axis(type="category", range=[len(rows) - 0.4, -0.6], ticksuffix="  "),
    }
    shapes = [] if mark is None else [line]
    if mark is not None and margin:
        band = {"type": "rect", "x0": mark - margin, "x1": mark + margin, "layer": "below"}
        shapes.append(line | band | {"fillcolor": faded(BLUE, 0.12), "line": {"width": 0}})
    return {
        "data": [trace],
        "layout": layout(
            title, height=max(125, 80 + 27 * len(rows)), showlegend=False, shapes=shapes, **axes
        ),
    }


def curves(
    title: str,
    along: str,
    lines: Mapping[str, Mapping[Any, Interval]],
    *,
    percent: bool = False,
    percent_along: bool = False,
) -> Figure:
    """A line in a band for each set of estimates."""
    traces: list[dict[str, Any]] = []
    for (name, points), colour in zip(lines.items(), (BLUE, *SERIES[1:]) * len(lines), strict=False):
        xs = [x if type(x) in (int, float) else literal(x) for x in points]
        values, lows, highs = ([_shown(point[part]) for point in points.values()] for part in range(3))
        edge = {
            "type": "scatter",
            "mode": "lines",
            "x": xs,
            "line": {"width": 0},
            "showlegend": False,
            "hoverinfo": "skip",
        }
        mode = "lines+markers" if len(xs) < 25 else "lines"
        traces += [
            edge | {"y": lows},
            edge | {"y": highs, "fill": "tonexty", "fillcolor": faded(colour, 0.2)},
            {
                "type": "scatter",
                "mode": mode,
                "x": xs,
                "y": values,
                "name": literal(name),
                "line": {"color": colour},
            },
        ]
    ticks = whole_ticks([x for points in lines.values() for x in points]) | _format(percent_along)
    axes = {"xaxis": axis(along, zeroline=False, **ticks), "yaxis": axis(**_format(percent))}
    return {"data": traces, "layout": layout(title, showlegend=len(lines) > 1, **axes)}


def heat_map(
    title: str,
    across: str,
    down: str,
    cells: Mapping[tuple[Any, Any], tuple[float, str]],
    *,
    centred: bool = False,
) -> Figure:
    """`cells` holds a value and its words for each (column, row). A `centred` scale diverges from 0."""
    columns, rows = (list(dict.fromkeys(key[part] for key in cells)) for part in range(2))
    grid = [[cells.get((column, row), (float("nan"), "")) for column in columns] for row in rows]
    scale = [[0, ORANGE], [0.5, "#f3f3f3"], [1, SERIES[0]]] if centred else [[0, "#f3f3f3"], [1, SERIES[0]]]
    trace = {
        "type": "heatmap",
        "x": [literal(column) for column in columns],
        "y": [literal(row) for row in rows],
        "z": [[_shown(value) for value, _ in row] for row in grid],
        "text": [
            [literal(words.replace(" (", "\n(")) * isfinite(value) for value, words in row] for row in grid
        ],
        "texttemplate": "%{text}",
        "textfont": {"size": 11, "color": "#1b2029"},
        "hoverinfo": "x+y+text",
        "colorscale": scale,
        "showscale": False,
        "xgap": 2,
        "ygap": 2,
    } | ({"zmid": 0} if centred else {})
    axes = {
        "xaxis": axis(across, type="category", showgrid=False),
        "yaxis": axis(down, type="category", showgrid=False),
    }
    return {"data": [trace], "layout": layout(title, height=110 + 46 * len(rows), **axes)}


def labelled_points(
    title: str,
    across: str,
    up: str,
    points: Mapping[str, tuple[float, Interval]],
    *,
    percent: bool,
    lit: Sequence[bool],
) -> Figure:
    """A dot with whiskers for each, about a line at 0. Where there are many, only those that are `lit` are named."""
    names, estimates = [literal(name) for name in points], [estimate for _, estimate in points.values()]
    trace = {
        "type": "scatter",
        "mode": "markers+text",
        "x": [x for x, _ in points.values()],
        "y": [_shown(value) for value, _, _ in estimates],
        "error_y": {
            "array": [_shown(high - value) for value, _, high in estimates],
            "arrayminus": [_shown(value - low) for value, low, _ in estimates],
            "color": faded(GREY, 0.5),
            "width": 0,
        },
        "text": [f" {name}" * (on or len(names) <= MOST_NAMED) for name, on in zip(names, lit, strict=True)],
        "textposition": _sides([(x, value) for x, (value, _, _) in points.values()]),
        "cliponaxis": False,
        "hovertext": names,
        "hoverinfo": "text+x+y",
        "marker": _markers(lit),
    }
    axes = {"xaxis": axis(across, zeroline=False), "yaxis": axis(up, **_format(percent))}
    margin = {"l": 10, "r": 80, "t": 36, "b": 10}
    return {"data": [trace], "layout": layout(title, height=380, showlegend=False, margin=margin, **axes)}


def _sides(points: Sequence[tuple[float, float]]) -> list[str]:
    """Where each point's name goes: to its right, unless a neighbour is in the way."""
    known = [point for point in points if all(map(isfinite, point))] or [(0, 0)]
    wide, tall = (max(part) - min(part) for part in zip(*known, strict=True))
    sides = []
    for x, y in points:
        near = [
            other for across, other in known if 0 < across - x < 0.16 * wide and abs(other - y) < 0.1 * tall
        ]
        sides.append("middle right" if not near else "top center" if y >= near[0] else "bottom center")
    return sides


def fans(
    title: str, along: str, cases: Mapping[str, Mapping[int, Sequence[float]]], past: Mapping[int, float]
) -> Figure:
    """For each case, the 10th, 25th, 50th, 75th and 90th percentiles by round, going on from the `past`."""
    line = {"type": "scatter", "mode": "lines"}
    traces = [line | {"x": [*past], "y": [*past.values()], "name": "So far", "line": {"color": GREY}}] * (
        len(past) > 1
    )
    for (name, points), colour in zip(cases.items(), (BLUE, ORANGE), strict=False):
        spread = {number: [value] * 5 for number, value in list(past.items())[-1:]} | dict(points)
        rounds, columns = [*spread], [[*column] for column in zip(*spread.values(), strict=True)]
        edge = line | {"x": rounds, "line": {"width": 0}, "showlegend": False, "hoverinfo": "skip"}
        for low, high in ((0, 4), (1, 3)):
            traces += [
                edge | {"y": columns[low]},
                edge | {"y": columns[high], "fill": "tonexty", "fillcolor": faded(colour, 0.18)},
            ]
        dash = "solid" if colour == BLUE else "dash"
        traces.append(
            line
            | {"x": rounds, "y": columns[2], "name": literal(name), "line": {"color": colour, "dash": dash}}
        )
    ticks = whole_ticks([*past, *(number for points in cases.values() for number in points)])
    axes = {"xaxis": axis(along, zeroline=False, **ticks), "yaxis": axis(zeroline=False)}
    return {"data": traces, "layout": layout(title, legend={"orientation": "h", "y": -0.25}, **axes)}
