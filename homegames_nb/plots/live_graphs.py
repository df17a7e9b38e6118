"""A networkx graph as plain data for the table's lens, with each node kept in its place from move to move."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

import networkx as nx

from ..drawing.palette import ink_on, seat_shape
from .graphs import all_have, details, edge_colour, edge_weight, node_colour, node_name, places_of

Point = tuple[float, float]

MOST_EDGES = 400  # The heaviest are sent.
MOST_REMEMBERED = 5000


class Places:
    """Where one graph's nodes have been drawn, and the ground that they have covered."""

    def __init__(self) -> None:
        self._places: dict[Any, Point] = {}
        self._corners: list[Point] = []
        self._shown: set[Any] = set()

    def of(self, graph: Any) -> dict[Any, Point]:
        """Each node's place, from 0 to 1 across and down. If all the nodes are new, it starts afresh."""
        if not any(node in self._places for node in graph) or len(self._places) > MOST_REMEMBERED:
            self._places, self._corners = places_of(graph), []
        elif all_have(graph, "pos"):
            self._places |= places_of(graph)
        elif all_have(graph, "layer"):
            self._fill_layers(graph)
        elif len(known := {node: self._places[node] for node in graph if node in self._places}) < len(graph):
            found = nx.spring_layout(graph, pos=known, fixed=list(known), seed=1, weight=None, k=0.6)
            self._places |= {node: (float(x), float(y)) for node, (x, y) in found.items()}
        self._shown = set(graph)
        if all_have(graph, "layer") and not all_have(graph, "pos"):
            self._corners += [(self._places[next(iter(graph))][0], y) for y in (-0.97, -0.03)]
        xs, ys = zip(*self._corners, *map(self._places.__getitem__, graph), strict=True)
        self._corners = [(min(xs), min(ys)), (max(xs), max(ys))]
        return {
            node: (_share(self._places[node][0], xs), 1 - _share(self._places[node][1], ys)) for node in graph
        }

    def _fill_layers(self, graph: Any) -> None:
        """A node that is new to its column, or comes back to find its place taken, goes in the widest gap."""
        taken: dict[float, list[float]] = {}
        for node, layer in sorted(graph.nodes(data="layer"), key=lambda pair: pair[0] not in self._shown):
            column = taken.setdefault(layer, [])
            x, y = self._places.get(node, (None, 0.0))
            if x != layer or (node not in self._shown and any(abs(y - other) < 0.04 for other in column)):
                low, high = max(pairwise([-1.1, *sorted(column), 0.1]), key=lambda gap: gap[1] - gap[0])
                y = min(-0.03, max(-0.97, (low + high) / 2))
            self._places[node] = layer, y
            column.append(y)

    @property
    def aspect(self) -> float:
        (left, bottom), (right, top) = self._corners
        return (right - left or 1) / (top - bottom or 1)


def _share(value: float, among: tuple[float, ...]) -> float:
    low, high = min(among), max(among)
    return round((value - low) / (high - low), 4) if high > low else 0.5


def live_graph(graph: Any, places: Places) -> dict[str, Any]:
    """A node lights the `spot` that it names on the board, or else its seat's mat."""
    if not len(graph):
        return {"nodes": [], "edges": [], "directed": False}
    found, number = places.of(graph), {node: place for place, node in enumerate(graph)}
    edges = [edge for edge in graph.edges(data=True) if edge[0] != edge[1]]
    edges = sorted(edges, key=lambda edge: -edge_weight(edge[2]))[:MOST_EDGES]
    weights = [edge_weight(edge) for _, _, edge in edges]
    kinds = sorted({edge["kind"] for _, _, edge in edges if edge.get("kind")})
    return {
        "directed": graph.is_directed(),
        "aspect": None if all_have(graph, "layer") and not all_have(graph, "pos") else places.aspect,
        "nodes": [
            {
                "at": found[name],
                "label": str(node.get("label", name)),
                "details": details(str(node.get("label", name)), node),
                "colour": node_colour(node),
                "ink": ink_on(node_colour(node)),
                "shape": seat_shape(node["seat"]) if "seat" in node else "circle",
                "size": float(node.get("size", 1)),
                "spot": node.get("spot", ""),
                "seat": node.get("seat"),
            }
            for name, node in graph.nodes(data=True)
        ],
        "edges": [
            {
                "ends": (number[source], number[target]),
                "weight": round(weight / weights[0], 3) if weights[0] > weights[-1] else 0.25,
                "colour": edge_colour(graph, source, edge, kinds),
                "kind": str(edge.get("kind", "")),
                "label": str(edge.get("label", "")),
                "details": details(f"{node_name(graph, source)} to {node_name(graph, target)}", edge),
                "spot": edge.get("spot", ""),
            }
            for (source, target, edge), weight in zip(edges, weights, strict=True)
        ],
    }
