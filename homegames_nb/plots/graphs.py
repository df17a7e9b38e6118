"""A networkx graph as a figure, shaped by the attributes of its nodes and edges."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

import networkx as nx
import numpy as np

from ..drawing.palette import GREY, SERIES, ink_on, seat_colour, seat_shape
from ..engine import HomegamesError
from .layout import Figure, faded, layout, literal, message

STYLING = ("label", "colour", "pos", "seat", "layer", "bipartite", "spot", "size")
MOST_EDGE_LABELS = 40
HALO = ",".join(["0 0 3px var(--jp-layout-color0, #fff)"] * 6)  # Clears the line from behind a label.
WIDTHS = 5  # Edges are drawn in this many thicknesses, since plotly needs a trace for each.


def graph_figure(graph: Any) -> Figure:
    if not isinstance(graph, nx.Graph):
        raise HomegamesError(
            f"Give a networkx graph, such as game.graph(name), not a {type(graph).__name__}."
        )
    title = graph.graph.get("title", "")
    if not len(graph):
        return message(title, "There is nothing to draw in this position.")
    places, layered = places_of(graph), all_have(graph, "layer") and not all_have(graph, "pos")
    xs = [x for x, _ in places.values()]
    margin = (max(xs) - min(xs) or 1) * (0.8 if layered and len(set(xs)) < 3 else 0.12)
    tallest = max(xs.count(x) for x in xs)
    axes = {
        "xaxis": {"visible": False, "range": [min(xs) - margin, max(xs) + margin]},
        "yaxis": {"visible": False} | ({} if layered else {"scaleanchor": "x"}),
    }
    usual = max(170, 70 + 26 * tallest) if layered else 420 if len(graph) < 20 else 560
    height = graph.graph.get("height", usual)
    traces = [
        *_edges(graph, places, curved=graph.is_directed() and not layered),
        _nodes(graph, places, layered),
    ]
    return {"data": traces, "layout": layout(title, height=height, hovermode="closest", **axes)}


def all_have(graph: Any, attribute: str) -> bool:
    return all(attribute in node for _, node in graph.nodes(data=True))


def places_of(graph: Any) -> dict[Any, tuple[float, float]]:
    if all_have(graph, "pos"):
        return dict(graph.nodes(data="pos"))
    if all_have(graph, "layer"):
        layers: dict[float, list[Any]] = defaultdict(list)
        for node, layer in graph.nodes(data="layer"):
            layers[layer].append(node)
        return {
            node: (layer, -(place + 0.5) / len(nodes))
            for layer, nodes in layers.items()
            for place, node in enumerate(nodes)
        }
    found = nx.circular_layout(graph) if len(graph) <= 12 else nx.spring_layout(graph, seed=1, weight=None)
    return {node: (float(x), float(y)) for node, (x, y) in found.items()}


def node_colour(node: dict[str, Any]) -> str:
    return seat_colour(node["seat"]) if "seat" in node else str(node.get("colour", SERIES[0]))


def edge_colour(graph: Any, source: Any, edge: dict[str, Any], kinds: list[str]) -> str:
    seat = graph.nodes[source].get("seat")
    plain = GREY if seat is None else seat_colour(seat)
    return str(
        edge.get("colour", SERIES[kinds.index(edge["kind"]) % len(SERIES)] if edge.get("kind") else plain)
    )


def edge_weight(edge: dict[str, Any]) -> float:
    return abs(float(edge.get("weight", edge.get("probability", 1))))


def _nodes(graph: Any, places: dict[Any, tuple[float, float]], layered: bool) -> dict[str, Any]:
    nodes = list(graph.nodes(data=True))
    labels = [str(node.get("label", name)) for name, node in nodes]
    colours = [node_colour(node) for _, node in nodes]
    inside = all(len(label) <= 3 for label in labels)
    xs, ys = zip(*(places[name] for name, _ in nodes), strict=True)
    if layered:
        sides = [
            "middle left" if x == min(xs) else "middle right" if x == max(xs) else "top center" for x in xs
        ]
    else:
        sides = ["top center" if y > (min(ys) + max(ys)) / 2 - 1e-6 else "bottom center" for y in ys]
    return {
        "type": "scatter",
        "mode": "markers+text",
        "x": xs,
        "y": ys,
        "text": [literal(label) for label in labels],
        "textposition": "middle center" if inside else sides,
        "textfont": {"color": [ink_on(colour) for colour in colours], "size": 11}
        if inside
        else {"size": 13, "shadow": HALO},
        "hovertext": [literal(details(label, node)) for label, (_, node) in zip(labels, nodes, strict=True)],
        "hoverinfo": "text",
        "marker": {
            "size": [(22 if inside else 17) * node.get("size", 1) for _, node in nodes],
            "color": colours,
            "opacity": 1,
            "symbol": [seat_shape(node["seat"]) if "seat" in node else "circle" for _, node in nodes],
        },
        "cliponaxis": False,
        "showlegend": False,
    }


def details(label: str, attributes: dict[str, Any]) -> str:
    facts = [
        f"{key}: {value:.3g}" if isinstance(value, float) else f"{key}: {value}"
        for key, value in attributes.items()
        if key not in (*STYLING, "name")
    ]
    return "\n".join([str(attributes.get("name", label)), *facts]).strip()


def _edges(graph: Any, places: dict[Any, tuple[float, float]], *, curved: bool) -> list[dict[str, Any]]:
    edges = [(source, target, edge) for source, target, edge in graph.edges(data=True) if source != target]
    weights = [edge_weight(edge) for _, _, edge in edges]
    heaviest, even = max(weights, default=1) or 1, len(set(weights)) < 2
    kinds = sorted({edge["kind"] for _, _, edge in edges if "kind" in edge})
    strokes: dict[tuple[str, str, int], list[Any]] = defaultdict(list)
    notes = []
    for (source, target, edge), weight in zip(edges, weights, strict=True):
        kind = edge.get("kind", "")
        points = _curve(places[source], places[target], 0.16 if curved else 0)
        strokes[
            kind,
            edge_colour(graph, source, edge, kinds),
            2 if even else max(1, round(WIDTHS * weight / heaviest)),
        ].append(points)
        notes.append(
            (
                points[3 if curved else 4],  # Off the middle, where edges tend to cross.
                edge.get("label", ""),
                literal(details(f"{node_name(graph, source)} to {node_name(graph, target)}", edge)),
            )
        )
    traces: list[dict[str, Any]] = []
    for (kind, colour, width), curves in sorted(strokes.items(), key=lambda item: (item[0][0], -item[0][2])):
        named = bool(kind) and all(trace["legendgroup"] != kind for trace in traces)
        traces.append(
            _stroke(curves, colour, width, graph.is_directed())
            | {"name": literal(kind), "legendgroup": kind, "showlegend": named}
        )
    return [*traces, _edge_notes(notes)] if notes else traces


def node_name(graph: Any, node: Any) -> str:
    return str(graph.nodes[node].get("name") or graph.nodes[node].get("label", node)).partition("\n")[0]


def _curve(start: tuple[float, float], end: tuple[float, float], bend: float) -> list[list[float]]:
    """Eleven points along an arc that bends to its left, so that opposite edges lie apart."""
    one, other = np.array(start, dtype=float), np.array(end, dtype=float)
    handle = (one + other) / 2 + bend * np.array([one[1] - other[1], other[0] - one[0]])
    t = np.linspace(0, 1, 11)[:, None]
    points: list[list[float]] = (
        ((1 - t) ** 2 * one + 2 * t * (1 - t) * handle + t**2 * other).round(4).tolist()
    )
    return points


def _stroke(curves: list[list[list[float]]], colour: str, width: int, directed: bool) -> dict[str, Any]:
    """Curves of one look. Each has an arrowhead most of the way along, unless there is a crowd."""
    points = [point for curve in curves for point in (*curve, (None, None))]
    heads = directed and len(curves) <= MOST_EDGE_LABELS
    arrows = {"symbol": "arrow", "angleref": "previous", "color": colour, "opacity": 1, "line": {"width": 0}}
    return {
        "type": "scatter",
        "mode": "lines+markers" if heads else "lines",
        "x": [x for x, _ in points],
        "y": [y for _, y in points],
        "line": {
            "color": faded(colour, 0.7 if heads or not directed else 0.4),
            "width": width * 1.3 - 0.3,
            "backoff": 0,
        },
        "marker": arrows | {"size": [(9 + 2 * width) * (place % 12 == 8) for place in range(len(points))]},
        "hoverinfo": "skip",
    }


def _edge_notes(notes: list[tuple[list[float], str, str]]) -> dict[str, Any]:
    return {
        "type": "scatter",
        "mode": "text",
        "x": [place[0] for place, _, _ in notes],
        "y": [place[1] for place, _, _ in notes],
        "text": [literal(label) if len(notes) <= MOST_EDGE_LABELS else "" for _, label, _ in notes],
        "textfont": {"size": 12, "shadow": HALO},
        "hovertext": [words for _, _, words in notes],
        "hoverinfo": "text",
        "showlegend": False,
    }
