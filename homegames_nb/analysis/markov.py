"""Markov chains."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from decimal import Decimal, localcontext
from numbers import Rational
from typing import Any, TypeVar

import networkx as nx

from ..engine import HomegamesError
from .elimination import WIDE, relative_visits

N = TypeVar("N", bound=Hashable)
G = TypeVar("G", bound=Hashable)


def stationary(graph: nx.DiGraph[N]) -> dict[N, float]:
    """Each node's long-run share of the steps. A node with no way out keeps whatever reaches it."""
    with localcontext(WIDE):
        chain = _possible(graph)
        traps = list(nx.attracting_components(chain))
        if len(traps) > 1:
            examples = " and ".join(repr(next(node for node in graph if node in trap)) for trap in traps[:2])
            raise HomegamesError(
                f"The long run depends on the start: the chain has {len(traps)} parts that cannot be left, such "
                f"as those holding {examples}. Join them, or ask about one."
            )
        numbers = {node: number for number, node in enumerate(one for one in graph if one in traps[0])}
        visits = relative_visits({number: _steps(chain, node, numbers) for node, number in numbers.items()})
        total = sum(visits.values())
        return {node: float(visits[numbers[node]] / total) if node in numbers else 0.0 for node in graph}


def expected_steps(graph: nx.DiGraph[N], start: N) -> float:
    """The mean number of steps from `start` to a node with no way out."""
    with localcontext(WIDE):
        return float(sum(_visits(_possible(graph), start).values()))


def expected_visits(graph: nx.DiGraph[N], start: N) -> dict[N, float]:
    """The mean number of steps taken from each node, between `start` and a node with no way out."""
    with localcontext(WIDE):
        return {node: float(visits) for node, visits in _visits(_possible(graph), start).items()}


def absorption(graph: nx.DiGraph[N], start: N) -> dict[N, float]:
    """The chance of finishing at each node with no way out that can be reached from `start`."""
    with localcontext(WIDE):
        visits = _visits(chain := _possible(graph), start)
        ends: dict[N, Decimal] = {}
        for _, target, traffic in _traffic(chain, visits):
            if target not in visits:
                ends[target] = ends.get(target, 0) + traffic
        return {end: float(chance) for end, chance in ends.items()} or {start: 1.0}


def lumped(graph: nx.DiGraph[N], start: N, group: Callable[[N], G]) -> nx.DiGraph[G]:
    """A smaller chain with a node for each group, whose members count by their visits from `start`.

    From the start's group it has the same ends, with the same chances, after the same mean number of steps,
    provided that no group holds both an end and a node that can be left.
    """
    with localcontext(WIDE):
        visits = _visits(chain := _possible(graph), start)
        small: nx.DiGraph[G] = nx.DiGraph()
        small.add_node(group(start))
        for source, target, traffic in _traffic(chain, visits):
            _add(small, group(source), group(target), traffic)
        for node in small:
            total = sum(edge["probability"] for edge in small[node].values())
            for edge in small[node].values():
                edge["probability"] = float(edge["probability"] / total)
        return small


def _visits(chain: nx.DiGraph[N], start: N) -> dict[N, Decimal]:
    """All the ends become one node that leads back to the start, so that each visit to it is one whole walk."""
    if start not in chain:
        raise HomegamesError(f"The chain has no node {start!r}.")
    reached = nx.descendants(chain, start) | {start}
    for trap in nx.attracting_components(chain.subgraph(reached)):
        if len(trap) > 1:
            raise HomegamesError(
                f"From {start!r} the chain may go on for ever: no end can be reached from "
                f"{next(node for node in chain if node in trap)!r}. Give it a node with no way out."
            )
    moving = [node for node in chain if node in reached and set(chain[node]) - {node}]
    numbers = {node: number for number, node in enumerate(moving, start=1)}
    if start not in numbers:
        return {}
    ways = {number: _steps(chain, node, numbers) for node, number in numbers.items()}
    visits = relative_visits(ways | {0: {numbers[start]: Decimal(1)}})
    return {node: visits[number] for node, number in numbers.items()}


def _steps(chain: nx.DiGraph[N], node: N, numbers: Mapping[N, int]) -> dict[int, Decimal]:
    """The chances of going from the node to each other one, by its number. Those with no number are all 0."""
    steps: dict[int, Decimal] = {}
    for target, edge in chain[node].items():
        if target != node:
            number = numbers.get(target, 0)
            steps[number] = steps.get(number, 0) + edge["probability"]
    return steps


def _traffic(chain: nx.DiGraph[N], visits: Mapping[N, Decimal]) -> Iterator[tuple[N, N, Decimal]]:
    """The mean number of times that each edge is taken, for those that ever are."""
    for source, count in visits.items():
        for target, edge in chain[source].items():
            yield source, target, count * edge["probability"]


def distance(one: Mapping[N, float], other: Mapping[N, float]) -> float:
    """The share that would have to move to turn one distribution into the other (total variation)."""
    return sum(abs(one.get(key, 0) - other.get(key, 0)) for key in {**one, **other}) / 2


def _possible(graph: nx.DiGraph[N]) -> nx.DiGraph[N]:
    """The chain in decimals, without its impossible edges, and with parallel ones added together."""
    if not isinstance(graph, nx.DiGraph) or not len(graph):
        raise HomegamesError('A chain is a networkx DiGraph with a "probability" on each edge.')
    chain: nx.DiGraph[N] = nx.DiGraph()
    chain.add_nodes_from(graph)
    for source, target, edge in graph.edges(data=True):
        if chance := _decimal(edge.get("probability"), source):
            _add(chain, source, target, chance)
    for node in graph:
        total = float(sum(edge["probability"] for edge in chain[node].values()))
        if graph[node] and abs(total - 1) > 1e-9:
            raise HomegamesError(f"The probabilities out of {node!r} add up to {total:.10g}, not 1.")
    return chain


def _decimal(chance: Any, source: object) -> Decimal:
    with suppress(TypeError, ValueError, ArithmeticError):
        if isinstance(chance, Rational):
            chance = Decimal(int(chance.numerator)) / int(chance.denominator)
        if (number := chance if isinstance(chance, Decimal) else Decimal(float(chance))) >= 0:
            return number
    raise HomegamesError(f'Every edge out of {source!r} needs a "probability": a number, 0 or more.')


def _add(chain: nx.DiGraph[N], source: N, target: N, chance: Decimal) -> None:
    earlier = chain.get_edge_data(source, target, {}).get("probability", 0)
    chain.add_edge(source, target, probability=earlier + chance)
