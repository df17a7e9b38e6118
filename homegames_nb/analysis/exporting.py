"""Graphs in the plain form that other programs read."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from enum import Enum
from numbers import Integral, Real
from typing import Any

import networkx as nx
import numpy as np

from ..engine import HomegamesError

# networkx's GEXF writer takes these for parts of the format itself.
RESERVED = ("id", "pid", "type", "mode", "start", "end", "viz", "parents", "slices", "spells", "key")


def portable(graph: nx.Graph[Any]) -> nx.Graph[str]:
    """A copy that `nx.write_graphml` and `nx.write_gexf` accept, for Gephi, yEd or Cytoscape.

    Nodes become text, and each attribute text or one kind of number. `pos` becomes `x` and `y`.
    """
    if not isinstance(graph, nx.Graph):
        raise HomegamesError(
            f"Give a networkx graph, such as game.graph(name), not a {type(graph).__name__}."
        )
    names: dict[Any, str] = {}
    taken: set[str] = set()
    for node in graph:
        name = _text(node)
        while name in taken:  # As for 1 and "1".
            name += "'"
        taken.add(names.setdefault(node, name))
    copy: Any = type(graph)()
    copy.graph.update(_plain([graph.graph])[0])
    copy.add_nodes_from(zip(names.values(), _plain(graph.nodes.values()), strict=True))
    edges = list(graph.edges(data=True))
    for (source, target, _), attributes in zip(edges, _plain(edge for *_, edge in edges), strict=True):
        copy.add_edge(names[source], names[target], **attributes)
    return copy  # type: ignore[no-any-return]


def _plain(rows: Iterable[Mapping[Any, Any]]) -> list[dict[str, Any]]:
    """The attributes of every node or every edge. Both formats want one type for each name, and no None."""
    plain = [
        {
            f"{name}_" if name in RESERVED else _text(name): value
            for name, value in row.items()
            if value is not None
        }
        for row in rows
    ]
    for row in plain:
        if np.shape(row.get("pos", "")) == (2,):
            row["x"], row["y"] = row.pop("pos")
    for name in {name for row in plain for name in row}:
        holders = [row for row in plain if name in row]
        kinds = {_kind(row[name]) for row in holders}
        kind = kinds.pop() if len(kinds) == 1 else float if kinds == {int, float} else _text
        for row in holders:
            row[name] = _text(row[name]) if name == "label" else kind(row[name])
    return plain


def _kind(value: object) -> Any:
    if isinstance(value, bool | np.bool_):
        return bool
    return int if isinstance(value, Integral) else float if isinstance(value, Real) else _text


def _text(value: object) -> str:
    if isinstance(value, Enum):
        return _text(value.value)
    if isinstance(value, tuple | list | set | frozenset):
        parts = [_text(part) for part in value]
        return f"({', '.join(sorted(parts) if isinstance(value, set | frozenset) else parts)})"
    return re.sub(r"[\x00-\x08\x0b-\x1f]", " ", str(value))  # XML cannot hold these.
