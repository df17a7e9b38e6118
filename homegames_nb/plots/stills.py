"""A plotly figure as a plain SVG picture, for where no script runs.

It draws points, lines, bars, histograms and heat maps. A figure of any other kind is given as its numbers.
"""

from __future__ import annotations

import re
from base64 import b64decode
from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import unescape
from itertools import groupby
from math import isfinite
from typing import Any

from ..drawing import svg
from ..drawing.measuring import text_width
from ..drawing.palette import BLACK, BLUE, ORANGE, SERIES, WHITE
from .layout import GRID, Figure
from .scales import Scale

WIDTH = 900
MOST_POINTS = 2000  # In a figure. Longer traces are thinned out.
MOST_LINES = 30  # Of a legend, or of numbers.

Trace = dict[str, Any]


def title_of(figure: Figure) -> str:
    return _words(figure.get("layout", {}).get("title"))


def still_picture(figure: Figure) -> str:
    layout, given = figure.get("layout", {}), figure.get("data", [])
    traces = [_unpacked(trace, number) for number, trace in enumerate(given)]
    height = layout.get("height", 400)
    if traces and all(trace["type"] in ("scatter", "bar", "heatmap") for trace in traces):
        parts = list(_Chart(_stacked(traces, layout), layout, height).parts())
    else:
        lines = [*(_words(note) for note in layout.get("annotations", ())), *_numbers(traces)][:MOST_LINES]
        height = 50 + 18 * len(lines)
        parts = [
            svg.text(12, 46 + 18 * n, line, 13, anchor="start", fit=WIDTH - 24)
            for n, line in enumerate(lines)
        ]
    return svg.element(
        "svg",
        svg.rect(svg.Box(0, 0, WIDTH, height), WHITE, None),
        svg.text(12, 18, title_of(figure), 15, anchor="start", bold=True, fit=WIDTH - 24),
        parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {height}",
        fill=BLACK,
        font_family="system-ui,sans-serif",
    )


def _words(text: Any) -> str:
    """From plotly's little HTML."""
    text = text.get("text") if isinstance(text, dict) else text
    return "" if text is None else unescape(re.sub(r"<[^>]*>", " ", str(text))).strip()


def _values(array: Any) -> list[Any]:
    """Plotly packs numpy's arrays as base 64."""
    if not isinstance(array, dict):
        return list(array or ())
    import numpy as np

    shape = [int(size) for size in array.get("shape", "-1").split(",")]
    return list(np.frombuffer(b64decode(array["bdata"]), array["dtype"]).reshape(shape).tolist())


def _unpacked(trace: Trace, number: int) -> Trace:
    """With its arrays as lists, a colour, and a histogram made into bars."""
    trace = trace | {"type": trace.get("type", "scatter").removesuffix("gl")}
    trace |= {key: _values(trace.get(key)) for key in "xyz"}
    if trace["type"] == "histogram" and trace["x"] and not any(isinstance(x, str) for x in trace["x"]):
        import numpy as np

        counts, edges = np.histogram([x for x in trace["x"] if _known(x)], trace.get("nbinsx", 15))
        trace |= {"type": "bar", "x": ((edges[:-1] + edges[1:]) / 2).tolist(), "y": counts.tolist()}
    if trace["z"] and trace["type"] == "heatmap":
        trace |= {
            "x": trace["x"] or [*range(len(trace["z"][0]))],
            "y": trace["y"] or [*range(len(trace["z"]))],
        }
    for key, other in ("xy", "yx"):
        trace[key] = trace[key] or list(range(len(trace[other])))
    colours = (trace.get("line", {}).get("color"), trace.get("marker", {}).get("color"))
    return trace | {
        "colour": next((one for one in colours if isinstance(one, str)), SERIES[number % len(SERIES)])
    }


def _stacked(traces: list[Trace], layout: dict[str, Any]) -> list[Trace]:
    """Each bar, and each point of a stacked area, gets the `base` on which it stands."""
    tops: dict[object, float] = defaultdict(float)
    for trace in traces:
        if trace["type"] == "bar" or "stackgroup" in trace:
            along, across = "yx" if trace.get("orientation") == "h" else "xy"
            piled = "stackgroup" in trace or layout.get("barmode") in ("stack", "relative")
            bases, ends = [], []
            for place, size in zip(trace[along], trace[across], strict=False):
                size = size if _known(size) else 0
                pile = place, size < 0 and trace["type"] == "bar"
                bases.append(tops[pile] if piled else 0)
                ends.append(bases[-1] + size)
                tops[pile] = ends[-1]
            trace |= {across: ends, f"base_{across}": bases, "piled": piled}
    return traces


def _known(value: Any) -> bool:
    return value is not None and (not isinstance(value, float) or isfinite(value))


def _each(value: Any, count: int, usual: Any) -> list[Any]:
    """A trace's attribute, for each of its points."""
    if isinstance(value, list | tuple | dict):
        return [*_values(value), *[usual] * count][:count]
    return [usual if value is None else value] * count


def _numbers(traces: Sequence[Trace]) -> Iterator[str]:
    for trace in traces:
        if trace["type"] == "sankey":
            names, links = [_words(one) for one in trace["node"]["label"]], trace["link"]
            for source, target, value in zip(
                *(_values(links[key]) for key in ("source", "target", "value")), strict=False
            ):
                yield f"{names[source]} → {names[target]}: {value:,}"
        else:
            xs, ys = _values(trace.get("labels")) or trace["x"], _values(trace.get("values")) or trace["y"]
            pairs = ", ".join(f"{_words(x)}: {_words(y)}" for x, y in zip(xs[:20], ys, strict=False))
            yield f"{_words(trace.get('name')) or trace['type']}. {pairs}"


class _Chart:
    def __init__(self, traces: list[Trace], layout: dict[str, Any], height: float) -> None:
        self.traces, self.layout = traces, layout
        self.stride = (
            1 + sum(len(trace["x"]) for trace in traces if trace["type"] != "heatmap") // MOST_POINTS
        )
        named = [one for one in traces if one.get("name") and one.get("showlegend", True)]
        self.legend = named[:MOST_LINES] if layout.get("showlegend", len(traces) > 1) else []
        self.x, self.y = (Scale(layout.get(f"{key}axis", {}), list(self._extent(key))) for key in "xy")
        left = 36 + min(280, max((text_width(_words(text), 12) for _, text in self.y.ticks), default=0))
        right = 20 + min(
            220, max((30 + text_width(_words(one["name"]), 12) for one in self.legend), default=0)
        )
        self.box = svg.Box(left, 42, WIDTH - left - right, height - 42 - (46 if self.x.ticks else 20))
        self.x.fit(self.box.x, self.box.right)
        self.y.fit(self.box.bottom, self.box.y)

    def _extent(self, key: str) -> Iterator[Any]:
        for trace in self.traces:
            yield from filter(_known, (*trace[key], *trace.get(f"base_{key}", ())))
            for _, low, high in _whiskers(trace, key):
                yield from (low, high)
        yield from (end for one in self._marks(key) for end in (one[f"{key}0"], one[f"{key}1"]))

    def _marks(self, key: str) -> list[dict[str, Any]]:
        """The lines drawn right across the chart at a value of this axis."""
        lines = [one for one in self.layout.get("shapes", ()) if one.get("type") == "line"]
        return [one for one in lines if one.get(f"{key}ref", key) == key and one[f"{key}0"] == one[f"{key}1"]]

    def parts(self) -> Iterator[str]:
        yield from self._axes()
        draw = {"scatter": self._scatter, "bar": self._bars, "heatmap": self._cells}
        for trace in self.traces:
            yield svg.group(draw[trace["type"]](trace), fill=trace["colour"])
        for row, trace in enumerate(self.legend):
            x, y = self.box.right + 18, self.box.y + 6 + min(18, self.box.height / len(self.legend)) * row
            yield svg.circle(x, y, 5, trace["colour"]) + svg.text(
                x + 10, y, _words(trace["name"]), 12, anchor="start", fit=200
            )

    def _axes(self) -> Iterator[str]:
        box, room = self.box, self.box.width / max(len(self.x.ticks), 1)
        for value, text in self.x.ticks:
            yield svg.path(f"M{self.x(value):.0f} {box.y}V{box.bottom}", GRID, 1)
            yield svg.text(self.x(value), box.bottom + 12, _words(text), 12, fit=room)
        for value, text in self.y.ticks:
            yield svg.path(f"M{box.x:.0f} {self.y(value):.0f}H{box.right:.0f}", GRID, 1)
            yield svg.text(box.x - 6, self.y(value), _words(text), 12, anchor="end", fit=280)
        for line in self._marks("x"):
            yield svg.path(
                f"M{self.x(line['x0']):.0f} {box.y}V{box.bottom}", BLACK, 1, stroke_dasharray="3 4"
            )
        for line in self._marks("y"):
            yield svg.path(
                f"M{box.x:.0f} {self.y(line['y0']):.0f}H{box.right:.0f}", BLACK, 1, stroke_dasharray="3 4"
            )
        yield svg.text(box.cx, box.bottom + 32, _words(self.x.axis.get("title")), 13)
        yield svg.group(
            svg.text(-box.cy, 14, _words(self.y.axis.get("title")), 13, fit=box.height + 60),
            transform="rotate(-90)",
        )

    def _scatter(self, trace: Trace) -> Iterator[str]:
        pairs = list(zip(trace["x"], trace["y"], strict=False))
        spots = [(self.x(x), self.y(y)) if _known(x) and _known(y) else None for x, y in pairs]
        mode, line, marker = (
            trace.get("mode", "lines+markers"),
            trace.get("line", {}),
            trace.get("marker", {}),
        )
        if "lines" in mode:
            runs = [[one for one in run if one] for known, run in groupby(spots, bool) if known]
            outline = "".join(
                "M" + " ".join(f"{x:.0f},{y:.0f}" for x, y in (*run[: -1 : self.stride], run[-1]))
                for run in runs
            )
            dashes = "4 4" if line.get("dash") else None
            yield svg.path(outline, trace["colour"], line.get("width", 2), stroke_dasharray=dashes)
        if trace.get("fill") == "tonexty" and (place := self.traces.index(trace)):
            under = zip(self.traces[place - 1]["x"], self.traces[place - 1]["y"], strict=False)
            floor = [(self.x(x), self.y(y)) for x, y in under if _known(x) and _known(y)]
            yield svg.polygon([*filter(None, spots), *floor[::-1]], trace.get("fillcolor", GRID))
        for key in "xy":
            for place, low, high in _whiskers(trace, key):
                if spot := spots[place]:
                    ends = (
                        (self.x(low), spot[1], self.x(high), spot[1])
                        if key == "x"
                        else (spot[0], self.y(low), spot[0], self.y(high))
                    )
                    yield svg.path("M{:.0f},{:.0f} {:.0f},{:.0f}".format(*ends), trace["colour"], 1.5)
        sizes, colours = (
            _each(marker.get("size"), len(spots), 6),
            _each(marker.get("color"), len(spots), None),
        )
        inside = trace.get("textposition", "middle center") == "middle center"
        for spot, size, colour, text in list(
            zip(spots, sizes, colours, _each(trace.get("text"), len(spots), ""), strict=True)
        )[:: self.stride]:
            if spot and "markers" in mode and size:
                radius = min(size, 12 if marker.get("symbol") == "line-ew" else 30) / (
                    4 if marker.get("symbol") == "arrow" else 2
                )
                yield svg.element(
                    "circle",
                    cx=round(spot[0]),
                    cy=round(spot[1]),
                    r=radius,
                    fill=colour if isinstance(colour, str) else None,
                )
            if spot and "text" in mode and text:
                yield svg.text(spot[0], spot[1] - 16 * (not inside), _words(text), 11, fill=BLACK)

    def _bars(self, trace: Trace) -> Iterator[str]:
        flat = trace.get("orientation") == "h"
        (along, scale), (across, sizes) = ("y", self.y), ("x", self.x)
        if not flat:
            (along, scale), (across, sizes) = (across, sizes), (along, scale)
        side_by_side = [trace] if trace["piled"] else [one for one in self.traces if one["type"] == "bar"]
        width = 0.8 * scale.gap / len(side_by_side)
        shift = width * side_by_side.index(trace) - 0.4 * scale.gap
        bars = zip(
            trace[along],
            trace[f"base_{across}"],
            trace[across],
            _each(trace.get("marker", {}).get("color"), len(trace[along]), None),
            strict=False,
        )
        for place, base, end, colour in list(bars)[:: self.stride]:
            if _known(place) and base != end:
                start, length = min(sizes(base), sizes(end)), abs(sizes(base) - sizes(end))
                box = (
                    (start, scale(place) + shift, length, width)
                    if flat
                    else (scale(place) + shift, start, width, length)
                )
                yield svg.rect(svg.Box(*box), colour if isinstance(colour, str) else trace["colour"], None, 0)

    def _cells(self, trace: Trace) -> Iterator[str]:
        known = [value for row in trace["z"] for value in row if _known(value)] or [0]
        zero = trace.get("zmid", min(known))
        reach, width, height = max(abs(value - zero) for value in known) or 1, self.x.gap, self.y.gap
        for y, row, texts in zip(
            trace["y"], trace["z"], _each(trace.get("text"), len(trace["z"]), ()), strict=False
        ):
            for x, value, text in zip(trace["x"], row, _each(texts, len(row), ""), strict=False):
                if _known(value):
                    cell = svg.Box(self.x(x) - width / 2, self.y(y) - height / 2, width, height).inset(1)
                    yield svg.rect(
                        cell,
                        ORANGE if value < zero else BLUE,
                        None,
                        0,
                        opacity=0.05 + 0.55 * abs(value - zero) / reach,
                    )
                    yield svg.text(cell.cx, cell.cy, _words(text), 11, fill=BLACK, fit=width) if text else ""


def _whiskers(trace: Trace, key: str) -> Iterator[tuple[int, float, float]]:
    """For each point that has an interval along this axis: its place in the trace, and the two ends."""
    errors = trace.get(f"error_{key}", {})
    ups = _values(errors.get("array"))
    for place, (value, up, down) in enumerate(
        zip(trace[key], ups, _values(errors.get("arrayminus")) or ups, strict=False)
    ):
        if all(map(_known, (value, up, down))):
            yield place, value - down, value + up
