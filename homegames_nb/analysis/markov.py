"""Markov chains."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import networkx as nx
import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

from ..engine import HomegamesError

N = TypeVar("N", bound=Hashable)
G = TypeVar("G", bound=Hashable)


def stationary(graph: nx.DiGraph[N]) -> dict[N, float]:
    """Each node's long-run share of the steps. A node with no way out keeps whatever reaches it."""
    _check(graph)
    chain = _possible(graph)
    traps = list(nx.attracting_components(chain))
    if len(traps) > 1:
        examples = " and ".join(repr(next(node for node in graph if node in trap)) for trap in traps[:2])
        raise HomegamesError(
            f"The long run depends on the start: the chain has {len(traps)} parts that cannot be left, such "
            f"as those holding {examples}. Join them, or ask about one."
        )
    nodes = [node for node in graph if node in traps[0]]
    weights = np.ones(len(nodes))  # Visits to each node between two visits to the first.
    if len(nodes) > 1:
        steps = _matrix(chain, nodes)
        inner = sparse.identity(len(nodes) - 1) - steps[1:, 1:]
        weights[1:] = spsolve(inner.T.tocsc(), steps[[0], 1:].toarray().ravel())
    return dict.fromkeys(graph, 0.0) | dict(zip(nodes, map(float, weights / weights.sum()), strict=True))


def expected_steps(graph: nx.DiGraph[N], start: N) -> float:
    """The mean number of steps from `start` to a node with no way out."""
    return float(sum(expected_visits(graph, start).values()))


def expected_visits(graph: nx.DiGraph[N], start: N) -> dict[N, float]:
    """The mean number of steps taken from each node, between `start` and a node with no way out."""
    _check(graph)
    if start not in graph:
        raise HomegamesError(f"The chain has no node {start!r}.")
    chain = _possible(graph)
    reached = nx.descendants(chain, start) | {start}
    for trap in nx.attracting_components(chain.subgraph(reached)):
        if len(trap) > 1:
            raise HomegamesError(
                f"From {start!r} the chain may go on for ever: no end can be reached from "
                f"{next(node for node in graph if node in trap)!r}. Give it a node with no way out."
            )
    moving = [node for node in graph if node in reached and set(chain[node]) - {node}]
    if start not in moving:
        return {}
    steps = sparse.identity(len(moving)) - _matrix(chain, moving)
    visits = spsolve(steps.T.tocsc(), np.array([float(node == start) for node in moving]))
    return dict(zip(moving, map(float, visits), strict=True))


def absorption(graph: nx.DiGraph[N], start: N) -> dict[N, float]:
    """The chance of finishing at each node with no way out that can be reached from `start`."""
    visits = expected_visits(graph, start)
    ends: dict[N, float] = {}
    for _, target, traffic in _traffic(graph, visits):
        if target not in visits:
            ends[target] = ends.get(target, 0) + traffic
    return ends or {start: 1.0}


def lumped(graph: nx.DiGraph[N], start: N, group: Callable[[N], G]) -> nx.DiGraph[G]:
    """A smaller chain with a node for each group, whose members count by their visits from `start`.

    From the start's group it has the same ends, with the same chances, after the same mean number of steps,
    provided that no group holds both an end and a node that can be left.
    """
    visits = expected_visits(graph, start)
    small: nx.DiGraph[G] = nx.DiGraph()
    small.add_node(group(start))
    for source, target, traffic in _traffic(graph, visits):
        pair = group(source), group(target)
        small.add_edge(*pair, probability=small.get_edge_data(*pair, {}).get("probability", 0) + traffic)
    for node in small:
        total = sum(edge["probability"] for edge in small[node].values())
        for edge in small[node].values():
            edge["probability"] /= total
    return small


def _traffic(graph: nx.DiGraph[N], visits: Mapping[N, float]) -> Iterator[tuple[N, N, float]]:
    """The mean number of times that each edge is taken, for those that ever are."""
    for source, target, edge in graph.edges(data=True):
        if (traffic := visits.get(source, 0) * float(edge["probability"])) > 0:
            yield source, target, traffic


def distance(one: Mapping[N, float], other: Mapping[N, float]) -> float:
    """The share that would have to move to turn one distribution into the other (total variation)."""
    return sum(abs(one.get(key, 0) - other.get(key, 0)) for key in {**one, **other}) / 2


def _check(graph: Any) -> None:
    if not isinstance(graph, nx.DiGraph) or not len(graph):
        raise HomegamesError('A chain is a networkx DiGraph with a "probability" on each edge.')
    for node in graph:
        chances: list[Any] = [edge.get("probability") for _, _, edge in graph.out_edges(node, data=True)]
        if any(chance is None or not float(chance) >= 0 for chance in chances):
            raise HomegamesError(f'Every edge out of {node!r} needs a "probability" of 0 or more.')
        if chances and abs((total := float(sum(chances))) - 1) > 1e-9:
            raise HomegamesError(f"The probabilities out of {node!r} add up to {total:.10g}, not 1.")


def _possible(graph: nx.DiGraph[N]) -> nx.DiGraph[N]:
    """The chain without its impossible edges, and with parallel ones added together."""
    chain: nx.DiGraph[N] = nx.DiGraph()
    chain.add_nodes_from(graph)
    for source, target, edge in graph.edges(data=True):
        if chance := float(edge["probability"]):
            earlier = chain.get_edge_data(source, target, {"probability": 0.0})["probability"]
            chain.add_edge(source, target, probability=earlier + chance)
    return chain


def _matrix(chain: nx.DiGraph[N], nodes: Sequence[N]) -> Any:
    return nx.to_scipy_sparse_array(chain, nodelist=nodes, weight="probability", dtype=np.dtype(float))
